// What a model's constraints make of one table: observations that are not data.
import { type Frame, type Preprocessor } from "@matgpr/data";
import { type InputColumn, roleColumn, setRole, slopeRuns } from "@matgpr/kernels";
import { type Control, MatgprError, Matrix, range } from "@matgpr/linalg";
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
import { partContext } from "./bind.ts";
import type { Dataset } from "./dataset.ts";
import { levelOf } from "./fidelity.ts";
import { allowFor, type Follower, followersAlong } from "./followers.ts";
import { type Initialized, refusalIn } from "./initialize.ts";
import { varyingInput } from "./numeric-input.ts";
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
  const followers = new Map<string, Follower[]>();
  for (let revision = 0; ; revision++) {
    const earlier = assumed;
    let fit: Promise<LatentPosterior> | undefined;
    const expect: ConstraintContext["expect"] = async (points) =>
      (await (fit ??= fitWith(earlier))).means(points);
    assumed = [];
    for (const [index, output] of outputs.entries()) {
      let [all, searched]: Observations[] = [none, none];
      const along: ConstraintContext["along"] = async (column, observed) => {
        const key = `${index} ${column.index}`;
        const own =
          followers.get(key) ??
          (await followersAlong(column, output, preprocessor, { signal: control.signal }));
        followers.set(key, own);
        return allowFor(own, observed, expect);
      };
      for (const constraint of output.data.constraints) {
        const context = contextOf(dataset, preprocessor, output, index, control);
        const own = (await constraint.observe?.({ ...context, along, expect })) ?? none;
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
      along: async (_column, observed) => observed,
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
): Omit<ConstraintContext, "along" | "expect"> {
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
