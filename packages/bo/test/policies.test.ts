import { Frame } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyPolicies, screenCandidates } from "../src/policies/screen.ts";
import {
  paretoFront,
  rankByObjectives,
  selectDiverseBatch,
  withNoiseVariance,
} from "../src/tables/index.ts";

const pool = {
  name: [..."abcde"],
  x: [0, 0.1 + 0.2, 1, null, 4],
  z: [0, 0, 1, 0, 3],
  solvent: ["water", "DMF", "water", "water", "DMF"],
};
const column = async (options, name) => [...(await applyPolicies(pool, options)).array(name)];

describe("policies", () => {
  const constraints = [
    { column: "x", upper: 0.3 },
    { column: "solvent", allowed: ["water"], name: "green" },
  ];

  it("hold inclusive bounds, and count a gap as infeasible", async () => {
    expect(await column({ constraints: [constraints[0]] }, "name")).toEqual(["a", "b"]);
    expect(
      await column({ constraints, constraintPolicy: "annotate" }, "matgpr_constraint_violations"),
    ).toEqual(["", "green", "x ≤ 0.3", "x ≤ 0.3", "x ≤ 0.3; green"]);
  });

  it("count each removed row under the first rule that it fails", async () => {
    const { removed, eligible, listed } = await screenCandidates(Frame.from(pool), {
      constraints,
      duplicates: { existing: [{ name: "a" }], policy: "annotate" },
    });
    expect([...removed.values()].sort()).toEqual([1, 1, 3]);
    expect([eligible.includes(true), listed]).toEqual([false, [true, false, false, false, false]]);
  });

  it.each([
    ["euclidean", 5],
    ["manhattan", 7],
    ["chebyshev", 4],
  ])("measure a trust region by the %s distance", async (metric, farthest) => {
    const trustRegion = {
      centers: [
        { x: 0, z: 0 },
        { x: -9, z: 0 },
      ],
      radius: farthest,
      metric,
      policy: "annotate",
    };
    expect((await column({ trustRegion }, "matgpr_trust_region_distance")).slice(3)).toEqual([
      Number.NaN,
      farthest,
    ]);
    expect(await column({ trustRegion }, "matgpr_in_trust_region")).toEqual([
      true,
      true,
      true,
      false,
      true,
    ]);
  });

  it("scale features by their deviation over candidates and centres", async () => {
    const trustRegion = { centers: { x: [0] }, radius: 9, featureScales: "std" };
    const [, distance] = (await applyPolicies({ x: [0, 300] }, { trustRegion })).array(
      "matgpr_trust_region_distance",
    );
    expect(distance).toBeCloseTo(3 / Math.SQRT2, 12);
  });

  it("find duplicates by key, by distance or both", async () => {
    const duplicates = {
      existing: [{ name: "a", x: 0.1, z: 0 }],
      keyColumns: ["name"],
      featureTolerance: 0.2,
      policy: "annotate",
    };
    expect(await column({ duplicates }, "matgpr_duplicate_reason")).toEqual([
      "key; feature",
      "feature",
      "",
      "",
      "",
    ]);
  });
});

describe("trade-offs", () => {
  it("keep on the Pareto front just the rows that no other beats", () => {
    const rowsOf = (width) =>
      fc.array(fc.array(fc.integer({ min: 0, max: 4 }), { minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: 25,
      });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 4 }).chain(rowsOf), (rows) => {
        const beats = (a, b) =>
          a.every((value, i) => value <= b[i]) && a.some((value, i) => value < b[i]);
        const objectives = rows[0].map((_, i) => ({ column: `feature_${i}`, goal: "minimize" }));
        expect(paretoFront(rows, objectives).objects().map(Object.values)).toEqual(
          rows.filter((row) => !rows.some((other) => beats(other, row))),
        );
      }),
      { seed: 2 },
    );
  });

  it("rank by weighted utilities, without the rows that a policy has marked", () => {
    const table = {
      gain: [1, 3, 2, 99],
      cost: [10, 30, 30, 0],
      matgpr_feasible: [true, true, true, false],
    };
    const ranked = rankByObjectives(table, [
      { column: "gain", goal: "maximize", weight: 3 },
      { column: "cost", goal: "minimize", name: "Price ($)" },
    ]);
    expect(ranked.array("matgpr_multi_objective_score")).toEqual([0.75, 0.375, 0.25]);
    expect(ranked.array("matgpr_pareto_front")).toEqual([true, false, true]);
    expect([ranked.columnName(0), ...ranked.array("matgpr_objective_price_utility")]).toEqual([
      "matgpr_multi_objective_rank",
      0,
      0,
      1,
    ]);
  });
});

it("picks a diverse batch by score and distance", () => {
  const ranked = { x: [0, 0.01, 0.02, 1, 0.5], matgpr_acquisition: [0, -0.1, -0.2, -2, -10] };
  expect(selectDiverseBatch(ranked, { count: 3, diversityWeight: 0 }).array("x")).toEqual([
    0, 0.01, 0.02,
  ]);
  const batch = selectDiverseBatch(ranked, { count: 2 });
  expect([batch.array("x"), batch.array("matgpr_batch_score")]).toEqual([
    [0, 1],
    [1, 0.8 + 0.25],
  ]);
});

describe("noise variances", () => {
  const table = { y: [1, 3, 5, 7, 7], group: [..."aabcc"], error: range(5) };
  const variances = (options, rows = table) => [
    ...withNoiseVariance(rows, options).array("matgpr_noise_variance"),
  ];

  it("come from a column or from replicates", () => {
    expect(variances({ stdColumn: "error", minVariance: 0.5 })).toEqual([0.5, 1, 4, 9, 16]);
    expect(variances({ varianceColumn: "error" }).slice(1)).toEqual([1, 2, 3, 4]);
    expect(variances({ groupColumn: "group", target: "y" })).toEqual(
      [2, 2, 1, 0, 0].map((value) => expect.closeTo(value, 9)),
    );
  });

  it("are never taken to be zero for want of replicates, nor from a gap", () => {
    expect(() => variances({ groupColumn: "error", target: "y" })).toThrow(/no replicates/);
    expect(() => variances({ semColumn: "e" }, { e: [1, null] })).toThrow(/"e", row 1.*empty/);
    expect(() => variances({ semColumn: "y", stdColumn: "y" })).toThrow(/exactly one/);
  });
});
