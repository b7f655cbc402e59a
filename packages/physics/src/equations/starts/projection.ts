// Parameters that enter an equation linearly are solved in closed form, so only the others need a search.
// See Golub & Pereyra (1973) on variable projection, with the derivatives of Kaufman (1975).
import { LARGEST, leastSquares } from "@matgpr/gp-core";
import type { Parameter } from "@matgpr/kernels";
import { addScaled, dot, range } from "@matgpr/linalg";
import type { Curve } from "../curve.ts";

export interface Candidate {
  readonly values: Float64Array;
  /** Infinity if the equation is not finite. */
  readonly loss: number;
}

interface Solution extends Candidate {
  readonly residuals: Float64Array;
  /** An orthonormal basis of what the linear parameters can do. */
  readonly axes: readonly Float64Array[];
}

/** As many parameters as can be found whose slopes depend on none of them. The curve is finite at `values`. */
export function linearParameters(
  curve: Curve,
  parameters: readonly Parameter[],
  values: Float64Array,
): number[] {
  const slopes = curve.slopes(values);
  const own = curve.evaluate(values);
  const linear: number[] = [];
  for (const p of range(values.length).filter((one) => !parameters[one].fixed)) {
    const size = Math.sqrt(dot(slopes[p], slopes[p]));
    const together = [...linear, p];
    // Past 0, and far enough to change the curve by more than its own size.
    const far = -2.7 * (values[p] + (values[p] < 0 ? -1 : 1) * (Math.sqrt(dot(own, own)) / size));
    const moved = curve.slopes(values.with(p, far || 1), together);
    const stays = (q: number, k: number): boolean => {
      const change = addScaled(moved[k], -1, slopes[q]);
      return dot(change, change) <= 1e-10 * dot(slopes[q], slopes[q]);
    };
    if (size > 0 && size < Infinity && together.every(stays)) linear.push(p);
  }
  return linear;
}

/** Weighted least squares, over the parameters that are not linear. */
export class Projection {
  constructor(
    private readonly curve: Curve,
    private readonly parameters: readonly Parameter[],
    private readonly linear: readonly number[],
    private readonly measured: Float64Array,
    private readonly weights: Float64Array,
  ) {}

  /** These values, with the linear ones at their best. One that would pass a bound is held there. */
  solve(given: Float64Array, free = this.linear): Solution {
    const { curve, parameters, measured, weights } = this;
    const values = given.slice();
    for (const p of free) values[p] = 0;
    const residuals = curve.evaluate(values).map((value, i) => weights[i] * (measured[i] - value));
    const bases = free.length > 0 ? this.#weighted(values, free) : [];
    const { axes, coefficients } = regress(bases, residuals);
    free.forEach((p, k) => (values[p] = coefficients[k]));

    const stray = free.find(
      (p) => values[p] < parameters[p].lower || values[p] > parameters[p].upper,
    );
    if (stray !== undefined) {
      values[stray] = Math.min(
        parameters[stray].upper,
        Math.max(parameters[stray].lower, values[stray]),
      );
      return this.solve(
        values,
        free.filter((p) => p !== stray),
      );
    }
    const loss = dot(residuals, residuals) / 2;
    // A spike through one row can ask for a prefactor that no later search could move.
    const isSound = loss >= 0 && values.every((value) => Math.abs(value) <= LARGEST);
    if (!isSound) residuals.fill(Number.NaN);
    return { values, residuals, axes, loss: isSound ? loss : Infinity };
  }

  descend(start: Float64Array, maxIterations: number): Candidate {
    const solutions = new Map<Float64Array, Solution>();
    const solved = (values: Float64Array): Solution =>
      solutions.get(values) ?? (solutions.set(values, this.solve(values)).get(values) as Solution);
    const squares = {
      parameters: this.parameters.map((one, p) => ({
        ...one,
        prior: undefined,
        fixed: one.fixed || this.linear.includes(p),
      })),
      residuals: (values: Float64Array) => solved(values).residuals,
      slopes: (at: Float64Array) => {
        const { values, axes } = solved(at);
        const all = this.#weighted(values);
        for (const slopes of all) removeFrom(slopes, axes);
        return all;
      },
    };
    return solved(leastSquares(squares, start, { maxIterations, tolerance: 1e-4 }).values);
  }

  #weighted(values: Float64Array, by?: readonly number[]): Float64Array[] {
    const all = this.curve.slopes(values, by);
    for (const slopes of all) for (let i = 0; i < slopes.length; i++) slopes[i] *= this.weights[i];
    return all;
  }
}

/** Takes from a vector its part along each axis, in place, and returns those parts' lengths. */
const removeFrom = (vector: Float64Array, axes: readonly Float64Array[]): number[] =>
  axes.map((axis) => {
    const along = dot(axis, vector);
    addScaled(vector, -along, axis);
    return along;
  });

/** By modified Gram–Schmidt, in place: `targets` become residuals. A basis that adds nothing new gets 0. */
export function regress(
  bases: Float64Array[],
  targets: Float64Array,
): { axes: Float64Array[]; coefficients: number[]; lengths: number[] } {
  const triangle = bases.map((basis, k) => {
    const whole = Math.sqrt(dot(basis, basis));
    const parts = removeFrom(basis, bases.slice(0, k));
    const left = Math.sqrt(dot(basis, basis));
    const length = left > 1e-8 * whole ? left : Infinity;
    for (let i = 0; i < basis.length; i++) basis[i] /= length;
    return [...parts, length];
  });
  const coefficients = removeFrom(targets, bases);
  for (let k = bases.length - 1; k >= 0; k--) {
    coefficients[k] /= triangle[k][k];
    for (let j = 0; j < k; j++) coefficients[j] -= coefficients[k] * triangle[k][j];
  }
  return { axes: bases, coefficients, lengths: triangle.map((column, k) => column[k]) };
}
