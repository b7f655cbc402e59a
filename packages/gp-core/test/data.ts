import { range } from "@matgpr/linalg";
import { expect } from "vitest";

/** Noise with unit variance that needs no generator. */
export const wobble = (i) => Math.SQRT2 * Math.sin(i * i);

const x = range(20).map((i) => i / 19);
export const sine = { x, y: x.map((value, i) => Math.sin(6 * value) + 0.05 * wobble(i)) };
export const midpoints = range(19).map((i) => (i + 0.5) / 19);

export const sineError = (means) =>
  Math.hypot(...midpoints.map((value, i) => means[i] - Math.sin(6 * value))) / Math.sqrt(19);

export function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  expect(Math.max(...Array.from(actual, (value, i) => Math.abs(value - expected[i])))).toBeLessThan(
    tolerance,
  );
}
