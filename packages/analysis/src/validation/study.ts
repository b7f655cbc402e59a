// One table and the models to be scored on it. Rows are always known by their index in that table.
import { Frame, type Recognizer, readNumbers, type TableLike, toLabel } from "@matgpr/data";
import { checkModel, type Dataset, type Model, type Scoring, scoringOf } from "@matgpr/gp-core";
import { type Control, MatgprError } from "@matgpr/linalg";

/** Models by name. */
export type Models = Readonly<Record<string, Model>>;

/** A model as it enters every split. */
export interface Entrant {
  readonly name: string;
  /** With its features chosen once, on the whole table. */
  readonly model: Model;
  /** Those of its targets that are scored. */
  readonly targets: readonly string[];
  /** Rows with cheap values, which every training set keeps. */
  readonly cheapRows: readonly number[];
  /** Other rows that it learns from and that are never scored. They stay unless their group is held out. */
  readonly helpingRows: readonly number[];
}

export interface Study {
  readonly table: Frame;
  /** The rows that every model can be scored on. */
  readonly rows: readonly number[];
  /** The targets that all the models share, each with its column of values. */
  readonly targets: ReadonlyMap<string, Float64Array>;
  readonly entrants: readonly Entrant[];
  /** The first model's. Its features say which rows are copies, and which are alike. */
  readonly dataset: Dataset;
  readonly scoring: Scoring;
  /** What `sample_label` holds for a row. */
  label(row: number): string | number | null;
  readonly warnings: readonly string[];
}

export interface StudyOptions extends Control {
  readonly groups?: string;
  readonly id?: string;
}

export const DEFAULT_NAME = "GP";

export async function openStudy(
  models: Models,
  given: TableLike,
  { groups, id, signal, onProgress }: StudyOptions,
): Promise<Study> {
  const table = Frame.from(given);
  const reserved = [groups, id].filter((column) => column !== undefined);
  const datasets = await datasetsOf(Object.values(models), table, { reserved, signal, onProgress });
  const scorings = datasets.map(scoringOf);
  const targets = sharedTargets(models, table);
  const isScored = (row: number): boolean =>
    [...targets.values()].some((values) => !Number.isNaN(values[row]));
  const usable = scorings.map(({ tableRows }) => new Set(tableRows.filter(isScored)));
  const rows = [...usable[0]].filter((row) => usable.every((own) => own.has(row)));
  const lost = Math.max(...usable.map(({ size }) => size)) - rows.length;

  const entrants = Object.entries(models).map(([name, model], index): Entrant => {
    const { features, spec, outputs } = datasets[index];
    const { cheapRows, unmeasuredRows, tableRows } = scorings[index];
    const areCheap = outputs.some(({ mean }) => mean.some((one) => one.cheapColumn));
    return {
      name,
      model: model.with({ features, useOtherColumns: false, fidelity: spec.fidelity }),
      targets: [...targets.keys()],
      cheapRows: areCheap ? [...cheapRows, ...unmeasuredRows] : cheapRows,
      helpingRows: [
        ...tableRows.filter((row) => !isScored(row)),
        ...(areCheap ? [] : unmeasuredRows),
      ],
    };
  });
  const warnings = new Set(datasets.flatMap(({ report }) => report.warnings));
  if (lost > 0)
    warnings.add(
      `Rows that only some of the models can use are left out for all: ${rows.length} remain of ${rows.length + lost}.`,
    );
  return {
    table,
    rows,
    targets,
    entrants,
    dataset: datasets[0],
    scoring: scorings[0],
    label: (row) => (id === undefined ? table.position(row) : toLabel(table.column(id)[row])),
    warnings: [...warnings],
  };
}

/** For each of an entrant's targets, its model without the other targets and the cheap values, if it has any. */
export function baselinesOf({ name, model, targets }: Entrant): Entrant[] {
  return targets.flatMap((target) => {
    const alone = model.alone(target);
    return alone
      ? [{ name: `${name} alone`, model: alone, targets: [target], cheapRows: [], helpingRows: [] }]
      : [];
  });
}

/** Models share the featurizers that are chosen for them, and with those the features already computed. */
async function datasetsOf(
  models: readonly Model[],
  table: Frame,
  options: Parameters<Model["dataset"]>[1],
): Promise<Dataset[]> {
  if (models.length === 0)
    throw new MatgprError(
      "There is no model to score. Give models by name, as in { plain: gp(…) }.",
      {
        code: "invalid-option",
      },
    );
  const remembering = new Map<Recognizer | undefined, Recognizer>();
  const datasets: Dataset[] = [];
  for (const model of models) {
    checkModel(model);
    const { recognize } = model.spec;
    if (recognize && !remembering.has(recognize)) remembering.set(recognize, remember(recognize));
    datasets.push(
      await model.with({ recognize: remembering.get(recognize) }).dataset(table, options),
    );
  }
  return datasets;
}

function remember(recognize: Recognizer): Recognizer {
  const answers = new Map<string, ReturnType<Recognizer>>();
  return (frame, column) => {
    const key = `${frame.rowCount} ${column}`;
    if (!answers.has(key)) answers.set(key, recognize(frame, column));
    return answers.get(key) as ReturnType<Recognizer>;
  };
}

function sharedTargets(models: Models, table: Frame): Map<string, Float64Array> {
  const [first, ...others] = Object.values(models);
  const shared = first.targets.filter((target) =>
    others.every(({ targets }) => targets.includes(target)),
  );
  if (shared.length > 0)
    return new Map(shared.map((target) => [target, readNumbers(table, target)]));
  const listed = Object.entries(models).map(
    ([name, { targets }]) => `"${name}" predicts ${targets.join(", ")}`,
  );
  throw new MatgprError(
    `The models share no target: ${listed.join("; ")}. Give them the same one.`,
    {
      code: "invalid-option",
    },
  );
}
