import { normalCdf, normalQuantile } from "@matgpr/gp-core";
import { range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { accuracyOf } from "../src/held-out.ts";
import { judgeAccuracy, judgeAgainst } from "../src/verdict/accuracy.ts";
import { judgeCalibration } from "../src/verdict/calibration.ts";
import { errorRatio, shareInterval } from "../src/verdict/intervals.ts";

const byRow = (row) => row.sample_position;
const random = seededRandom(5);

/** Predictions that miss by these errors. */
function missingBy(errors) {
  const rows = errors.map((error, row) => ({
    sample_position: row,
    y_true: 100 * row,
    y_pred: 100 * row + error,
  }));
  return { rows, scores: accuracyOf(rows) };
}
const normal = (count, std) => missingBy(range(count).map(() => std * random.normal()));
const shareOf = (trials, happens) => range(trials).filter(happens).length / trials;

describe("intervals", () => {
  // SciPy: binomtest(k, n).proportion_ci(method="wilsoncc")
  it.each([
    [10, 12, 0.50881419301, 0.97059089078],
    [12, 12, 0.69874596092, 1.0],
    [0, 5, 0.0, 0.53705601747],
    [950, 1000, 0.93412516764, 0.9623045356],
  ])("puts %i of %i between %f and %f", (inside, count, lower, upper) => {
    expect(shareInterval(inside / count, count)).toMatchObject({
      lower: expect.closeTo(lower, 9),
      upper: expect.closeTo(upper, 9),
    });
  });

  it.each([12, 200])(
    "holds the true ratio of errors about 95 times in 100, with %i rows",
    (count) => {
      const held = shareOf(1000, () => {
        const { lower, upper } = errorRatio(normal(count, 1).rows, normal(count, 2).rows, byRow);
        return lower < 0.5 && 0.5 < upper;
      });
      expect(held).toBeGreaterThan(0.92);
      expect(held).toBeLessThan(0.975);
    },
  );

  it("stays sure of a small ratio when one row holds nearly all of the error", () => {
    const own = missingBy(range(500).map((row) => (row === 7 ? 4 : 0.001)));
    const { value, upper } = errorRatio(own.rows, normal(500, 1).rows, byRow);
    expect(value).toBeCloseTo(4 / Math.sqrt(500), 1);
    expect(upper).toBeLessThan(0.6);
  });

  it("gains no confidence from repeats of the same rows", () => {
    const [own, other] = [normal(20, 1).rows, normal(20, 2).rows];
    const thrice = errorRatio([...own, ...own, ...own], [...other, ...other, ...other], byRow);
    expect(thrice.upper).toBeCloseTo(errorRatio(own, other, byRow).upper, 12);
  });
});

describe("accuracy", () => {
  /** Errors of these two sizes in turn, against a constant's of 1. */
  const answer = (count, small, large) =>
    judgeAccuracy(
      missingBy(range(count).map((row) => (row % 2 ? small : large))),
      missingBy(range(count).map(() => 1)),
      byRow,
    ).answer;

  it.each([
    [400, 0.1, 0.9, "Far better than a constant"],
    [30, 0.1, 0.9, "Better than a constant, but perhaps rough"],
    [4, 0.1, 0.9, "Not shown to beat a constant"],
    [400, 0.8, 0.9, "Better than a constant, but rough"],
    [4000, 0.97, 0.98, "No better than a constant"],
  ])("of %i rows with errors of %f and %f is: %s", (count, small, large, expected) =>
    expect(answer(count, small, large)).toBe(expected),
  );

  it("warns of a rival only if it does better", () => {
    const grade = (std) => judgeAgainst(normal(2000, 1), normal(2000, std), byRow, "", "it").grade;
    expect([2, 1, 0.5].map(grade)).toEqual(["good", "neutral", "caution"]);
  });
});

describe("calibration", () => {
  const finding = (count, inside, half, level = 0.95) =>
    judgeCalibration(
      {
        scores: { confidence_level: level, observed_coverage: inside },
        calibration: [{ expected_coverage: 0.5, observed_coverage: half }],
      },
      count,
    );
  const judge = (...args) => finding(...args).answer;

  it.each([0.95, 0.68])("tells how normal intervals at %f are off", (level) => {
    const covered = (at, width) => 2 * normalCdf(width * normalQuantile(0.5 + at / 2)) - 1;
    const answer = (width) => judge(1000, covered(level, width), covered(0.5, width), level);
    expect([0.5, 0.85, 1, 1.05, 1.5].map(answer)).toEqual([
      "Far too narrow",
      "Too narrow",
      "About the right width",
      "About the right width",
      "Too wide",
    ]);
  });

  it("allows for few rows", () => {
    expect(judge(12, 10 / 12, 0.5)).toBe("Too few to tell");
    expect(judge(12, 1, 0.5)).toBe("Too few to tell");
    expect(judge(120, 10 / 12, 0.5)).toBe("Far too narrow");
    expect(judge(12, 6 / 12, 0.2)).toBe("Far too narrow");
    expect(judge(12, 1, 1)).toBe("Too wide");
  });

  it("does not take long tails for wide intervals", () =>
    expect(judge(1000, 0.945, 0.7)).toBe("Right at 95%, but wide for most rows"));

  it("warns of very long tails", () =>
    expect([0.7, 0.85].map((half) => finding(1000, 0.95, half).grade)).toEqual([
      "neutral",
      "caution",
    ]));

  it.each([10, 40, 300])("seldom faults honest intervals on %i rows", (count) => {
    const faulted = shareOf(1000, () => {
      const draws = range(count).map(() => random.uniform());
      const [inside, half] = [0.95, 0.5].map((level) =>
        shareOf(count, (row) => draws[row] < level),
      );
      return /narrow|Too wide/.test(judge(count, inside, half));
    });
    expect(faulted).toBeLessThan(0.05);
  });
});
