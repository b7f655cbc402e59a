import { range, seededRandom } from "@matgpr/linalg";
import { expect } from "vitest";

/** Rows of uniform inputs x0, x1, …, with whatever `more` makes of them. */
export function rowsOf(count, inputs, seed, more = (_x, _normal, _row) => ({})) {
  const { uniform, normal } = seededRandom(seed);
  return range(count).map((row) => {
    const x = range(inputs).map(uniform);
    return {
      ...Object.fromEntries(x.map((value, j) => [`x${j}`, value])),
      ...more(x, normal, row),
    };
  });
}

export function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  const gaps = Array.from(actual, (value, at) => Math.abs(value - expected[at]));
  expect(gaps.reduce((a, b) => Math.max(a, b), 0)).toBeLessThanOrEqual(tolerance);
}

/** Each row's base value plus its SHAP values. */
export const sumsOf = ({ values, samples }) =>
  samples
    .objects()
    .map(({ sample_position, base_value }) =>
      values
        .objects()
        .reduce(
          (sum, row) => sum + (row.sample_position === sample_position ? row.shap_value : 0),
          base_value,
        ),
    );
