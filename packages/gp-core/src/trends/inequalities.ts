// Inequalities on average slopes, as Gaussian observations that lead to the most probable function that keeps them.
// The average of all such functions, which expectation propagation gives, climbs across every plateau and predicts worse.
import { roleColumn } from "@matgpr/kernels";
import { Matrix, range, total } from "@matgpr/linalg";
import type { LatentPosterior } from "../engine/latent.ts";
import { type Observations, selectObservations } from "../engine/process.ts";
import { type Demand, type Fall, predictedMeans } from "./falls.ts";
import { projectOnPositive } from "./project.ts";

// These are in units of each slope's standard deviation before any inequality is known.
/** An inequality that is met with this much to spare is forgotten. */
const SPARE = 0.05;
const LEAST_PULL = 1e-6;
/** As a variance: what each may give way by, so that any set of them can be solved. */
const GIVE = 1e-7;

/** A mended stretch rises, by this share of the target's range over the column's. Exactly flat, it would leave small falls all round it. */
const TILT = 0.005;

export interface Solved {
  /** Those that may matter again. */
  readonly kept: readonly Fall[];
  readonly observations: Observations;
  /** How far each would go against its trend unaided: in the target's units, and in standard deviations. */
  readonly unaided: readonly {
    readonly demand: Demand;
    readonly depth: number;
    readonly deviations: number;
  }[];
}

export const pointsOf = (falls: readonly Fall[]): Matrix =>
  Matrix.fromRows(falls.map(({ point }) => point));

/** Forbids all the falls together in `free`, the posterior that knows of none. `latest` is the last that knew of some. */
export function forbid(
  falls: readonly Fall[],
  free: LatentPosterior,
  latest: LatentPosterior,
): Solved {
  const points = pointsOf(falls);
  const { mean, covariance } = free.joint(points, false);
  const limits = latentLimits(latest, falls);
  const gaps = mean.map((own, i) => own - limits[i].slope);
  // A slope that is certain, such as a fixed equation's, cannot be moved, but must not be divided by 0.
  const units = gaps.map(
    (gap, i) =>
      falls[i].demand.direction *
      Math.sqrt(Math.max(covariance.get(i, i), (1e-6 * gap) ** 2, 1e-300)),
  );
  const softness = units.map(
    (unit, i) => ((limits[i].rate * falls[i].demand.noiseStd) / unit) ** 2,
  );
  units.forEach((unit, i) =>
    covariance
      .row(i)
      .forEach(
        (entry, j, row) => (row[j] = i === j ? 1 + GIVE + softness[i] : entry / (unit * units[j])),
      ),
  );
  const { values, pulls } = projectOnPositive(
    gaps.map((gap, i) => gap / units[i]),
    covariance,
  );

  // An observation pulls by its distance from the mean over its noise, so any noise will do if its target is set to suit.
  // The sum of its correlations with the rest is enough that together they at most halve any variance (Gershgorin).
  // So error bars do not collapse, and later rows can still raise a slope that was held at its limit.
  const active = range(falls.length).filter(
    (i) => pulls[i] > Math.max(LEAST_PULL, values[i] / 1000),
  );
  const noises = units.map((_, i) => total(active.map((j) => Math.abs(covariance.get(i, j)))));
  const meanAt = (i: number): number => values[i] - (GIVE + softness[i]) * pulls[i];
  const all = {
    points,
    targets: units.map((unit, i) => limits[i].slope + unit * (meanAt(i) + noises[i] * pulls[i])),
    noise: units.map((unit, i) => unit ** 2 * noises[i]),
  };
  return {
    kept: falls.filter((_, i) => values[i] < SPARE),
    observations: selectObservations(all, active),
    unaided: falls.map(({ demand }, i) => ({
      demand,
      depth: (-demand.direction * gaps[i]) / limits[i].rate,
      deviations: -gaps[i] / units[i],
    })),
  };
}

/**
 * For each, the latent slope at which the predicted mean would just keep its trend, and its change for each unit of rise.
 * That allows for values that follow the column, and under a transform g for the gap between g(mean) and the latent mean.
 */
function latentLimits(
  latest: LatentPosterior,
  falls: readonly Fall[],
): { slope: number; rate: number }[] {
  const limits = new Array(falls.length);
  for (const demand of new Set(falls.map((one) => one.demand))) {
    const { link, direction, minimumSlope, latentSize, from, to } = demand;
    const places = range(falls.length).filter((i) => falls[i].demand === demand);
    const slopes = pointsOf(places.map((i) => falls[i]));
    const steps = slopes.column(roleColumn(slopes, "step"));
    const latentSlopes = latest.means(slopes);
    const [before, after] = [0, 1].map((end) =>
      predictedMeans(latest, Matrix.fromRows(places.map((i) => falls[i].ends[end])), link),
    );
    const tilt = (TILT * latentSize) / (to - from);
    places.forEach((i, k) => {
      const change = after[k] - before[k];
      const rise = link ? link.forward(after[k]) - link.forward(before[k]) : change;
      const rate =
        Math.abs(rise) > 1e-8 * latentSize ? rise / change : (link?.slope(before[k]) ?? 1);
      const offset = latentSlopes[k] - rise / steps[k];
      limits[i] = {
        slope: offset + direction * (rate * minimumSlope + tilt),
        rate: rate / steps[k],
      };
    });
  }
  return limits;
}
