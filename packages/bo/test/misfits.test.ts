// Requests that do not suit the measurements.
import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { suggest } from "../src/index.ts";

const rows = range(12).map((i) => {
  const [a, T] = [8 * i, 60 + 7 * ((5 * i) % 12)];
  return { a, b: 100 - a, T, y: a + T, w: a / 5 + Math.sin(i) };
});
const fit = (target) => gp({ target, features: ["a", "b", "T"] }).fit(rows);
const [fitted, other] = [await fit("y"), await fit("w")];
const spaceOf = (total, lower) => ({
  mixtures: [{ ingredients: ["a", "b"], total }],
  inputs: { T: { lower, upper: lower + 80 } },
});
const ask = (space, goal = { y: "maximize" }, models = [fitted]) =>
  suggest(models, { space, goal, count: 1 });

it("refuses fractions where percentages were measured", () =>
  expect(ask(spaceOf(1, 60))).rejects.toThrow("adds up to 1, but the measured ones to 100"));

it("warns of kelvin where Celsius was measured, and only then", async () => {
  expect((await ask(spaceOf(100, 333))).warnings.join()).toContain(
    "far from the measured 60 to 137",
  );
  expect((await ask(spaceOf(100, 140))).warnings).toEqual([]);
});

it("warns of a window that nothing is likely to reach", async () => {
  const warnings = async (lower) =>
    (await ask(spaceOf(100, 60), { y: "maximize", w: { lower } }, [fitted, other])).warnings;
  expect(await warnings(500)).toEqual([expect.stringContaining("1% chance")]);
  expect(await warnings(10)).toEqual([]);
});

it("keeps to the edge of a region that always fails, however much it promises", async () => {
  const worked = range(13).map((i) => ({ x: i / 2, y: 1.5 * i }));
  const { recommendations } = await suggest(await gp({ target: "y" }).fit(worked), {
    space: { inputs: { x: { lower: 0, upper: 20 } } },
    failed: { x: [6.5, 7, 9, 14, 20] },
    goal: "maximize",
    count: 1,
  });
  expect(recommendations.objects()[0].x).toBeLessThan(6.5);
});
