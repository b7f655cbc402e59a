import { gp, knownNoise, learnedNoise, modelFromJson, parseModel } from "@matgpr/gp-core";
import { average, range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { equation, heteroscedasticNoise, physicsParts, robustNoise } from "../src/index.ts";

const truth = (x) => Math.sin(6 * x);
const ramp = (x) => 0.05 + 0.45 * x;
const reloaded = (fitted) => parseModel(JSON.stringify(fitted), { parts: physicsParts() });
const doubted = (fitted) => fitted.outliers.map(({ row }) => row).sort((a, b) => a - b);

function draw(rows, stdAt, seed) {
  const { uniform, normal } = seededRandom(seed);
  const x = range(rows).map(uniform);
  return { x, y: x.map((value) => truth(value) + stdAt(value) * normal()) };
}

/** The first rows are off by `size` or more, up and down in turn. */
const spoil = ({ x, y }, count, size) => ({
  x,
  y: y.map((value, row) => value + (row < count ? (-1) ** row * size * (1 + row / count) : 0)),
});

async function errorOf(fitted) {
  const x = range(50).map((i) => (i + 0.5) / 50);
  const { mean } = await fitted.predict({ x });
  return Math.sqrt(average(x.map((value, i) => (mean[i] - truth(value)) ** 2)));
}

describe("heteroscedastic noise", () => {
  const model = gp({ target: "y", noise: heteroscedasticNoise() });

  it("finds a tenfold ramp, and covers both its halves", async () => {
    const found = { quiet: [], loud: [], low: [], high: [] };
    for (const seed of range(5)) {
      const fitted = await model.fit(draw(200, ramp, seed));
      const { x, y } = draw(2000, ramp, 100 + seed);
      const { lower, upper } = await fitted.predict({ x });
      x.forEach((at, i) =>
        found[at < 0.5 ? "quiet" : "loud"].push(Number(lower[i] <= y[i] && y[i] <= upper[i])),
      );
      const { noiseStd } = await fitted.predict({ x: [0.1, 0.9] });
      found.low.push(noiseStd[0]);
      found.high.push(noiseStd[1]);
    }
    const ranges = {
      quiet: [0.92, 0.98],
      loud: [0.92, 0.98],
      low: [0.06, 0.16],
      high: [0.36, 0.55],
    };
    for (const [name, [least, most]] of Object.entries(ranges)) {
      expect(average(found[name]), name).toBeGreaterThan(least);
      expect(average(found[name]), name).toBeLessThan(most);
    }
  });

  it("is the plain model where the noise is constant", async () => {
    const table = draw(100, () => 0.2, 1);
    expect((await model.fit(table)).parameters).toEqual(
      (await gp({ target: "y", noise: learnedNoise() }).fit(table)).parameters,
    );
  });

  it("does not depend on units, and is saved with its kernel", async () => {
    const { x, y } = draw(80, ramp, 2);
    const own = modelFromJson(
      { target: "y", noise: { kind: "heteroscedastic", kernel: "rbf" } },
      physicsParts(),
    );
    const first = (await (await own.fit({ x, y })).predict({ x: [0.1, 0.9] })).noiseStd;
    const scaled = reloaded(
      await own.fit({ x: x.map((at) => 1e3 * at), y: y.map((value) => 1e-9 * value) }),
    );
    const second = (await scaled.predict({ x: [100, 900] })).noiseStd;
    expect(first[1] / first[0]).toBeGreaterThan(2);
    for (const row of [0, 1]) expect((1e9 * second[row]) / first[row]).toBeCloseTo(1, 3);
  });

  it("starts from noise in proportion to an equation that spans decades", async () => {
    const { normal } = seededRandom(1);
    const T = range(80).map((i) => 300 + 4 * i);
    const y = T.map(
      (kelvin, i) => 1e6 * Math.exp(-6000 / kelvin + (i < 40 ? 0.02 : 0.15) * normal()),
    );
    const mean = equation("arrhenius", { inputs: { temperature_k: "T" } });
    const prediction = await reloaded(await model.with({ mean }).fit({ T, y })).predict({
      T: [380, 560],
    });
    const [quiet, loud] = prediction.noiseStd.map((std, row) => std / prediction.mean[row]);
    expect(quiet).toBeLessThan(0.05);
    expect(Math.abs(loud - 0.15)).toBeLessThan(0.06);
  });

  it("learns only what known noise leaves", async () => {
    const table = draw(200, (x) => Math.hypot(0.2, x * x), 3);
    const noise = [knownNoise("s"), heteroscedasticNoise()];
    const fitted = await gp({ target: "y", noise }).fit({ ...table, s: table.x.map(() => 0.2) });
    const { noiseStd } = await fitted.predict({ x: [0.1, 0.9], s: [0, 0] });
    expect(noiseStd[0]).toBeLessThan(0.15);
    expect(Math.abs(noiseStd[1] - 0.81)).toBeLessThan(0.2);
  });

  it("has a shape for each target, under a transform too", async () => {
    const { x, y } = draw(100, ramp, 4);
    const { normal } = seededRandom(5);
    const z = x.map((at) => Math.exp(at + ramp(1 - at) * normal()));
    const fitted = reloaded(
      await model.with({ target: ["y", "z"], transform: { z: "log" } }).fit({ x, y, z }),
    );
    for (const [target, ends] of [
      ["y", [0.1, 0.9]],
      ["z", [0.9, 0.1]],
    ]) {
      const [{ noiseVariance }] = (await fitted.predict({ x: ends }, { target })).components;
      expect(noiseVariance[1] / noiseVariance[0]).toBeGreaterThan(6);
    }
  });
});

describe("robust noise", () => {
  const model = gp({ target: "y", noise: robustNoise() });

  it.each([
    [20, 1, 1],
    [40, 2, 1000],
    [60, 9, 1],
  ])("among %d rows, names the %d that are off by %d", async (rows, count, size) => {
    const clean = draw(rows, () => 0.05, 7);
    const fitted = reloaded(await model.fit(spoil(clean, count, size)));
    const without = await gp({ target: "y" }).fit({
      x: clean.x.slice(count),
      y: clean.y.slice(count),
    });
    expect(doubted(fitted)).toEqual(range(count));
    expect(fitted.warnings.join()).toMatch(/disagree .*row 0/);
    expect(await errorOf(fitted)).toBeLessThan(1.2 * (await errorOf(without)));
  });

  it("sees through two that hide each other", async () => {
    const x = range(30).map((i) => i / 29);
    const y = x.map((at, i) => truth(at) + 0.05 * Math.sin(i * i) + (i === 14 || i === 15));
    expect(doubted(await model.fit({ x, y }))).toEqual([14, 15]);
  });

  it("nearly always doubts nobody in clean data", async () => {
    let alarms = 0;
    for (const seed of range(40))
      alarms += Math.sign((await model.fit(draw(10 + seed, () => 0.1, seed))).outliers.length);
    expect(alarms).toBeLessThanOrEqual(2);
  });

  it("judges each row by its own known noise", async () => {
    const table = spoil(
      draw(40, () => 0.05, 8),
      2,
      1,
    );
    const s = table.x.map((_, row) => (row === 0 ? 1 : 0.05));
    for (const noise of [robustNoise(knownNoise("s")), [knownNoise("s"), robustNoise()]])
      expect(doubted(await model.with({ noise }).fit({ ...table, s }))).toEqual([1]);
  });

  it.each([
    ["around", robustNoise(heteroscedasticNoise())],
    ["beside", [heteroscedasticNoise(), robustNoise()]],
  ])("tells outliers from loud rows, %s heteroscedastic noise", async (_, noise) => {
    const fitted = reloaded(await model.with({ noise }).fit(spoil(draw(150, ramp, 9), 6, 4)));
    const { noiseStd } = await fitted.predict({ x: [0.1, 0.9] });
    expect(doubted(fitted)).toEqual(range(6));
    expect(noiseStd[0]).toBeLessThan(0.16);
    expect(Math.abs(noiseStd[1] - ramp(0.9))).toBeLessThan(0.15);
  });
});
