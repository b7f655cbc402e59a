// The standard normal distribution.
import { MatgprError } from "@matgpr/linalg";
import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";

export const LOG_ROOT_TWO_PI = Math.log(2 * Math.PI) / 2;

export const normalLogDensity = (z: number): number => -(z * z) / 2 - LOG_ROOT_TWO_PI;
export const normalCdf = (z: number): number => erfc(-z / Math.SQRT2) / 2;
export const normalQuantile = (probability: number): number =>
  -Math.SQRT2 * erfcinv(2 * probability);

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
