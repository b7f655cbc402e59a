// A mean's parameters enter the likelihood and the predictions as linear terms: m(θ + δ) ≈ m(θ) + J δ.
// Integrating δ out is Laplace's approximation, and exact for a mean that is linear in them.
// See Lindstrom & Bates (1990), "Nonlinear mixed effects models for repeated measures data".
import { dot, type Matrix } from "@matgpr/linalg";
import { type BoundMean, byPart, type LinearTerm, type Process } from "../engine/process.ts";
import { LARGEST, priorAt } from "./least-squares.ts";

/** For each of a mean's parameters that is free to move, the spread of a prior too wide to matter unless the data say nothing. */
export type Spreads = Readonly<Record<string, number>>;

const VAGUENESS = 10;

/** `scales` holds the spread of the target at each point. */
export function vagueSpreads(
  mean: BoundMean,
  values: Float64Array,
  points: Matrix,
  scales: Float64Array,
): Spreads {
  const slopes = mean.slopes?.(points, values) ?? [];
  return Object.fromEntries(
    mean.parameters.flatMap(({ name, lower, upper }, p) => {
      if (values[p] <= lower || values[p] >= upper) return [];
      const effects = slopes[p].map((slope, i) => slope / scales[i]).filter(Boolean);
      // The change that would move the mean by the target's whole spread.
      const telling = Math.sqrt(effects.length / dot(effects, effects)) || 0;
      return [[name, VAGUENESS * (Math.max(Math.abs(values[p]), Math.min(LARGEST, telling)) || 1)]];
    }),
  );
}

/** The process with its mean's parameters held at `all`, and a linear term for each that has a spread. */
export function linearize(process: Process, all: Float64Array, spreads: Spreads): Process {
  const { mean } = process;
  if (mean.parameters.length === 0) return process;
  const values = byPart(process, all).mean.slice();
  const slopes = remembering((points) => mean.slopes?.(points, values) ?? []);
  const terms = mean.parameters.flatMap((parameter, p): LinearTerm[] => {
    const { name } = parameter;
    if (!Object.hasOwn(spreads, name)) return [];
    const { gap, spread } = priorAt(parameter, values[p]) ?? { gap: 0, spread: spreads[name] };
    const prior = { centre: gap * spread, spread };
    return [{ name, start: values[p], prior, basis: (points) => slopes(points)[p] }];
  });
  return {
    ...process,
    mean: {
      ...mean,
      linearTerms: [...mean.linearTerms, ...terms],
      evaluate: remembering((points) => mean.evaluate(points, values)),
    },
  };
}

function remembering<Result>(compute: (points: Matrix) => Result): (points: Matrix) => Result {
  const known = new WeakMap<Matrix, Result>();
  return (points) =>
    known.get(points) ?? (known.set(points, compute(points)).get(points) as Result);
}
