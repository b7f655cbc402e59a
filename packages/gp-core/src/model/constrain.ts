// What a model's constraints make of one table: observations that are not data, and trends to hold.
import { type Frame, type Preprocessor } from "@matgpr/data";
import { type InputColumn, roleColumn, setRole, slopeRuns } from "@matgpr/kernels";
import { type Control, concatenate, listSome, MatgprError, Matrix, range } from "@matgpr/linalg";
import type { LatentPosterior } from "../engine/latent.ts";
import {
  joinObservations,
  type Observations,
  selectObservations,
  startsOf,
} from "../engine/process.ts";
import { sumOfMeans } from "../parts/combine.ts";
import { meanWithSlopes } from "../parts/mean-slopes.ts";
import type { ConstraintContext } from "../parts/part.ts";
import type { Demand } from "../trends/falls.ts";
import { intervalOf, isPlainNumber } from "../trends/lines.ts";
import { partContext } from "./bind.ts";
import type { Dataset } from "./dataset.ts";
import { levelOf } from "./fidelity.ts";
import { type Initialized, refusalIn } from "./initialize.ts";
import type { ModelSpec } from "./spec.ts";

/** How often constraints observe again, if what they observe depends on the fit. */
const REVISIONS = 2;

/** An output's virtual observations. */
export interface Assumed extends Observations {
  /** Those that take part in the search for parameters. */
  readonly searched: Observations;
}

/** `fitWith` is called only for constraints that ask what the model expects. */
export async function observeAll(
  dataset: Dataset,
  preprocessor: Preprocessor,
  outputs: readonly Initialized[],
  fitWith: (assumed: readonly Assumed[]) => Promise<LatentPosterior>,
  control: Control,
): Promise<Assumed[]> {
  const none = noneLike(outputs[0]);
  let assumed: Assumed[] = outputs.map(() => ({ ...none, searched: none }));
  for (let revision = 0; ; revision++) {
    const earlier = assumed;
    let fit: Promise<LatentPosterior> | undefined;
    const expect: ConstraintContext["expect"] = async (points) =>
      (await (fit ??= fitWith(earlier))).means(points);
    assumed = [];
    for (const [index, output] of outputs.entries()) {
      let [all, searched]: Observations[] = [none, none];
      for (const constraint of output.data.constraints) {
        const context = contextOf(dataset, preprocessor, output, index, control);
        const own = (await constraint.observe?.({ ...context, expect })) ?? none;
        all = joinObservations(all, own);
        // Outside the search an equation's parameters could follow only by a linear step, which a far limit overshoots.
        if (output.hasEquation || constraint.informsSearch?.())
          searched = joinObservations(searched, own);
      }
      assumed.push({ ...all, searched });
    }
    if (!fit || revision === REVISIONS) return assumed;
  }
}

/** The values, not the slopes, that an output's constraints state. They are not checked against its mean. */
export async function statedValues(
  dataset: Dataset,
  preprocessor: Preprocessor,
  output: Initialized,
  index: number,
  control: Control,
): Promise<Observations> {
  let all = noneLike(output);
  for (const constraint of output.data.constraints) {
    const own = await constraint.observe?.({
      ...contextOf(dataset, preprocessor, output, index, control),
      check: () => {},
      expect: async ({ rows }) => new Float64Array(rows).fill(output.learned.scaling.centre),
    });
    if (own) all = joinObservations(all, own);
  }
  const along = all.points.column(roleColumn(all.points, "along"));
  return selectObservations(
    all,
    range(along.length).filter((point) => along[point] === 0),
  );
}

const noneLike = ({ context }: Initialized): Observations => ({
  points: new Matrix(0, context.points.columns),
  targets: new Float64Array(),
});

