// Which columns set an experiment and which are its results. They follow from the pool, never from the log,
// so that notes which people add there cannot become inputs.
import {
  chooseFeatures,
  columnsOf,
  type Featurizer,
  type Frame,
  isNamedLikeAFormula,
  type LeftOut,
  possibleOutcomes,
  quantitiesAmong,
  quote,
  rowKeys,
  toNumber,
} from "@matgpr/data";
import { gp, type Mean, type Model, valueFor } from "@matgpr/gp-core";
import { groupBy, MatgprError } from "@matgpr/linalg";
import { isOurs } from "./records.ts";

export interface Layout {
  /** With their features spelled out. */
  readonly models: readonly Model[];
  /** Of all the models and their equations, once for each column. */
  readonly features: readonly Featurizer[];
  readonly inputs: readonly string[];
  readonly targets: readonly string[];
  /** What else a model reads of each result, such as its error bar. */
  readonly details: readonly string[];
  /** The pool's columns that go into a sheet. */
  readonly shown: readonly string[];
  readonly leftOut: readonly LeftOut[];
  /** Inputs that nobody named and that look like results. Once the spec lists the inputs, there are none. */
  readonly suspects: readonly string[];
}

/** The columns of a composition grid that follow from its formula. */
export const isPartOfFormula = (name: string): boolean =>
  /^(n_components|frac_[A-Z][a-z]?)$/.test(name);

/** `unused` columns stay out of the default features. */
export async function layoutOf(
  given: readonly Model[],
  candidates: Frame,
  unused: readonly LeftOut[] = [],
): Promise<Layout> {
  const targets = given.flatMap((model) => model.targets);
  const outcomes = targets.map((target) => candidates.find(target));
  const shown = candidates.names.filter((name) => !isOurs(name) && !outcomes.includes(name));
  const pool = candidates.without(new Set(candidates.names.filter((own) => !shown.includes(own))));
  const each = await Promise.all(given.map((model) => readsOf(model, pool, unused)));
  const read = [...new Set(each.flatMap(({ columns }) => columns))];
  const levels = given.flatMap(({ spec }) => spec.fidelity?.column ?? []);
  const inputs = [...new Set([...read.flatMap((name) => pool.find(name) ?? []), ...levels])];
  const leftOut = new Map(each.flatMap((own) => own.leftOut).map((one) => [one.column, one]));
  return {
    models: each.map(({ model }) => model),
    features: groupBy(
      each.flatMap((own) => own.features),
      (one) => one.reads().join(),
    ).map(([first]) => first),
    inputs,
    targets,
    details: read.filter((name) => pool.find(name) === undefined && !targets.includes(name)),
    shown: [...new Set([...shown, ...levels])],
    leftOut: [...leftOut.values()].filter(({ column }) => !inputs.includes(column)),
    suspects: [
      ...new Set(given.flatMap((model, at) => suspectsOf(model, each[at].chosen, candidates))),
    ],
  };
}

function suspectsOf({ targets }: Model, chosen: readonly Featurizer[], pool: Frame): string[] {
  const numbers = quantitiesAmong(chosen);
  return targets.flatMap((target) => {
    const name = pool.find(target);
    const values = Array.from({ length: pool.rowCount }, (_, row) =>
      name === undefined ? null : (toNumber(pool.column(name)[row]) ?? null),
    );
    // The target keeps its place, as results tend to follow it.
    const columns = new Map(pool.names.map((own) => [own, pool.column(own)]));
    return possibleOutcomes(pool.holding(columns.set(name ?? target, values)), numbers, target);
  });
}

async function readsOf(
  model: Model,
  pool: Frame,
  unused: readonly LeftOut[],
): Promise<{
  model: Model;
  features: Featurizer[];
  chosen: Featurizer[];
  columns: string[];
  leftOut: LeftOut[];
}> {
  const { spec } = model;
  const outputs = model.targets.flatMap((target) =>
    [undefined, ...(spec.fidelity?.levels ?? [])].map((level) => ({ target, level })),
  );
  const parts = outputs.flatMap((output) =>
    [spec.mean, spec.noise, spec.transform]
      .flatMap((option) => valueFor<unknown>(option, output) ?? [])
      .map((part) => ({ part: part as Partial<Mean>, target: output.target })),
  );
  const claimed = columnsOf(parts.flatMap(({ part }) => part.auxiliary?.() ?? []));
  const stated = [
    ...claimed,
    ...(spec.ignore ?? []),
    ...(spec.fidelity ? [spec.fidelity.column] : []),
  ];
  const ignore = [...stated, ...unused.map(({ column }) => column)].flatMap(
    (name) => pool.find(name) ?? [],
  );
  const { given, others, leftOut } = await chooseFeatures(pool, { ...spec, ignore });
  const hasFormula = columnsOf([...given, ...others]).some(isNamedLikeAFormula);
  const repeated = others.filter((one) => hasFormula && one.reads().every(isPartOfFormula));
  const chosen = others.filter((one) => !repeated.includes(one));
  const features = [...given, ...chosen];
  if (features.length === 0) {
    throw new MatgprError(
      `There is no column to predict ${quote(model.targets[0])} from. Add input columns to the candidates, or name them as features.`,
      { code: "no-features" },
    );
  }
  for (const column of columnsOf(features)) pool.resolve(column);

  // An equation knows which of its names are columns only once it has seen a table.
  const opened: Featurizer[] = [];
  const gaps = model.targets.map((target) => [target, new Array(pool.rowCount).fill(null)]);
  const table = pool.withColumns(Object.fromEntries(gaps));
  const context = { table, measured: table, features, recognize: spec.recognize, control: {} };
  for (const { part, target } of parts) {
    const modelOf = (column: string): Model => gp({ target: column, features });
    const prepared =
      part.kind === "equation" && (await part.prepare?.({ ...context, target, modelOf }));
    opened.push(...((prepared || part).inputs?.() ?? []));
  }
  return {
    model: model.with({ features, useOtherColumns: false, ignore: undefined }),
    features: [
      ...features,
      ...opened.filter((one) => one.reads().every((name) => pool.find(name))),
    ],
    chosen,
    columns: [...columnsOf([...features, ...opened]), ...claimed],
    leftOut: [
      ...leftOut,
      ...unused,
      ...columnsOf(repeated).map((column) => ({ column, reason: "part of the formula" })),
    ],
  };
}

/** How many rows of a pool differ in these columns. */
export const countDistinct = (pool: Frame, columns: readonly string[]): number =>
  new Set(rowKeys([pool], columns)[0]).size;
