// How the variance r that inducing points leave (see basis.ts) enters the likelihood. A share α of it is added
// to each row's noise σ², and the rest costs a penalty. As α → 0 this is Titsias's bound, which takes whatever
// the inducing points miss for noise. At α = 1 it is FITC, which suits rough kernels but can take noise for signal.
// See Bui, Yan & Turner (2017), "A unifying framework for Gaussian process pseudo-point approximations using
// power expectation propagation", section 3.3.
import { addScaled, total } from "@matgpr/linalg";

/** α */
export const POWER = 0.9;
/** Without noise the penalty would be infinite, but by an amount that no parameter changes. */
const LEAST_NOISE = 1e-100;
const PENALTY = (1 - POWER) / POWER;

/** d = σ² + α r */
export const ownVariances = (noise: Float64Array, unexplained: Float64Array): Float64Array =>
  addScaled(noise.slice(), POWER, unexplained);

/** Σ ln d, with the penalty (1 − α)/α Σ ln(d/σ²). */
export const penalizedLogDeterminant = (noise: Float64Array, own: Float64Array): number =>
  total(own.map((d, i) => Math.log(d) / POWER - PENALTY * Math.log(noise[i] + LEAST_NOISE)));

/** Given a loss's slope in a row's d: its slopes in r and in σ² once the penalty is added. */
export const penalizedSlopes = (slope: number, noise: number, own: number): [number, number] => [
  POWER * (slope + PENALTY / own),
  slope + PENALTY * (1 / own - 1 / (noise + LEAST_NOISE)),
];
