// How a fit's predictions at several points vary together.
import { Matrix, seededRandom } from "@matgpr/linalg";
import { Distribution } from "../engine/distribution.ts";
import type { LearnedOutput } from "./bind.ts";
import type { Fit } from "./fit.ts";

export function covarianceAt(
  { posterior, hurdle, spec }: Fit,
  points: Matrix,
  { link }: LearnedOutput,
  noise: boolean,
): Matrix {
  const covariance = posterior.covariance(points, noise);
  if (spec.transform || !link) return covariance;
  // A warp that the model chose keeps the latent correlations, nearly.
  const { std, latentStd } = new Distribution(posterior.momentsNow(points, hurdle), link);
  const rates = (noise ? std : latentStd).map(
    (own, i) => own / Math.sqrt(covariance.get(i, i)) || 0,
  );
  for (let i = 0; i < rates.length; i++)
    covariance.row(i).forEach((own, j, row) => (row[j] = rates[i] * own * rates[j]));
  return covariance;
}

export function drawsAt(
  { posterior, hurdle }: Fit,
  points: Matrix,
  { link }: LearnedOutput,
  { count, seed, noise }: { count: number; seed?: number; noise: boolean },
): Matrix {
  const draws = (hurdle ?? posterior).sample(points, noise, count, seededRandom(seed));
  if (!link) return draws;
  return new Matrix(
    draws.rows,
    draws.columns,
    draws.data.map((latent) => link.inverse(latent)),
  );
}
