import { expect, it } from "vitest";
import { normalCdf, normalQuantile } from "../src/normal.ts";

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

it.each([
  [-37, 5.725571222524577e-300],
  [-20, 2.7536241186062337e-89],
  [-9, 1.1285884059538405e-19],
  [-8.75, 1.0667637375474858e-18],
  [-5, 2.866515718791939e-7],
  [-2, 0.02275013194817921],
  [-0.5, 0.3085375387259869],
  [-9.313225746154785e-10, 0.49999999962845604],
  [0, 0.5],
  [0.25, 0.5987063256829237],
  [1, 0.8413447460685429],
  [3, 0.9986501019683699],
  [8, 0.9999999999999993],
])("gives mpmath's normal probability below %d", (z, expected) =>
  expect(Math.abs(normalCdf(z) / expected - 1)).toBeLessThan(2e-15),
);

it("has probabilities of 0 and 1 at the far ends", () =>
  expect([-Infinity, -1e200, 1e200, Infinity, Number.NaN].map(normalCdf)).toEqual([
    0,
    0,
    1,
    1,
    NaN,
  ]));
