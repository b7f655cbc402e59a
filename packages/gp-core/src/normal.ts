// The standard normal distribution.
import { MatgprError } from "@matgpr/linalg";
import erfc from "@stdlib/math-base-special-erfc";

export const LOG_ROOT_TWO_PI = Math.log(2 * Math.PI) / 2;

export const normalLogDensity = (z: number): number => -(z * z) / 2 - LOG_ROOT_TWO_PI;
export const normalCdf = (z: number): number => erfc(-z / Math.SQRT2) / 2;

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
