// Under a transform g, the mean is g(equation). An equation may leave g's domain, as a falling line does
// under a logarithm, so from a knee k near each edge g is continued: g(k) + asinh(g′(k) · (y − k)).
// That is g's tangent close to the knee. Far beyond, its slope fades, which keeps error bars finite.
import type { Link } from "@matgpr/gp-core";
import type { Curve, Substitution } from "./curve.ts";

/** An edge at infinity has none. */
export interface Knees {
  readonly lower?: number;
  readonly upper?: number;
}

/** A knee's distance from its edge, as a share of the nearest measurement's. */
const KNEE_SHARE = 0.1;

export function kneesFor(link: Link, measured: Float64Array): Knees {
  const { lower, upper } = link.domain();
  const kneeNear = (edge: number, nearest: number): number | undefined =>
    Number.isFinite(edge) ? edge + KNEE_SHARE * (nearest - edge) : undefined;
  return {
    lower: kneeNear(
      lower,
      measured.reduce((a, b) => Math.min(a, b)),
    ),
    upper: kneeNear(
      upper,
      measured.reduce((a, b) => Math.max(a, b)),
    ),
  };
}

export function latentCurve(curve: Curve, link?: Link, knees: Knees = {}): Curve {
  if (!link) return curve;
  const { lower = -Infinity, upper = Infinity } = knees;
  const kneeOf = (value: number): number => Math.min(upper, Math.max(lower, value));
  const beyond = (value: number, knee: number): number =>
    value === knee ? 0 : link.slope(knee) * (value - knee);
  return {
    evaluate: (values) =>
      curve.evaluate(values).map((value) => {
        if (!Number.isFinite(value)) return Number.NaN;
        const knee = kneeOf(value);
        return link.forward(knee) + Math.asinh(beyond(value, knee));
      }),
    slopes(values, by) {
      const factors = curve.evaluate(values).map((value) => {
        const knee = kneeOf(value);
        return link.slope(knee) / Math.hypot(1, beyond(value, knee));
      });
      return curve
        .slopes(values, by)
        .map((slopes) => slopes.map((slope, row) => slope * factors[row]));
    },
  };
}

const STRETCHES = [1e-3, 0.3, 3, 1e3];
/** As close to an edge as a knee can be, with a finite square of g′. */
const HAIR = 1e-150;

/** Moves a knee to its edge if the equation stays inside however far an input is stretched, so that Arrhenius is exact over any number of decades. */
export function relaxKnees(
  knees: Knees,
  link: Link,
  curve: Substitution,
  values: Float64Array,
): Knees {
  const { lower, upper } = link.domain();
  const own = curve.evaluate(values);
  const stretched = curve.known.flatMap((value, place) =>
    (typeof value === "number" ? [] : STRETCHES).map((factor) =>
      curve
        .mapInputs(curve.rows, (input, other) =>
          other === place ? input.map((x) => x * factor) : input,
        )
        .evaluate(values),
    ),
  );
  const relaxed = (knee: number | undefined, edge: number, inwards: number): number | undefined => {
    const canLeave =
      own.some((value) => inwards * (value - edge) <= 0) ||
      stretched.some((some) => some.some((value) => inwards * (value - edge) < 0));
    return knee === undefined || canLeave
      ? knee
      : edge + inwards * Math.max(HAIR, 1e-15 * Math.abs(edge));
  };
  return { lower: relaxed(knees.lower, lower, 1), upper: relaxed(knees.upper, upper, -1) };
}
