import { divideAmong } from "@matgpr/kernels";
import type { PointFunction } from "../engine/process.ts";

/** Independent sources of noise: their variances add. */
export function totalNoise(sources: readonly PointFunction[]): PointFunction {
  if (sources.length === 1) return sources[0];
  return {
    parameters: sources.flatMap(({ parameters }) => parameters),
    evaluate: (points, values) =>
      divideAmong(sources, values)
        .map((own, index) => sources[index].evaluate(points, own))
        .reduce((sum, variances) => sum.map((variance, row) => variance + variances[row])),
    slopes: (points, values) =>
      divideAmong(sources, values).flatMap(
        (own, index) => sources[index].slopes?.(points, own) ?? [],
      ),
  };
}
