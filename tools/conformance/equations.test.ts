// What equations are for: parameters with honest intervals, extrapolation, and better predictions from few rows.
import { existsSync } from "node:fs";
import { average, median, range, seededRandom } from "@matgpr/linalg";
import { equation, gp, regressionMetrics } from "matgpr";
import { describe, expect, it } from "vitest";
import { sampleOf, TEMPLATE_CASES } from "../../packages/physics/test/template-cases.ts";
import { opvStudy } from "../bench/cases/physics.ts";
import { SHARED } from "../paths.ts";

describe.each([
  ["in proportion to the value", false],
  ["constant", true],
])("from 30 rows with 5%% noise that is %s", (_, constant) => {
  it.each(TEMPLATE_CASES)(
    "$name recovers its parameters, with intervals that hold them",
    async (one) => {
      const model = gp({ target: "y", mean: equation(one.name) });
      const estimates = [];
      for (const seed of range(100))
        estimates.push(...(await model.fit(sampleOf(one, seed, { constant }))).estimates);
      for (const [name, truth] of Object.entries<number>(one.truth)) {
        const own = estimates.filter((estimate) => estimate.name === name);
        const held = own.filter(({ lower, upper }) => lower <= truth && truth <= upper);
        expect(held.length, name).toBeGreaterThanOrEqual(88);
        expect(Math.abs(median(own.map(({ value }) => value / truth)) - 1), name).toBeLessThan(
          0.15,
        );
      }
    },
  );
});

describe("Arrhenius rates with 5% noise", () => {
  const mean = equation("arrhenius_rate", { parameters: { activation_energy: 25_000 } });
  function rates(seed, prefactor, count) {
    const random = seededRandom(seed);
    return range(count).map((i) => {
      const kelvin = 300 + (300 * i) / (count - 1);
      const rate = prefactor * Math.exp(-50_000 / (8.314462618 * kelvin));
      return { temperature_k: kelvin, y: rate * (1 + 0.05 * random.normal()) };
    });
  }

  it.each([1e6, 1e-6])(
    "give the energy to 5%% from a start at half of it, for a prefactor of %d",
    async (prefactor) => {
      for (const seed of range(100)) {
        const { parameters } = await gp({ target: "y", mean }).fit(rates(seed, prefactor, 30));
        expect(Math.abs(parameters.activation_energy / 50_000 - 1)).toBeLessThan(0.05);
      }
    },
  );

  it("are predicted on the hottest third with a fifth of the plain model's error", async () => {
    const errors = [[], []];
    for (const seed of range(30)) {
      const rows = rates(seed, 1e6, 45);
      const hottest = rows.slice(30);
      for (const [k, model] of [gp({ target: "y", mean }), gp({ target: "y" })].entries()) {
        const predicted = await (await model.fit(rows.slice(0, 30))).predict(hottest);
        errors[k].push(
          regressionMetrics(
            hottest.map(({ y }) => y),
            predicted.mean,
          ).RMSE,
        );
      }
    }
    expect(average(errors[0])).toBeLessThan(average(errors[1]) / 5);
  });
});

describe.skipIf(!existsSync(SHARED))(
  "on a published table, an equation beats the plain model",
  { timeout: 300_000 },
  () => {
    it("for solar cells, from 56 rows", async () => {
      expect(await opvStudy(true)).toBeLessThan(await opvStudy(false));
    });
  },
);
