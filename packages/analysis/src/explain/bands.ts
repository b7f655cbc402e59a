// The mean of the true values at some points, and the interval in which it lies.
import { Distribution, type FittedModel, type Link, type Posterior } from "@matgpr/gp-core";
import { average, type Matrix, quantile, range, seededRandom, total } from "@matgpr/linalg";
import { checkFinite } from "./predicted.ts";

export type Band = Readonly<Record<"mean" | "lower" | "upper", number>>;

/** In each component the average is normal, with the mean of all covariances as its variance. */
export function exactBand(
  { components }: Posterior,
  link: Link | undefined,
  points: Matrix,
  level: number,
): Band {
  const averages = components.map(({ weight, latent }) => ({ weight, ...latent.average(points) }));
  const distribution = new Distribution(averages, link);
  const { lower, upper } = distribution.interval(level);
  return { mean: checkFinite(distribution.mean)[0], lower: lower[0], upper: upper[0] };
}

const DRAWS = 1000;

/** Joint draws, each as the measurements that it would give on average. One seed for all values keeps the band smooth. */
export function sampledBand(
  { posterior, hurdle }: FittedModel["fit"],
  link: Link,
  points: Matrix,
  level: number,
  seed?: number,
): Omit<Band, "mean"> {
  const noises = posterior
    .momentsNow(points, hurdle)
    .map(({ weight, noiseVariance }) => noiseVariance.map((variance) => weight * variance));
  const noise = range(points.rows).map((row) => total(noises.map((own) => own[row])));
  const draws = (hurdle ?? posterior).sample(points, false, DRAWS, seededRandom(seed));
  const averages = range(DRAWS).map((draw) =>
    average(draws.row(draw).map((latent, row) => link.moments(latent, noise[row]).mean)),
  );
  return { lower: quantile(averages, (1 - level) / 2), upper: quantile(averages, (1 + level) / 2) };
}
