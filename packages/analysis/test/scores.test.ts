import { expect, it } from "vitest";
import {
  calibrationCurve,
  jsonSafe,
  regressionMetrics,
  trainTestRegressionMetrics,
  uncertaintyDiagnostics,
} from "../src/index.ts";
import fixture from "./fixtures/scores.json" with { type: "json" };

it.each(Object.entries(fixture.scores))(
  "%s agrees with scikit-learn and SciPy",
  (name, expected) => {
    const scores = {
      ...regressionMetrics(fixture.measured, fixture.mean),
      ...uncertaintyDiagnostics(fixture.measured, fixture, { level: 0.8 }),
    };
    expect(scores[name]).toBeCloseTo(expected, 11);
  },
);

it.each([(y) => y, (y) => y + 1e9, (y) => y * 1e-15])("R2 and r ignore units: %s", (change) => {
  const { R2, r } = regressionMetrics([1, 2, 3, 4].map(change), [1.5, 2, 2.5, 4.5].map(change));
  expect(R2).toBeCloseTo(0.85, 10);
  expect(r).toBeCloseTo(0.93267, 5);
});

it("has no R2 or r for a constant truth", () => {
  expect(regressionMetrics([0.1, 0.1, 0.1], [0.1, 0.2, 0.3])).toMatchObject({
    R2: Number.NaN,
    r: Number.NaN,
    RMSE: expect.closeTo(0.1291, 5),
  });
});

it("gives null for those in JSON, and says why", () => {
  const scores = trainTestRegressionMetrics([1, 2], [1, 3], [0.1, 0.1, 0.1], [0.1, 0.2, 0.3]);
  expect(jsonSafe(scores)).toMatchObject({
    train_R2: expect.closeTo(-1, 12),
    test_R2: null,
    test_r: null,
    test_MAE: expect.closeTo(0.1, 12),
    warning: expect.stringContaining("test_R2, test_r"),
  });
  expect(jsonSafe({ RMSE: 1 })).toEqual({ RMSE: 1 });
});

it("has SciPy's coverage at each level of the calibration curve", () => {
  const curve = calibrationCurve(fixture.measured, fixture);
  expect(curve.array("observed_coverage")).toEqual(fixture.calibration);
  expect(curve.array("expected_coverage").slice(0, 2)).toEqual([0.1, 0.15]);
});

it.each([
  [1, 2.58561],
  [1e-15, -31.95317],
])("puts no floor under a std of %d", (unit, NLPD) => {
  expect(
    uncertaintyDiagnostics([0, unit, 3 * unit], { mean: [0, 0, 0], std: [unit, unit, unit] }),
  ).toMatchObject({
    observed_coverage: 2 / 3,
    NLPD: expect.closeTo(NLPD, 5),
  });
});

it.each([
  [() => uncertaintyDiagnostics([0, 1], { mean: [0, 0], std: [1, 0] }), /std in row 1 is 0/],
  [() => uncertaintyDiagnostics([0], { mean: [0], std: [1] }, { level: 95 }), /level.*95/],
  [() => regressionMetrics([1, 2], [1]), /1 for 2 rows/],
  [() => regressionMetrics([1, Number.NaN], [1, 2]), /measured value in row 1/],
])("refuses bad input (%#)", (attempt, message) => expect(attempt).toThrow(message));
