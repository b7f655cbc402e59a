import { range, seededRandom } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { gapBetween } from "../src/validation/gap.ts";

const design = { testToTrain: 1 / 4, level: 0.95, arePositive: true };
/** Fifteen folds' errors with this mean, of which a few are far above the rest. */
const errors = (mean, { normal }) => range(15).map(() => mean * Math.exp(normal() - 0.5));

it("tells RMSE 0.0009 from 0.03 though the larger scatters widely, whichever comes first", () => {
  const random = seededRandom(1);
  const [small, large] = [errors(0.0009, random), errors(0.03, random)];
  expect(gapBetween(large, small, { ...design, arePositive: false }).lower).toBeLessThan(0);
  const { difference, lower, upper } = gapBetween(large, small, design);
  expect([0 < lower, lower < difference, difference < upper]).toEqual([true, true, true]);
  expect(gapBetween(small, large, design)).toEqual({
    difference: expect.closeTo(-difference, 12),
    lower: expect.closeTo(-upper, 12),
    upper: expect.closeTo(-lower, 12),
  });
});

it("holds the true difference at least as often as it says", () => {
  const random = seededRandom(2);
  for (const mean of [1, 3, 30]) {
    const gaps = range(300).map(() => gapBetween(errors(mean, random), errors(1, random), design));
    const misses = gaps.filter(({ lower, upper }) => lower > mean - 1 || upper < mean - 1);
    expect(misses.length).toBeLessThanOrEqual(15);
  }
});

it("gives no verdict for one bad fold, or for errors of 0", () => {
  const ones = range(15).map(() => 1);
  expect(gapBetween(ones.with(0, 100), ones, design).lower).toBeLessThan(0);
  expect(gapBetween([0, 1, 0], [0, 0, 0], design).lower).toBeLessThan(0);
});
