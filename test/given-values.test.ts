// A constraint along a column, beside a cheap value or a baseline that changes along it too.
import { range } from "@matgpr/linalg";
import {
  constantMean,
  gp,
  increasing,
  knownLimit,
  lowFidelity,
  observedSlopes,
  physicsResidual,
} from "matgpr";
import { describe, expect, it } from "vitest";
import { optionsOf, PLAIN, poolOf, tableOf } from "./choices.ts";

// The cheap value is three times too steep, so the correction falls while the target rises.
const rowAt = (x) => ({ x, cheap: 3 * x + 0.3 * Math.sin(5 * x), y: 1 + x });
const rows = range(12).map((i) => ({
  ...rowAt(0.5 + i / 8),
  y: 1.5 + i / 8 + 0.07 * Math.sin(i * i),
}));
const between = range(40).map((i) => rowAt(0.5 + i / 29));

describe.each([
  ["a baseline", [physicsResidual("cheap"), constantMean()]],
  ["a cheap value", lowFidelity("cheap")],
])("%s", (_, mean) => {
  async function errorWith(...constraints) {
    const predicted = await (await gp({ target: "y", mean, constraints }).fit(rows)).predict(
      between,
    );
    return Math.hypot(...between.map(({ y }, i) => predicted.mean[i] - y));
  }

  it("loses nothing by a true trend or limit", async () => {
    const plain = await errorWith();
    expect(await errorWith(increasing("x"))).toBeLessThan(1.05 * plain);
    expect(await errorWith(knownLimit("x", { at: 0.4, value: 1.4 }))).toBeLessThan(1.1 * plain);
  });

  it("gains by true slopes", async () =>
    expect(await errorWith(observedSlopes("x", { slope: 1, noiseStd: 0.05 }))).toBeLessThan(
      (await errorWith()) / 2,
    ));
});

it("fits an equation to a correction that is one outlier", async () => {
  const choice = {
    ...PLAIN,
    features: "polymer",
    mean: "template",
    fidelity: "cheap values with gaps",
    rows: "an outlier",
  };
  const fitted = await gp(optionsOf(choice)).fit(tableOf(choice, 28));
  expect((await fitted.predict(poolOf())).std.every(Number.isFinite)).toBe(true);
});

it("is not wrecked by a trend that it cannot keep", async () => {
  const choice = {
    features: "formula",
    kernel: "coregional",
    mean: "output",
    transform: "log",
    noise: "known",
    constraint: "trend",
    tasks: "one",
    fidelity: "cheap values with gaps",
    rows: "an outlier",
    inducing: "some",
  };
  const fitted = await gp(optionsOf(choice)).fit(tableOf(choice, 76));
  expect(Math.max(...(await fitted.predict(poolOf())).quantile(0.5))).toBeLessThan(1e3);
});
