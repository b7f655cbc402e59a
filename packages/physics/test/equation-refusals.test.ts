import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { otherScale } from "../src/equations/kelvin.ts";
import { nearMiss } from "../src/equations/near-miss.ts";
import { equation } from "../src/index.ts";

const table = (columns) => ({ ...columns, y: [5, 4, 3.5, 3.2] });
const fit = async (source, columns, options?) =>
  gp({ target: "y", mean: equation(source, options) }).fit(table(columns));
const refusal = (fields, text) => ({ ...fields, message: expect.stringContaining(text) });
const x = [1, 2, 3, 4];

describe("a row that an equation cannot take", () => {
  it.each([
    ["arrhenius_rate", "temperature_k", [300, 310, -20, 330], -20],
    ["hall_petch", "grain_size", [1, 2, 0, 4], 0],
    ["rule_of_mixtures", "volume_fraction", [0, 0.5, 70, 1], 70],
  ])("is named by %s, at fit and at predict", async (template, input, values, wrong) => {
    const expected = refusal({ row: 2, column: "u", code: "outside-domain" }, `${input} must be`);
    const options = { inputs: { [input]: "u" } };
    await expect(fit(template, { u: values }, options)).rejects.toMatchObject(expected);
    const fitted = await fit(template, { u: values.with(2, (values[1] + values[3]) / 2) }, options);
    await expect(fitted.predict({ u: [values[0], values[1], wrong] })).rejects.toMatchObject(
      expected,
    );
  });

  it.each(["a*sqrt(x)", ({ x: value }, { a }) => a * Math.sqrt(value)])(
    "is named where %s is not finite",
    async (source) => {
      const expected = refusal({ row: 1, column: "x", code: "not-finite" }, "x = -1");
      await expect(fit(source, { x: [1, -1, 3, 4] })).rejects.toMatchObject(expected);
      await expect((await fit(source, { x })).predict({ x: [1, -1] })).rejects.toMatchObject(
        expected,
      );
    },
  );

  it("is named where an input is not finite", async () => {
    await expect(fit("a*u", { x }, { inputs: { u: "1/(x - 3)" } })).rejects.toMatchObject(
      refusal({ row: 2 }, "the input u"),
    );
  });

  it("is named past a template's pole", async () => {
    const parameters = { vogel_temperature: { fixed: 200 } };
    const fitted = await fit("vft", { temperature_k: [300, 320, 340, 360] }, { parameters });
    await expect(fitted.predict({ temperature_k: [150] })).rejects.toThrow(
      "temperature_k - vogel_temperature is above 0",
    );
  });
});

describe("a name that is nearly a column's", () => {
  it.each([
    ["temperature", "Temperature"],
    ["temprature", "temperature"],
    ["tiem", "time"],
    ["temp", "temperature"],
    ["grainsize", "grain_size"],
    ["grain_size", "grain size (µm)"],
    ["temperature", "temperature_K"],
    ["T", "T_K"],
    ["T", "T (K)"],
    ["d", "d_um"],
    ["t", "T"],
  ])("%s is reported beside %s, unless it is declared", async (name, column) => {
    const [text, columns] = [`a*x + ${name}`, { x, [column]: [2, 1, 4, 3] }];
    await expect(fit(text, columns)).rejects.toThrow(
      `character 7: ${name} is not a column. Did you mean "${column}"?`,
    );
    expect((await fit(text, columns, { parameters: { [name]: 1 } })).parameters).toHaveProperty(
      name,
    );
  });

  it.each([
    "a",
    "b",
    "c",
    "k",
    "n",
    "A",
    "E",
    "Ea",
    "T0",
    "t0",
    "Tg",
    "time0",
    "k_time",
    "sigma0",
    "offset",
  ])("%s is learned without a word", (name) => {
    const columns = ["T", "t", "B", "C", "K", "N", "Eg", "E_bind", "a_site", "time", "sigma"];
    expect(nearMiss(name, columns, ["T", "time"])).toBeUndefined();
  });

  it.each([
    ["A*exp(-Ea/RT)", "None of the equation's names (A, Ea, RT) is a column"],
    ["arhenius", "neither a template nor a column"],
    ["a*x/kb", "written kB"],
    ["a*e^x", "exp(x)"],
    ["a*x + x²", "powers with ^"],
    ['a*"z"', 'no column "z"'],
  ])("%s is refused", (text, cause) => expect(fit(text, { x })).rejects.toThrow(cause));

  it("is the column if it is a constant's too", async () => {
    const rows = { R: x, y: x.map((value) => 3 * value) };
    expect((await gp({ target: "y", mean: equation("a*R") }).fit(rows)).parameters.a).toBeCloseTo(
      3,
      5,
    );
  });
});

