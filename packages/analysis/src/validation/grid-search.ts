import { type TableLike, toTable } from "@matgpr/data";
import { checkModel, type Model, type ModelOptions } from "@matgpr/gp-core";
import { namedKernel } from "@matgpr/kernels";
import { type Comparison, type ComparisonOptions, compare } from "./compare.ts";
import { refusal } from "./splits.ts";

/** A list of values, or an object of them by label. */
type Choices<Value> = readonly Value[] | Readonly<Record<string, Value>>;

/** For some options of `gp()`, the values to try. A kernel may be a name, or "default". */
export type Grid = {
  readonly [Name in keyof ModelOptions]?: Choices<
    ModelOptions[Name] | (Name extends "kernel" ? string : never)
  >;
};

export interface GridSearch extends Comparison {
  /** Not fitted yet. Its score was the best of several, and so flatters it a little. */
  readonly best: Model;
}

const MOST_CANDIDATES = 1000;
const COMMON_KERNELS = ["rbf", "matern", "matern32", "ard_rbf", "ard_matern"];

/** Tries every combination of some settings on the same folds; by default the model's own kernel and five common ones. */
export async function gridSearch(
  model: Model,
  table: TableLike,
  { grid, ...options }: ComparisonOptions & { readonly grid?: Grid } = {},
): Promise<GridSearch> {
  checkModel(model);
  const own = { [model.spec.kernel ? "given" : "default"]: model.spec.kernel };
  const axes = Object.entries(
    grid ?? {
      kernel: { ...own, ...Object.fromEntries(COMMON_KERNELS.map((name) => [name, name])) },
    },
  ).map(([option, choices]) => ({ option, choices: labelled(option, choices) }));
  const count = axes.reduce((product, { choices }) => product * choices.length, 1);
  if (axes.length === 0 || count === 0 || count > MOST_CANDIDATES)
    throw refusal(
      `A grid needs 1 to ${MOST_CANDIDATES} combinations, and this one has ${axes.length && count}. Change its values.`,
    );

  let candidates = [{ labels: {} as Record<string, string>, settings: {} }];
  for (const { option, choices } of axes) {
    candidates = candidates.flatMap(({ labels, settings }) =>
      choices.map(([label, value]) => ({
        labels: { ...labels, [option]: label },
        settings: { ...settings, [option]: value },
      })),
    );
  }
  const names = candidates.map(({ labels }) =>
    Object.entries(labels)
      .map((pair) => pair.join(" "))
      .join(", "),
  );
  const models = Object.fromEntries(
    candidates.map(({ settings }, index) => [names[index], model.with(settings)]),
  );
  const result = await compare(
    "gridSearch",
    models,
    table,
    options,
    (name) => `"${name}" is left out`,
  );
  const rows = result.ranking.objects() as { rank: number; model: string }[];
  return {
    ...result,
    ranking: toTable(
      rows.map(({ rank, model: name, ...rest }) => ({
        rank,
        model: name,
        ...candidates[names.indexOf(name)].labels,
        ...rest,
      })),
    ),
    best: models[rows[0].model],
  };
}

/** In a list, a part is known by its kind, and by its place where that is not enough. */
function labelled(option: string, choices: unknown): [string, unknown][] {
  if (typeof choices !== "object" || choices === null || "kind" in choices)
    throw refusal(`The grid needs a list of values for "${option}". Put them in brackets.`);
  const words = (value: unknown): string =>
    [value]
      .flat()
      .map((one) => (one as { kind?: string })?.kind ?? String(one ?? "default"))
      .join("+");
  const entries = Object.entries(choices);
  const labels = entries.map(([key, value]) => (Array.isArray(choices) ? words(value) : key));
  return entries.map(([, value], place) => [
    labels.indexOf(labels[place]) === labels.lastIndexOf(labels[place])
      ? labels[place]
      : `${labels[place]} ${place + 1}`,
    option === "kernel" && typeof value === "string"
      ? value === "default"
        ? undefined
        : namedKernel(value)
      : value,
  ]);
}
