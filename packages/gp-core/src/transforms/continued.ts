// Under a transform g, the mean is g(equation). An equation may leave g's domain, as a falling line does
// under a logarithm, so from a knee k near each edge g is continued: g(k) + asinh(g′(k) · (y − k)).
// That is g's tangent close to the knee. Far beyond, its slope fades, which keeps error bars finite.
// An edge that can be measured, as 0 can under "nonnegative", is its own knee, and there g levels off by tanh:
// a mean far beyond it would claim that every measurement lies on the edge.
import { standardDeviation } from "@matgpr/linalg";
import type { Link } from "../engine/link.ts";

/** An edge at infinity has none. */
export interface Knees {
  readonly lower?: number;
  readonly upper?: number;
  /** Where g levels off: how far beyond the edges, on the latent scale. */
  readonly give?: number;
}

/** A knee's distance from its edge, as a share of the nearest measurement's. */
const KNEE_SHARE = 0.1;
/** The widest give, as a share of the latent targets' spread. */
const GIVE_SHARE = 0.05;

export function kneesFor(link: Link, latentTargets: Float64Array): Knees {
  const { lower, upper } = link.domain();
  if (Number.isFinite(lower) && link.objection(lower) === undefined) {
    const give = GIVE_SHARE * (standardDeviation(latentTargets) || 1);
    return { lower, upper: Number.isFinite(upper) ? upper : undefined, give };
  }
  const measured = latentTargets.map((latent) => link.inverse(latent));
  const kneeNear = (edge: number, nearer: (a: number, b: number) => number): number | undefined =>
    Number.isFinite(edge)
      ? edge + KNEE_SHARE * (measured.reduce((a, b) => nearer(a, b)) - edge)
      : undefined;
  return { lower: kneeNear(lower, Math.min), upper: kneeNear(upper, Math.max) };
}

/** g and g′ for any finite value. */
export function continuedLink(
  link: Link,
  { lower = -Infinity, upper = Infinity, give }: Knees = {},
): Pick<Link, "forward" | "slope"> {
  const kneeOf = (value: number): number => Math.min(upper, Math.max(lower, value));
  const beyond = (value: number, knee: number): number =>
    value === knee ? 0 : link.slope(knee) * (value - knee);
  return {
    forward(value) {
      if (!Number.isFinite(value)) return Number.NaN;
      const knee = kneeOf(value);
      const rise = beyond(value, knee);
      return link.forward(knee) + (give ? give * Math.tanh(rise / give) : Math.asinh(rise));
    },
    slope(value) {
      const knee = kneeOf(value);
      const rise = beyond(value, knee);
      return link.slope(knee) / (give ? Math.cosh(rise / give) ** 2 : Math.hypot(1, rise));
    },
  };
}