function contextOf(
  { spec, table }: Dataset,
  preprocessor: Preprocessor,
  { data, frame, learned, context: training }: Initialized,
  index: number,
  { signal }: Control,
): Omit<ConstraintContext, "expect"> {
  const bound = partContext(preprocessor, learned.scaling, learned.link);
  return {
    ...bound,
    targetName: data.target,
    frame,
    points: training.points,
    table: atTargetFidelity(spec, table),
    varyingInput: (name) => varyingInput(preprocessor, name, table),
    async encode(rows, policy) {
      const encoded = await preprocessor.encode(rows, { ...policy, signal });
      setRole(encoded.points, "output", index);
      return encoded;
    },
    check(points, rows, what) {
      const mean = sumOfMeans(learned.mean.map((term) => term.bind(bound)));
      const objection = meanWithSlopes(mean, preprocessor.features).check?.(points, startsOf(mean));
      if (!objection) return;
      const refusal = refusalIn(rows, objection);
      throw new MatgprError(`${what} does not suit the model's mean. ${refusal.message}`, refusal);
    },
  };
}

function atTargetFidelity({ fidelity }: ModelSpec, table: Frame): Frame {
  if (!fidelity) return table;
  const labels = Array.from(table.column(fidelity.column), (cell) => levelOf(fidelity, cell));
  return table.subset(
    range(table.rowCount).filter((row) => (labels[row] ?? fidelity.target) === fidelity.target),
  );
}

/** The features along which derivatives are observed. */
export const differentiated = (
  { features }: Preprocessor,
  assumed: readonly Observations[],
): InputColumn[] =>
  assumed
    .flatMap(({ points }) => slopeRuns(points))
    .flatMap(({ value, isAverage }) => (value === 0 || isAverage ? [] : features[value - 1]));

/** The trends of all outputs. Each holds over its column's range among the observations, unless it states another. */
export function demandsOf(
  { table }: Dataset,
  preprocessor: Preprocessor,
  outputs: readonly Initialized[],
  assumed: readonly Observations[],
): Demand[] {
  const sets = [...outputs.map(({ observations }) => observations), ...assumed];
  return outputs.flatMap(({ data: { constraints, values, target }, learned: { link } }, output) =>
    constraints.flatMap((constraint) => {
      const trend = constraint.trend?.();
      if (!trend) return [];
      const column = numericInput(preprocessor, trend.column, table);
      const covered = intervalOf(
        sets.map(({ points }) => points.column(column.index)).reduce(concatenate),
      );
      const { from = covered.from, to = covered.to } = trend;
      // A column that never varied has no trend to go against.
      if (covered.from === covered.to) return [];
      if (to - from < trend.step || to <= from)
        throw new MatgprError(
          `The trend in "${column.name}" runs from ${from} to ${to}, which leaves no room${trend.step > 0 ? ` for a step of ${trend.step}` : ""}. Give it a wider range with from and to.`,
          { code: "invalid-option", column: column.name },
        );
      const measured = intervalOf(values);
      const size = measured.to - measured.from || Math.abs(measured.to) || 1;
      return { ...trend, column, from, to, output, target, link, size };
    }),
  );
}

/** The feature that holds a table column's numbers as they are. */
function numericInput(preprocessor: Preprocessor, name: string, table: Frame): InputColumn {
  const numbers = preprocessor.features.filter(isPlainNumber);
  const spelling = (own: string): string => table.find(own) ?? own;
  const found = numbers.find((own) => spelling(own.name) === spelling(name));
  if (found) return found;
  const choices = listSome(
    numbers.map((own) => `"${own.name}"`),
    30,
  );
  throw new MatgprError(
    `"${name}" is not among the model's numeric inputs${choices && `: ${choices}`}. Add it to the features, or correct the name.`,
    { code: "unknown-column", column: name },
  );
}

/** The same, for a column whose effect the data can show. */
export function varyingInput(preprocessor: Preprocessor, name: string, table: Frame): InputColumn {
  const column = numericInput(preprocessor, name, table);
  if (column.scale > 0) return column;
  throw new MatgprError(
    `Column "${name}" never varies in the training rows, so the model cannot follow the target along it. Add rows with other values.`,
    { code: "too-few-rows", column: name },
  );
}
