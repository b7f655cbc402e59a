import { expect, it } from "vitest";
import { normalQuantile } from "../src/normal.ts";

it.each([
  [1e-300, -37.0470962993612],
  [1e-20, -9.262340089798409],
  [1e-5, -4.264890793922825],
  [0.025, -1.9599639845400545],
  [0.3, -0.5244005127080409],
  [0.499999, -2.5066282745665593e-6],
  [0.5, 0.0],
  [0.75, 0.6744897501960817],
  [0.975, 1.959963984540054],
  [0.999999999999, 7.0344869100478356],
])("gives SciPy's normal quantile of %d", (probability, expected) => {
  const error = Math.abs(normalQuantile(probability) - expected);
  expect(error).toBeLessThan(1e-15 * Math.max(1, Math.abs(expected)));
});

it("has infinite quantiles at 0 and 1, and none beyond", () =>
  expect([0, 1, -0.1, 1.1, Number.NaN].map(normalQuantile)).toEqual([
    -Infinity,
    Infinity,
    NaN,
    NaN,
    NaN,
  ]));
