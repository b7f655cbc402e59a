import { gp } from "@matgpr/gp-core";
import { range, seededRandom, standardDeviation } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  describeEquationTemplate,
  equation,
  listEquationTemplates,
  rankTemplates,
  searchEquationTemplates,
  summarizeEquationTemplates,
} from "../src/index.ts";
import { HARD_EQUATIONS } from "./hard-equations.ts";
import { sampleOf, TEMPLATE_CASES } from "./template-cases.ts";

describe("starts from the data", () => {
  it.each(TEMPLATE_CASES)("$name recovers its parameters from nearly exact rows", async (one) => {
    const fitted = await gp({ target: "y", mean: equation(one.name) }).fit(
      sampleOf(one, 0, { share: 1e-5 }),
    );
    expect(fitted.estimates.map(({ name }) => name).sort()).toEqual(Object.keys(one.truth).sort());
    for (const [name, truth] of Object.entries<number>(one.truth))
      expect(fitted.parameters[name] / truth).toBeCloseTo(1, 2);
  });

  it.each(HARD_EQUATIONS)(
    "%s finds its curve without the kernel's help",
    async (text, low, high, curve) => {
      const random = seededRandom(3);
      const rows = range(30).map((i) => {
        const [x, t] = [low + ((high - low) * i) / 29, 1 + 999 * random.uniform()];
        return { x, t, y: curve(x, t) * (1 + 1e-5 * random.normal()) };
      });
      const { fit } = await gp({ target: "y", mean: equation(text) }).fit(rows);
      expect(fit.outputs[0].residualScale / standardDeviation(rows.map(({ y }) => y))).toBeLessThan(
        3e-3,
      );
    },
  );
});

describe("the catalogue", () => {
  const names = (search) => searchEquationTemplates(search).map(({ name }) => name);

  it("has thirteen templates, each with every name in its expression described", () => {
    expect(listEquationTemplates().sort()).toEqual(TEMPLATE_CASES.map(({ name }) => name).sort());
    for (const { name, expression, inputs, parameters, aliases } of searchEquationTemplates()) {
      const used = new Set(expression.match(/\b(?!exp\b|sqrt\b)[a-z]\w+/g));
      expect(new Set([...inputs, ...parameters].map((one) => one.name))).toEqual(used);
      for (const alias of aliases) expect(describeEquationTemplate(alias).name).toBe(name);
    }
  });

  it("is searched by words, tags and inputs", () => {
    expect(names("transport")).toContain("arrhenius_rate");
    expect(names("Hall-Petch")).toEqual(["hall_petch"]);
    expect(names({ tag: "oxidation", inputs: ["temperature_k"] })).toEqual([
      "arrhenius_linear_growth",
    ]);
    expect(summarizeEquationTemplates("vegard").objects()).toMatchObject([
      { inputs: "mole_fraction" },
    ]);
    expect(() => describeEquationTemplate("ohm")).toThrow("Choose from arrhenius_rate");
  });
});

describe("rankTemplates", () => {
  const model = gp({ target: "y" });
  const rows = sampleOf(TEMPLATE_CASES[1], 0, { share: 0.005 }).map(
    ({ temperature_k, time, y }) => ({
      "T (°C)": temperature_k - 273.15,
      hours: time,
      y,
    }),
  );

  it("puts the true law first, and says why others were skipped", async () => {
    const ranking = (await rankTemplates(model, rows, { folds: 3 })).objects();
    const rowOf = (name) => ranking.find(({ template }) => template === name);
    expect(ranking[0]).toMatchObject({
      rank: 1,
      template: "arrhenius_sqrt_time",
      inputs: 'temperature_k="T (°C)" + 273.15; time=hours',
    });
    expect(ranking[0].RMSE).toBeLessThan(rowOf("plain").RMSE / 2);
    expect(rowOf("fox")).toMatchObject({
      rank: null,
      skipped: expect.stringContaining("weight_fraction"),
    });
  });

  it("takes a mapping, and refuses a wrong one", async () => {
    const options = { templates: ["hall_petch"], inputs: { grain_size: "hours - 50" } };
    const [, skipped] = (await rankTemplates(model, rows, options)).objects();
    expect(skipped.skipped).toContain("grain_size must be above 0");
    await expect(rankTemplates(model, rows, { inputs: { grain: "hours" } })).rejects.toThrow(
      "No template has an input grain",
    );
    await expect(rankTemplates(model, rows, { inputs: { time: "days" } })).rejects.toThrow(
      'no column "days"',
    );
  });
});
