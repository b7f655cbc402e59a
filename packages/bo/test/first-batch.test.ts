import { median, range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { cartesianGrid, firstBatch } from "../src/index.ts";

const unit = { lower: 0, upper: 1 };
const rowsOf = async (options) => (await firstBatch(options)).recommendations.objects();
const leastDistance = (points) =>
  Math.min(
    ...points.flatMap((a, i) =>
      points.slice(0, i).map((b) => Math.hypot(...a.map((own, axis) => own - b[axis]))),
    ),
  );
const widestGap = (values) =>
  Math.max(
    ...[...values, 1]
      .sort((a, b) => a - b)
      .map((value, place, all) => value - (all[place - 1] ?? 0)),
  );

describe("in a space", () => {
  it.each([
    [2, 10],
    [6, 12],
  ])(
    "of %i inputs, %i rows lie further apart than 90 of 100 Latin hypercubes",
    async (inputs, count) => {
      const space = { inputs: Object.fromEntries(range(inputs).map((axis) => [`x${axis}`, unit])) };
      const points = (await rowsOf({ space, count })).map(Object.values);
      const { shuffle, uniform } = seededRandom(1);
      const rivals = range(100).map(() => {
        const columns = range(inputs).map(() => shuffle(range(count)));
        return leastDistance(
          range(count).map((row) => columns.map((column) => (column[row] + uniform()) / count)),
        );
      });
      expect(leastDistance(points)).toBeGreaterThan(rivals.sort((a, b) => a - b)[90]);
      const gaps = range(inputs).map((axis) => widestGap(points.map((point) => point[axis])));
      expect(median(gaps)).toBeLessThan(2.5 / count);
    },
  );

  it("uses every label equally, and every decade", async () => {
    const inputs = {
      solvent: ["water", "dmf", "thf"],
      dose: { lower: 1e-4, upper: 1, log: true },
      x: unit,
    };
    const rows = await rowsOf({ space: { inputs }, count: 9 });
    for (const level of inputs.solvent)
      expect(rows.filter(({ solvent }) => solvent === level)).toHaveLength(3);
    expect(widestGap(rows.map(({ dose }) => 1 + Math.log10(dose) / 4))).toBeLessThan(0.25);
  });

  it("fills the gap that known rows leave", async () => {
    const known = { measured: { x: [0, 0.1, 0.2] }, pending: { x: [1] }, failed: { x: [0.8] } };
    const [{ x }] = await rowsOf({ space: { inputs: { x: unit } }, count: 1, ...known });
    expect(x).toBeCloseTo(0.5, 1);
  });

  it("spreads over what many known rows leave, and does not huddle at its far end", async () => {
    const measured = cartesianGrid({
      x: range(10).map((i) => i / 20),
      y: range(11).map((i) => i / 10),
    });
    const rows = await rowsOf({ space: { inputs: { x: unit, y: unit } }, measured });
    expect(Math.min(...rows.map(({ x }) => x))).toBeGreaterThan(0.6);
    expect(leastDistance(rows.map(Object.values))).toBeGreaterThan(0.15);
  });

  it("knows a mixture by its formula, and says when it runs out", async () => {
    const space = { mixtures: [{ ingredients: ["Al", "Ni"], step: 0.5, formula: "formula" }] };
    const { recommendations, warnings } = await firstBatch({
      space,
      measured: { formula: ["NiAl", "Al", "NiO"] },
    });
    expect(recommendations.objects()).toEqual([{ formula: "Ni1", Al: 0, Ni: 1 }]);
    expect(warnings).toEqual([expect.stringMatching(/1 of the 5.*2 measured/)]);
  });

  it("refuses known rows that it cannot place", async () => {
    const space = { inputs: { x: unit } };
    await expect(firstBatch({ space, pending: { z: [1] } })).rejects.toThrow(/no column "x"/);
    await expect(firstBatch({ space, pending: { x: ["hot"] } })).rejects.toThrow(/"x", row 0/);
  });

  it("changes with the seed alone", async () => {
    const space = { inputs: { x: unit, y: unit } };
    expect(await rowsOf({ space })).toEqual(await rowsOf({ space }));
    expect(await rowsOf({ space })).not.toEqual(await rowsOf({ space, seed: 1 }));
  });
});

describe("in a pool", () => {
  it("takes a row from each cluster, however large or in whatever units", async () => {
    const { normal } = seededRandom(2);
    const candidates = [200, 20, 3, 3].flatMap((size, cluster) =>
      range(size).map(() => ({
        a: 1e6 * ((cluster % 2) + 0.01 * normal()),
        b: 1e-6 * ((cluster >> 1) + 0.01 * normal()),
        cluster,
      })),
    );
    const rows = await rowsOf({ candidates, features: ["a", "b"], count: 4 });
    expect(rows.map(({ cluster }) => cluster).sort()).toEqual([0, 1, 2, 3]);
  });

  it("uses every level of every factor", async () => {
    const factors = { t: [20, 40, 60, 80], p: [1, 2, 3, 4], base: ["a", "b", "c", "d"] };
    const { recommendations, columns } = await firstBatch({
      candidates: cartesianGrid(factors),
      count: 8,
    });
    expect(columns).toEqual(["t", "p", "base"]);
    for (const name of columns) expect(new Set(recommendations.array(name)).size, name).toBe(4);
  });

  it("leaves out known rows, twins and what a rule forbids", async () => {
    const candidates = { x: [0.1 + 0.2, 1, 2, 2, 9], price: [1, 2, 3, 4, 5] };
    const options = {
      candidates,
      measured: { x: [0.3] },
      constraints: [{ column: "x", upper: 5 }],
    };
    const { indices, warnings } = await firstBatch(options);
    expect(indices.toSorted()).toEqual([1, 2]);
    expect(warnings[0]).toMatch(/1 against the constraint "x ≤ 5", 1 measured, 1 listed twice/);
    await expect(firstBatch({ ...options, pending: { x: [1, 2] } })).rejects.toThrow(
      /nothing to suggest/,
    );
  });
});
