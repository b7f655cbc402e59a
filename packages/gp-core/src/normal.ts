// The standard normal distribution.
import { MatgprError } from "@matgpr/linalg";

export const LOG_ROOT_TWO_PI = Math.log(2 * Math.PI) / 2;

export const normalLogDensity = (z: number): number => -(z * z) / 2 - LOG_ROOT_TWO_PI;

/** The rule below errs by exp(−π²/h²) for a step h, and further nodes weigh less than that. */
const STEP = 0.5;
const SQUARED_NODES = Float64Array.from({ length: 12 }, (_, k) => ((k + 0.5) * STEP) ** 2);
const WEIGHTS = SQUARED_NODES.map((square) => (STEP / Math.PI) * Math.exp(-square));

/**
 * Φ(−√2 x) = (x/π) exp(−x²) ∫₀^∞ exp(−t²) / (t² + x²) dt, by the midpoint rule with a term for the
 * poles at ±ix. It is good to rounding, far into the tail, and spares a page the 7 kB of a library's erfc.
 */
export function normalCdf(z: number): number {
  if (z > 0) return 1 - normalCdf(-z);
  if (z === -Infinity) return 0;
  const x = -z / Math.SQRT2;
  const square = (z * z) / 2;
  let integral = 0;
  for (let k = 0; k < WEIGHTS.length; k++) integral += WEIGHTS[k] / (SQUARED_NODES[k] + square);
  const poles = x < Math.PI / STEP ? 1 / (1 + Math.exp((2 * Math.PI * x) / STEP)) : 0;
  return x * Math.exp(-square) * integral + poles;
}

/** By Newton's method on ln Φ, which is concave: from a start on the left, steps rise to the root. */
export function normalQuantile(probability: number): number {
  if (probability === 0.5) return 0;
  if (probability > 0.5) return -normalQuantile(1 - probability);
  let z = -Math.sqrt(-2 * Math.log(probability));
  for (let step = Infinity; step > 1e-9 && z > -Infinity; z += step) {
    const below = normalCdf(z);
    step = (Math.log(probability / below) * below) / Math.exp(normalLogDensity(z));
  }
  return z;
}

/** ln(eᵃ + eᵇ), without overflow. */
export function logAddExp(a: number, b: number): number {
  return Math.min(a, b) === -Infinity
    ? Math.max(a, b)
    : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

export function checkProbability(name: string, value: number): void {
  if (value > 0 && value < 1) return;
  throw new MatgprError(`The ${name} must lie between 0 and 1, such as 0.95; got ${value}.`, {
    code: "invalid-option",
  });
}
