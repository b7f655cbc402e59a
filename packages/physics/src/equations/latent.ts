// An equation on the latent scale of a transform.
import { continuedLink, type Knees, type Link } from "@matgpr/gp-core";
import type { Curve, Substitution } from "./curve.ts";

export function latentCurve(curve: Curve, link?: Link, knees?: Knees): Curve {
  if (!link) return curve;
  const { forward, slope } = continuedLink(link, knees);
  return {
    evaluate: (values) => curve.evaluate(values).map(forward),
    slopes(values, by) {
      const factors = curve.evaluate(values).map(slope);
      return curve.slopes(values, by).map((slopes) => slopes.map((own, row) => own * factors[row]));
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
