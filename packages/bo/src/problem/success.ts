// The chance that an experiment gives a result at all, learned from those that did and those that failed.
// It is a regression on the labels ±1, read as the probability of a positive label: Rasmussen & Williams (2006),
// section 6.5.
import { type Encoder, type Frame, type LearnedFeature, readNumbers } from "@matgpr/data";
import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import type { Problem } from "../acquisitions/acquisition.ts";
import { logProbability } from "../acquisitions/tails.ts";
import type { Sites } from "./sites.ts";

export async function learnSuccess(
  { outcomes, measured, signal }: Problem,
  failed: Sites,
): Promise<(sites: Sites) => Promise<Float64Array>> {
  const all = measured.points[0].stack(failed.points[0]);
  const labels = range(all.rows).map((row) => (row < measured.count ? 1 : -1));
  const model = gp({ features: [asGiven(outcomes[0].fitted.fit.preprocessor.inputs)] });
  const fitted = await model.fit(all, labels, { signal });
  return async ({ points }) => {
    const { mean, std } = await fitted.predict(points[0], { signal });
    return mean.map((own, row) => logProbability({ from: 0, to: Infinity }, own, std[row]));
  };
}

const EVEN_CHANCE = Math.log(0.5);
const STEEPNESS = 10;

/**
 * Where experiments fail, nothing is ever measured, so the improvement that a model expects there never shrinks.
 * A chance below even therefore counts for far less than itself: a soft form of the rule of Gelbart et al. (2014),
 * "Bayesian optimization with unknown constraints".
 */
export const logWorthOfChance = (logChance: number): number =>
  logChance + STEEPNESS * Math.min(0, logChance - EVEN_CHANCE);

/** Features that are computed already. They keep their kinds, from which the default kernel follows. */
function asGiven(inputs: readonly LearnedFeature[]): Encoder {
  const columns = inputs.map(({ index }) => `feature_${index}`);
  const encoder: Encoder = {
    kind: "given",
    reads: () => columns,
    fit: () => encoder,
    features: () => inputs.map(({ name, source, kind, block }) => ({ name, source, kind, block })),
    encode: (frame: Frame) => ({
      values: columns.map((column) => readNumbers(frame, column)),
      identities: range(frame.rowCount),
    }),
  };
  return encoder;
}
