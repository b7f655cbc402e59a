// Inequalities on average slopes, as Gaussian observations.
import { roleColumn, setRole, shifted } from "@matgpr/kernels";
import { Matrix, range } from "@matgpr/linalg";
import type { LatentPosterior } from "../engine/latent.ts";
import { type Observations, selectObservations } from "../engine/process.ts";
import { type Fall, predictedMeans } from "./falls.ts";
import { BLANK_SITE, propagate, type Site } from "./propagate.ts";

/** The stretch of a fall may not go against its trend. */
export interface Inequality extends Fall {
  readonly site?: Site;
  /** How far it would go against it without any inequalities: in the target's units, and in standard deviations. */
  readonly unaided?: { readonly depth: number; readonly deviations: number };
}

/**
 * The inequalities are solved for a posterior this much narrower. That gives nearly the most probable function
 * that keeps them. The average of all such functions would climb across every plateau, and predict worse.
 */
const NARROWING = 0.04;
/** Knowing only its sign leaves about a third of a variance, as an observation with this share of it as noise does. */
const SLACK = 0.5;
/** The blur of an inequality without a noise of its own, as a share of the slope's variance. */
const LEAST_BLUR = 1e-6;
/** A site with less precision than this share of the slope's own changes nothing. */
const INERT = 1e-4;

export const pointsOf = (falls: readonly Fall[]): Matrix =>
  Matrix.fromRows(falls.map(({ point }) => point));

/**
 * Solves all the inequalities together on `free`, the posterior that knows none of them.
 * `latest` is the last posterior that knew some.
 */
export function solveInequalities(
  free: LatentPosterior,
  latest: LatentPosterior,
  inequalities: readonly Inequality[],
): { solved: Inequality[]; observations: Required<Observations> } {
  const points = pointsOf(inequalities);
  const { mean, covariance } = free.joint(points, false);
  const limits = latentLimits(latest, inequalities);
  const gaps = mean.map((own, i) => own - limits[i].slope);
  // A slope that is certain, such as a fixed equation's, cannot be moved, but must not be divided by 0.
  const stds = gaps.map((gap, i) =>
    Math.sqrt(Math.max(covariance.get(i, i), (1e-6 * gap) ** 2, 1e-300)),
  );
  const signed = stds.map((std, i) => inequalities[i].demand.direction * std);
  for (let i = 0; i < signed.length; i++)
    covariance
      .row(i)
      .forEach((entry, j, row) => (row[j] = i === j ? 1 + 1e-8 : entry / (signed[i] * signed[j])));
  const { sites, means } = propagate(
    { mean: gaps.map((gap, i) => gap / (NARROWING * signed[i])), covariance },
    stds.map(
      (std, i) => LEAST_BLUR + ((limits[i].rate * inequalities[i].demand.noiseStd) / std) ** 2,
    ),
    inequalities.map(({ site }) => site ?? BLANK_SITE),
  );

  // More noise, with a target that is as much farther off, pulls as hard and so gives the same mean.
  // But error bars do not collapse, and later rows can still raise a slope that was held at its limit.
  const noises = sites.map(({ precision }) => 1 / precision + SLACK);
  const observed = sites.map(
    ({ precision, shift }, i) => means[i] + noises[i] * (shift - precision * means[i]),
  );
  const all = {
    points,
    targets: signed.map((std, i) => limits[i].slope + NARROWING * std * observed[i]),
    noise: stds.map((std, i) => std ** 2 * noises[i]),
  };
  const telling = range(sites.length).filter((i) => sites[i].precision > INERT);
  return {
    solved: inequalities.map((one, i) => {
      const deviations = -gaps[i] / signed[i];
      return {
        ...one,
        site: sites[i],
        unaided: { deviations, depth: (deviations * stds[i]) / limits[i].rate },
      };
    }),
    observations: selectObservations(all, telling) as Required<Observations>,
  };
}

/**
 * For each, the latent slope at which the predicted mean would just keep its trend, and its change for each unit of rise.
 * Under a transform g, that allows for the gap between g(mean) and the latent mean, which varies with the variance.
 */
function latentLimits(
  latest: LatentPosterior,
  inequalities: readonly Inequality[],
): { slope: number; rate: number }[] {
  const limits = new Array(inequalities.length);
  for (const demand of new Set(inequalities.map((one) => one.demand))) {
    const { link, column, direction, minimumSlope } = demand;
    const places = range(inequalities.length).filter((i) => inequalities[i].demand === demand);
    const slopes = pointsOf(places.map((i) => inequalities[i]));
    const steps = slopes.column(roleColumn(slopes, "step"));
    const latentSlopes = link && latest.means(slopes);
    const starts = setRole(setRole(slopes, "along", 0), "step", 0);
    const [before, after] = link
      ? [starts, shifted(starts, column.index, steps)].map((ends) =>
          predictedMeans(latest, ends, link),
        )
      : [];
    places.forEach((i, k) => {
      let [rate, offset] = [1, 0];
      if (link && latentSlopes) {
        const rise = link.forward(after[k]) - link.forward(before[k]);
        rate = Math.abs(rise) > 1e-8 ? rise / (after[k] - before[k]) : link.slope(before[k]);
        offset = latentSlopes[k] - rise / steps[k];
      }
      limits[i] = { slope: offset + rate * direction * minimumSlope, rate: rate / steps[k] };
    });
  }
  return limits;
}
