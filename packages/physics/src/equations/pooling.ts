// Three or more terms beside an intercept predict better if their effects share one normal prior about 0, as
// wide as those effects are. Strong terms hardly feel it; weak ones stop adding noise.
// See Efron & Morris (1973), "Stein's estimation rule and its competitors: an empirical Bayes approach".
import { average, dot } from "@matgpr/linalg";
import type { Curve } from "./curve.ts";
import { regress } from "./starts/projection.ts";

const FEWEST_TERMS = 3;
/** A term with less of its variation to itself is confounded, which a prior would hide. */
const LEAST_OWN_SHARE = 0.1;

/** The prior's spread for some of the `linear` parameters; or for none. */
export function pooledSpreads(
  curve: Curve,
  targets: Float64Array,
  values: Float64Array,
  linear: readonly number[],
): [parameter: number, spread: number][] {
  const centred = (all: Float64Array): Float64Array => {
    const centre = average(all);
    return all.map((value) => value - centre);
  };
  const terms = curve
    .slopes(values, linear)
    .map(centred)
    .map((basis, k) => ({ p: linear[k], basis, size: Math.sqrt(dot(basis, basis)) }))
    .filter(({ size }) => size > 0);
  if (terms.length < FEWEST_TERMS || terms.length !== linear.length - 1) return [];

  const fitted = curve.evaluate(values);
  const residuals = centred(targets.map((target, row) => target - fitted[row]));
  const { coefficients, lengths } = regress(
    terms.map(({ basis }) => basis),
    residuals,
  );
  if (
    terms.some(
      ({ size }, k) => !(lengths[k] < Infinity) || (lengths[k] / size) ** 2 < LEAST_OWN_SHARE,
    )
  )
    return [];
  const effects = terms.map(({ p, size }, k) => (values[p] + coefficients[k]) * size);
  // No narrower than one standard error, by which effects near 0 may fall short.
  const noise = dot(residuals, residuals) / Math.max(1, targets.length - linear.length);
  const common = Math.sqrt(Math.max(noise, dot(effects, effects) / terms.length));
  return common > 0 ? terms.map(({ p, size }) => [p, common / size]) : [];
}