describe("temperature", () => {
  const values = [20, 40, 60, 80];

  it.each([
    "T (°C)",
    "T_C",
    "temp_celsius",
    "T degC",
    "Test temperature ($^\\circ$C)",
    "T/℃",
    "TempC",
    "T [C]",
    "T (°F)",
    "temp_f",
  ])("headed %s is refused as kelvin", async (column) => {
    const expected = refusal({ code: "wrong-unit", column }, "needs kelvin");
    const columns = { [column]: values };
    await expect(
      fit("arrhenius", columns, { inputs: { temperature_k: column } }),
    ).rejects.toMatchObject(expected);
    await expect(fit(`A*exp(-Ea/(R*"${column}"))`, columns)).rejects.toMatchObject(expected);
    await expect(fit("A*exp(-Ea/kB/T)", columns, { inputs: { T: column } })).rejects.toMatchObject(
      expected,
    );
    expect((await fit(`a + b*"${column}"`, columns)).rows).toBe(4);
  });

  it.each(["T", "T_K", "Tc", "temperature", "T (K)", "T_calc", "degree of cure"])(
    "headed %s is taken as it is",
    (column) => {
      expect(otherScale(column)).toBeUndefined();
    },
  );

  it("is asked for in the words that would work", async () => {
    await expect(fit("arrhenius", { T_C: values })).rejects.toThrow(
      "--input temperature_k='T_C + 273.15'",
    );
    await expect(fit("arrhenius", { T: values })).rejects.toThrow('inputs: { temperature_k: "T" }');
  });

  it("is refused in Celsius as the target of the Fox equation", async () => {
    const model = gp({ target: "Tg (°C)", mean: equation("fox") });
    await expect(
      model.fit({ weight_fraction: [0, 0.5, 1], "Tg (°C)": [20, 50, 100] }),
    ).rejects.toThrow("gives kelvin");
  });
});

describe("an equation's options", () => {
  it.each([
    ["a*x", { parameters: { b: 1 } }, "no parameter b"],
    ["a*x", { positive: ["b"] }, "no parameter b"],
    [
      "arrhenius",
      { inputs: { temperature: "T" } },
      "no input temperature. Correct the name, to one of: temperature_k",
    ],
    ["arrhenius", { parameters: { prefactor: -1 } }, "is positive"],
    ["a*x", { parameters: { a: { lower: 2, upper: 1 } } }, "lower ≤ start ≤ upper"],
    ["a*x", { parameters: { a: { prior: { spread: 1 } } } }, "needs a median"],
    ["a*x", { start: 1 }, "start"],
    [({ x: value }, { a }) => a * value, { parameters: { zeta: 1 } }, "no parameter zeta"],
    [() => [1], {}, "must return a number"],
  ])("%s with %j is refused at once", (source, options, cause) => {
    expect(() => equation(source as string, options)).toThrow(cause);
  });

  it("cannot share a parameter with another equation, or have too many", async () => {
    const mean = [equation("a*x"), equation("a*x^2")];
    await expect(gp({ target: "y", mean }).fit(table({ x }))).rejects.toThrow(
      "each have a parameter a",
    );
    await expect(
      fit(
        range(65)
          .map((k) => `a${k}*x^${k}`)
          .join("+"),
        { x },
      ),
    ).rejects.toThrow("64 parameters at most");
  });
});

describe("a name that is open to two readings", () => {
  it.each([
    ["A*exp(-E/T_C)", { T_C: x }, "needs kelvin"],
    ["A*exp(-E/(R*T))", { R: x, T: x }, "both a column and the gas constant"],
    ["a*x + K*MW^0.5", { x, Mw: x }, 'Did you mean "Mw"'],
  ])("stops %s", (source, columns, text) => expect(fit(source, columns)).rejects.toThrow(text));

  it.each([
    ["A*exp(-T_C/T0)", { T_C: x }, "T0"],
    ['A*exp(-E/(gas_constant*T)) + b*"R"', { R: [2, 1, 4, 3], T: x }, "b"],
    ["s*x^t", { x }, "t"],
  ])("lets %s pass", async (source, columns, learned) =>
    expect((await fit(source, columns)).parameters[learned]).toBeTypeOf("number"),
  );
});

it("refuses to fix a positive parameter below 0", () =>
  expect(() => equation("b*x", { positive: ["b"], parameters: { b: { fixed: -1 } } })).toThrow(
    "is positive",
  ));
