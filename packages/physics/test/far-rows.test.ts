// Knowledge and rows that lie far from the data, where one linear step cannot follow an equation.
import {
  boundedTransform,
  equation,
  gp,
  increasing,
  knownLimit,
  lowFidelity,
  observedSlopes,
  parseModel,
  robustNoise,
} from "matgpr";
import { describe, expect, it } from "vitest";
import { e, grid } from "./constraint-data.ts";

const hardening = (x) => 200 + 900 * x ** 0.35;
const x = grid(20, 0.06, 0.4);
// Bent so that the data alone favour a negative exponent, at which the equation is infinite at 0.
const y = x.map((strain, i) => (1366 - 440 * strain ** -0.236) * (1 + 0.03 * e(i)));
const inside = { x: [0.1, 0.2, 0.35] };
const model = (more) => gp({ target: "y", mean: equation("s0 + K*x^n"), ...more });

function expectNear(means, expected, share) {
  means.forEach((mean, row) => expect(Math.abs(mean / expected[row] - 1)).toBeLessThan(share));
}

describe.each([undefined, "log"])("under the transform %s", (transform) => {
  it("a far limit moves an equation's exponent past 0", async () => {
    expect((await model({ transform }).fit({ x, y })).parameters.n).toBeLessThan(0);
    const constraints = [knownLimit("x", { at: 0, value: 200, noiseStd: 4 })];
    const fitted = await model({ transform, constraints }).fit({ x, y });
    expect(Math.abs(fitted.parameters.n - 0.35)).toBeLessThan(0.08);
    const at = [0, ...inside.x];
    expectNear((await fitted.predict({ x: at })).mean, at.map(hardening), 0.06);
  });

  it("a far row does the same by conditioning, and the result is saved whole", async () => {
    const fitted = await model({ transform }).fit({ x, y });
    const updated = await fitted.condition({ x: [0.001], y: [hardening(0.001)] });
    expect(updated.parameters["noise.std"]).toBe(fitted.parameters["noise.std"]);
    const { mean } = await updated.predict(inside);
    expectNear(mean, inside.x.map(hardening), 0.06);
    expectNear((await parseModel(JSON.stringify(updated)).predict(inside)).mean, mean, 1e-9);
  });
});

it("keeps an exponent modest on six rows, with values that fit together", async () => {
  const rows = { x: [1.75, 3.05, 2.95, 1.84, 1.53, 1.44], y: [10.8, 12.5, 12, 12, 10.2, 6.5] };
  const mean = equation("a*x^n + c");
  const fitted = await gp({ target: "y", mean, transform: "nonnegative" }).fit(rows);
  const { a, n, c } = fitted.parameters;
  expect(Math.abs(n)).toBeLessThan(15);
  expectNear(
    rows.x.map((value) => a * value ** n + c),
    rows.y,
    0.25,
  );
});

it("finds a creep law whose values span five decades", async () => {
  const stress = grid(30, 20, 250);
  const rate = stress.map((s, i) => 1e-9 * Math.sinh(0.012 * s) ** 5 * (1 + 0.04 * e(i)));
  const mean = equation("A*sinh(alpha*stress)^n");
  const { parameters } = await gp({ target: "rate", mean }).fit({ stress, rate });
  expect(parameters.n).toBeCloseTo(5, 0);
});

it("leaves a power of ten free", async () => {
  const rate = x.map((value, i) => 1e-25 * value * (1 + 0.03 * e(i)));
  const { parameters } = await gp({ target: "rate", mean: equation("10^a * x") }).fit({ x, rate });
  expect(parameters.a).toBeCloseTo(-25, 1);
});

it.each([
  ["a trend", { constraints: [increasing("x")] }],
  ["a limit", { constraints: [knownLimit("x", { at: 0, value: 200 })] }],
  ["slopes", { constraints: [observedSlopes("x", { slope: "slope", noiseStd: 50 })] }],
  ["robust noise", { noise: robustNoise() }],
  ["a second target", { target: ["y", "cheap"] }],
  ["cheap values", { mean: [equation("K*x^n"), lowFidelity("cheap")] }],
])("conditions an equation beside %s", async (_, more) => {
  const rowAt = (value, i) => ({
    x: value,
    y: hardening(value) * (1 + 0.01 * e(i)),
    cheap: 0.5 * hardening(value) * (1 + 0.01 * e(i + 7)),
    slope: 315 * value ** -0.65,
  });
  const fitted = await model({ features: ["x"], ...more }).fit(x.map(rowAt));
  const updated = await fitted.condition([0.6, 0.9].map(rowAt));
  const at = [0.2, 0.75];
  const meansOf = async (own) => (await own.predict(at.map(rowAt), { target: "y" })).mean;
  expectNear(await meansOf(updated), at.map(hardening), 0.03);
  expectNear(await meansOf(parseModel(JSON.stringify(updated))), await meansOf(updated), 1e-8);
});

it.each([undefined, 20])(
  "keeps an interval's width where an equation passes 0, with the upper bound %s",
  async (upper) => {
    const doses = grid(16, 0, 8);
    const left = doses.map((value, i) => (value < 5 ? 10 - 2 * value + 0.3 * Math.sin(i * i) : 0));
    const transform = upper ? boundedTransform({ lower: 0, upper }) : "nonnegative";
    const fitted = await gp({ target: "y", transform, mean: equation("a + b*x") }).fit({
      x: doses,
      y: left,
    });
    expect(fitted.parameters.b).toBeCloseTo(-2, 1);
    const { lower, upper: ends } = await fitted.predict({ x: [6, 20] });
    expect([...lower]).toEqual([0, 0]);
    for (const end of ends) expect(end).toEqual(expect.closeTo(0.3, 0.4));
    expect(Math.min(...ends)).toBeGreaterThan(0.1);
  },
);
