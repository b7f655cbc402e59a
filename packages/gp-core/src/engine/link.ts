/**
 * A rising map g from a target's units to the latent scale, on which the process is Gaussian.
 * It is a target transform that has nothing left to learn, and its fields are its JSON.
 */
export interface Link {
  readonly kind: string;
  /** The values that the target can take. */
  domain(): { readonly lower: number; readonly upper: number };
  /** Why a value is not one of them, and the fix, to follow its place in a message. */
  objection(value: number): string | undefined;
  /** g, for a value without an objection. */
  forward(value: number): number;
  /** g′ */
  slope(value: number): number;
  /** g″/g′², unless g is straight. */
  curvature?(value: number): number;
  /** g⁻¹, held within the domain. */
  inverse(latent: number): number;
  /** Of g⁻¹(z), for a normal z. */
  moments(mean: number, variance: number): { readonly mean: number; readonly variance: number };
  /** E[max(0, side · (g⁻¹(z) − level))] for a normal z, if that has a closed form; or 0 where it would be lost in rounding. */
  excess?(level: number, side: number, mean: number, std: number): number;
}

export function clampToDomain(link: Link, value: number): number {
  const { lower, upper } = link.domain();
  return Math.max(lower, Math.min(upper, value));
}

/**
 * The latent variance that stands for `variance` in the target's units at a value: v = variance · g′².
 * Where g bends within one deviation, that would put a tail on the noise that swamps the mean. So it is
 * the s² at which an exponential of the same curvature κ has the stated variance: w (w − 1) = κ²v, w = exp(κ²s²).
 */
export function toLatentVariance(link: Link, value: number, variance: number): number {
  const tangent = variance * link.slope(value) ** 2;
  const bent = tangent * (link.curvature?.(value) ?? 0) ** 2;
  if (!(bent > 0)) return tangent;
  return (tangent / bent) * Math.log1p(bent / (0.5 + Math.sqrt(0.25 + bent)));
}
