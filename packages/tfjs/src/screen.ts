// Float32 moments, with margins from their error: it is measured anew for every chunk of a pool, on the backend in use.
import type { RoughMoments, Screen } from "@matgpr/gp-core";
import { type Matrix, range } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import { type Float32Moments, float32Moments } from "./moments.ts";

/** Of each kind, the points that are computed in float64 too. */
const PROBES = 16;
/** Margins over the largest error among the probes. */
const SAFETY = 8;
const FLOAT32_EPSILON = 2 ** -23;

/** The `screen` for `suggest`. It runs on TensorFlow.js's current backend. */
export function tensorScreen(): Screen {
  const prepared = new WeakMap<object, { moments: Float32Moments; observed: Matrix }>();
  return async (latent, points) => {
    await tf.ready();
    let own = prepared.get(latent);
    if (!own) {
      const reduction = latent.reduce();
      const { observed } = reduction;
      own = {
        moments: float32Moments(reduction),
        observed: observed.selectRows(spread(observed.rows)),
      };
      prepared.set(latent, own);
    }
    // Most is lost next to the observations, where the variance is a small difference.
    return withMargins(latent, own.moments, points.stack(own.observed), points.rows);
  };
}

const spread = (count: number): number[] =>
  range(Math.min(PROBES, count)).map((place, _, { length }) =>
    Math.floor((place * count) / length),
  );

/** For the first `count` points. The others serve as probes. */
async function withMargins(
  latent: Parameters<Screen>[0],
  moments: Float32Moments,
  points: Matrix,
  count: number,
): Promise<RoughMoments> {
  const { mean, latentVariance, priorVariance } = await moments(points);
  const shares = latentVariance.map((variance, row) => variance / priorVariance[row]);
  const probes = [
    ...range(points.rows).slice(count),
    ...spread(count),
    ...extremes(shares),
    ...extremes(mean),
  ];
  const exact = latent.moments(points.selectRows(probes));

  // Rounding errors grow with a point's covariances, which its prior deviation bounds.
  function marginsOf(rough: Float64Array, truth: Float64Array, sizes: Float64Array): Float64Array {
    const errors = probes.map((row, place) =>
      sizes[row] > 0 ? Math.abs(rough[row] - truth[place]) / sizes[row] : 0,
    );
    const share = SAFETY * Math.max(FLOAT32_EPSILON, ...errors);
    return sizes.subarray(0, count).map((size) => share * size);
  }
  return {
    mean: mean.subarray(0, count),
    latentVariance: latentVariance.subarray(0, count),
    margins: {
      mean: marginsOf(mean, exact.mean, priorVariance.map(Math.sqrt)),
      latentVariance: marginsOf(latentVariance, exact.latentVariance, priorVariance),
    },
  };
}

/** The rows of the lowest and of the highest values. */
function extremes(values: Float64Array): number[] {
  const sorted = values.toSorted();
  const ends = [...sorted.subarray(0, PROBES / 2), ...sorted.subarray(-PROBES / 2)];
  return ends.map((value) => values.indexOf(value)).filter((row) => row >= 0);
}
