import fc from "fast-check";
import { expect, it } from "vitest";
import { median, pick, quantile } from "../src/index.ts";

it("gives the quantiles that sorting does, with or without ties", () => {
  const values = fc.array(fc.oneof(fc.nat(3), fc.integer()), {
    minLength: 1,
    maxLength: 1500,
    size: "max",
  });
  const property = fc.property(values, fc.nat(20), (all, step) => {
    const sorted = all.toSorted((a, b) => a - b);
    const place = (step / 20) * (all.length - 1);
    const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    expect(quantile(all, step / 20)).toBe(below + (place % 1) * (above - below));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it("has no median of nothing, or beside NaN", () => {
  expect([median([]), median([1, Number.NaN, 2])]).toEqual([Number.NaN, Number.NaN]);
  expect(median([1, Infinity, Infinity])).toBe(Infinity);
});

it("picks rows in the order asked for, even as many as there are values", () => {
  const values = Float64Array.of(10, 20, 30);
  expect([...pick(values, [2, 0, 1])]).toEqual([30, 10, 20]);
  expect([...pick(values, [0, 1, 1])]).toEqual([10, 20, 20]);
  expect([...pick(values, [0, 1])]).toEqual([10, 20]);
});
