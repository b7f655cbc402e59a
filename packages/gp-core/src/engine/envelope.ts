// Bounds on a posterior's moments that take O(n) in float32 for each point, where the moments take O(n²) in float64.
import type { KernelForm } from "@matgpr/kernels";
import {
  Matrix,
  type PointGrid,
  type RoughSums,
  range,
  roughSums,
  roughSumsOnGrid,
} from "@matgpr/linalg";
import type { LatentPosterior } from "./latent.ts";
import type { Reduction } from "./reduction.ts";

export interface Bounds {
  readonly mean: Float64Array;
  /** The true mean is no further than this from the one given. */
  readonly margin: number;
  /** At least the true latent deviation. */
  readonly std: Float64Array;
  /** Lowers `std` in some rows, by consulting a share of the observations. */
  tighten(rows: readonly number[]): void;
}

/** A grid must be one on which the prior mean is constant. Undefined for a grid that does not suit the kernel. */
export type Envelope = (points: Matrix | PointGrid) => Bounds | undefined;

type Term = Extract<KernelForm, { kind: "decay" }> & { readonly factor: number };

/** Sums for some points, and how the moments follow from them. */
interface Route<Points> {
  readonly sums: RoughSums<Points>;
  finish(
    points: Points,
    products: readonly Float64Array[],
    removed: Float64Array,
  ): Pick<ReturnType<Reduction["finish"]>, "mean" | "latentVariance">;
}

/** So large a share of the observations tightens a bound. */
const CONSULTED = 1 / 6;

/** Undefined unless the kernel is a sum of decays in distance, as those for numbers and fractions are. */
export function envelopeOf(latent: Pick<LatentPosterior, "reduce">): Envelope | undefined {
  const reduction = latent.reduce();
  const { form, observed, weights, variances, finish } = reduction;
  const terms = termsOf(form, 1);
  if (!terms.every((term) => term !== undefined)) return undefined;
  const problem = {
    terms,
    others: observed,
    weights: range(weights.rows).map((row) => weights.row(row)),
    // All the observations remove at least as much variance as any one of them would: kⱼ² / Kⱼⱼ.
    peak: variances.map((variance) => variance ** -0.5),
  };
  const listed = roughSums(problem);
  if (!listed) return undefined;
  let removedBySome: ((points: Matrix) => Float64Array) | undefined;

  function boundsBy<Points extends Matrix | PointGrid>(
    route: Route<Points>,
    points: Points,
  ): Bounds {
    const { errors } = route.sums;
    const [margin, peakError] = errors.slice(-2);
    const trendError = Math.hypot(...errors.slice(0, -2));
    const products = route.sums.at(points);
    const removed = toLeastSquares(products.pop() as Float64Array, peakError);
    const { mean, latentVariance } = route.finish(points, products, removed);
    const std = toMostRoots(latentVariance, trendError);
    function tighten(rows: readonly number[]): void {
      removedBySome ??= reduction.removedBy(Math.ceil(CONSULTED * observed.rows));
      removedBySome(points.selectRows(rows)).forEach((own, place) => {
        const row = rows[place];
        if (own > removed[row])
          std[row] = Math.sqrt((std[row] - trendError) ** 2 + removed[row] - own) + trendError;
      });
    }
    return { mean, margin, std, tighten };
  }

  const onGrids = new Map<PointGrid["axes"], Route<PointGrid> | undefined>();
  return (points) => {
    if (points instanceof Matrix) return boundsBy({ sums: listed, finish }, points);
    if (!onGrids.has(points.axes)) {
      const sums = terms.every((term) => term.isColumnwise) && roughSumsOnGrid(problem, points);
      const alike = sums && finishAlike(reduction, points);
      onGrids.set(points.axes, alike ? { sums, finish: alike } : undefined);
    }
    const route = onGrids.get(points.axes);
    return route && boundsBy(route, points);
  };
}

function toLeastSquares(values: Float64Array, error: number): Float64Array {
  for (let row = 0; row < values.length; row++) {
    const least = values[row] > error ? values[row] - error : 0;
    values[row] = least * least;
  }
  return values;
}

function toMostRoots(values: Float64Array, error: number): Float64Array {
  for (let row = 0; row < values.length; row++) values[row] = Math.sqrt(values[row]) + error;
  return values;
}

/** `finish` without the points, if the prior is the same at each level and has a constant to estimate at most. */
function finishAlike(
  { weights, finish }: Reduction,
  { axes }: PointGrid,
): Route<PointGrid>["finish"] | undefined {
  const levels = axes.reduce((all, axis) => all.stack(axis));
  const zeros = (): Float64Array => new Float64Array(levels.rows);
  const prior = finish(levels, range(weights.rows).map(zeros), zeros());
  const areAlike = [prior.mean, prior.latentVariance].every((all) => new Set(all).size === 1);
  if (!areAlike || weights.rows > 2) return undefined;
  const [trend = 0] = prior.trend.row(0);
  const [offset, variance] = [prior.mean[0], prior.latentVariance[0] - trend ** 2];
  return ({ rows }, products, removed) => {
    const mean = products[products.length - 1];
    const known = products.length > 1 ? products[0] : new Float64Array(rows);
    for (let row = 0; row < rows; row++) {
      mean[row] += offset;
      known[row] = variance + (trend - known[row]) ** 2 - removed[row];
    }
    return { mean, latentVariance: known };
  };
}

function termsOf(form: KernelForm, factor: number): (Term | undefined)[] {
  if (form.kind === "scaled") return termsOf(form.inner, factor * form.factor);
  if (form.kind === "sum") return form.parts.flatMap((part) => termsOf(part, factor));
  return [form.kind === "decay" ? { ...form, factor } : undefined];
}
