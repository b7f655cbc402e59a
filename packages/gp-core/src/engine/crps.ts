// The continuous ranked probability score, ∫ (F(y) − [y ≥ measured])² dy, of one row's distribution.
import { total } from "@matgpr/linalg";
import { normalCdf, normalLogDensity } from "../normal.ts";
import { clampToDomain, type Link } from "./link.ts";
import { eachNode } from "./quadrature.ts";

export interface WeightedNormal {
  readonly weight: number;
  readonly mean: number;
  readonly std: number;
}

export function mixtureCdf(mixture: readonly WeightedNormal[], value: number): number {
  let sum = 0;
  for (const { weight, mean, std } of mixture)
    sum += weight * (std === 0 ? Number(value >= mean) : normalCdf((value - mean) / std));
  return sum;
}

/** E|X − measured| − ½ E|X − X′|, in closed form. */
export function mixtureCrps(mixture: readonly WeightedNormal[], measured: number): number {
  const distanceTo = (centre: number, spread: number): number =>
    total(
      mixture.map(
        ({ weight, mean, std }) => weight * meanAbsolute(mean - centre, Math.hypot(std, spread)),
      ),
    );
  const within = total(mixture.map(({ weight, mean, std }) => weight * distanceTo(mean, std)));
  return distanceTo(measured, 0) - within / 2;
}

/** E|X| for a normal X. */
function meanAbsolute(mean: number, std: number): number {
  if (std === 0) return Math.abs(mean);
  const z = mean / std;
  return mean * (2 * normalCdf(z) - 1) + 2 * std * Math.exp(normalLogDensity(z));
}

/** In standard deviations: how far each component is followed, and the narrowest panel. */
const REACH = 9;
const FINEST = 0.1;

/**
 * Twice the expected quantile loss, 2 E[([y > measured] − F(z)) (y − measured)] with y = g⁻¹(z).
 * This form holds where some of the probability sits on an edge of the domain, too.
 */
export function linkedCrps(
  mixture: readonly WeightedNormal[],
  link: Link,
  measured: number,
): number {
  const { lower, upper } = link.domain();
  const kinks = [lower, clampToDomain(link, measured), upper]
    .filter((value) => Number.isFinite(value) && link.objection(value) === undefined)
    .map(link.forward);
  // A panel spans two deviations of the narrowest component, and less where the link bends sooner.
  const width = 2 * Math.min(1, ...mixture.map(({ std }) => std));
  let sum = 0;
  for (const { weight, mean, std } of mixture) {
    if (!(std > 0)) {
      sum += weight * Math.abs(link.inverse(mean) - measured);
      continue;
    }
    const inner = kinks.map((kink) => (kink - mean) / std).filter((t) => Math.abs(t) < REACH);
    const ends = [-REACH, ...inner, REACH];
    for (let piece = 1; piece < ends.length; piece++) {
      eachNode(ends[piece - 1], ends[piece], Math.max(FINEST, width / std), (t, share) => {
        const latent = mean + std * t;
        const error = link.inverse(latent) - measured;
        const loss = (Number(error > 0) - mixtureCdf(mixture, latent)) * error;
        sum += 2 * weight * share * Math.exp(normalLogDensity(t)) * loss;
      });
    }
  }
  return sum;
}
