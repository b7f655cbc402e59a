import { Frame } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  cartesianGrid,
  categoryCoverage,
  compositionGrid,
  excludeExisting,
  featureCoverage,
  splitCandidateFeatures,
  summarizeCandidatePool,
} from "../src/pools/index.ts";

const metals = ["Al", "Co", "Ni"];

describe("a Cartesian grid", () => {
  it("runs through its last factor fastest, with fixed values last", () => {
    const rows = cartesianGrid(
      { T: [60, 80], solvent: ["water", "ethanol", "none"] },
      { fixed: { run: 1 } },
    )
      .toTable()
      .objects();
    expect(rows.map(({ T, solvent }) => T + solvent[0])).toEqual([
      "60w",
      "60e",
      "60n",
      "80w",
      "80e",
      "80n",
    ]);
    expect(Object.entries(rows[5])).toEqual([
      ["candidate_id", "candidate_000006"],
      ["T", 80],
      ["solvent", "none"],
      ["run", 1],
    ]);
  });

  const tens = (count) =>
    Object.fromEntries(range(count).map((factor) => [`x${factor}`, range(10)]));

  it("makes only the rows that are asked for", () =>
    expect(Object.values(cartesianGrid(tens(7)).slice(1_234_567, 1_234_568).object(0))).toEqual([
      "candidate_1234568",
      1,
      2,
      3,
      4,
      5,
      6,
      7,
    ]));

  it("is refused with its size when that is past the limit", () =>
    expect(() => cartesianGrid(tens(12))).toThrow(/1e12 rows.*limit is 1,000,000,000/));

  it("stands for a table, whole or in chunks", () => {
    const grid = cartesianGrid(tens(2));
    expect([...grid.chunks(30)].flatMap((chunk) => chunk.array("x1"))).toEqual(
      Frame.from(grid).column("x1"),
    );
  });
});

describe("a composition grid", () => {
  it.each([
    [0.1, 66],
    [1 / 3, 10],
  ])("has every multiple of %f", (step, size) =>
    expect(compositionGrid(metals, { step }).size).toBe(size),
  );

  it("names its rows by their lowest whole amounts", () =>
    expect(compositionGrid(metals, { minComponents: 2 }).slice(2, 4).objects()).toEqual([
      {
        candidate_id: "composition_000003",
        formula: "AlCo",
        n_components: 2,
        frac_Al: 0.5,
        frac_Co: 0.5,
        frac_Ni: 0,
      },
      {
        candidate_id: "composition_000004",
        formula: "Al2CoNi",
        n_components: 3,
        frac_Al: 0.5,
        frac_Co: 0.25,
        frac_Ni: 0.25,
      },
    ]));

  it("lists what filtering all the partitions would", () => {
    const symbols = [...metals, "Fe"];
    const whole = fc.integer({ min: 0, max: 8 });
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: 4 }),
        fc.tuple(whole, whole),
        whole,
        (fewest, most, [low, high], floor) => {
          const expected = range(9 ** 4)
            .map((code) => [729, 81, 9, 1].map((unit) => 8 - (Math.floor(code / unit) % 9)))
            .filter(
              ([a, b, c, d]) => a + b + c + d === 8 && b >= low && b <= high && d >= floor / 2,
            )
            .filter(
              (amounts) =>
                amounts.filter(Boolean).length >= fewest && amounts.filter(Boolean).length <= most,
            );
          const options = {
            step: 1 / 8,
            minComponents: fewest,
            maxComponents: most,
            bounds: { Co: [low / 8, high / 8], Fe: [floor / 16, 1] },
          };
          if (expected.length === 0)
            return void expect(() => compositionGrid(symbols, options)).toThrow(/No composition/);
          expect(
            compositionGrid(symbols, options)
              .toTable()
              .objects()
              .map((row) => symbols.map((own) => 8 * row[`frac_${own}`])),
          ).toEqual(expected);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each([
    [metals, 0.3, /0\.3 does not divide 1/],
    ["H He Li Be B C N O F Ne".split(" "), 0.01, /4\.26e12 rows.*limit/],
    [["Al", "CO"], 0.5, /"CO" is not an element/],
    [["Al", "Al"], 0.5, /two columns "frac_Al"/],
  ])("refuses %j at %f", (elements, step, message) =>
    expect(() => compositionGrid(elements, { step })).toThrow(message),
  );
});

describe("excluding known rows", () => {
  const left = (column, pool, known) =>
    excludeExisting({ [column]: pool }, { [column]: known }).array(column);

  it("matches formulas by composition, and numbers to within rounding", () => {
    expect(left("formula", ["AlNi", "Al3Ni"], ["Ni0.5Al0.5"])).toEqual(["Al3Ni"]);
    expect(left("x", [0.1 + 0.2, 0.5, "0.30"], [0.3])).toEqual([0.5]);
  });

  it("keeps apart names and whole numbers that only look alike", () => {
    expect(left("candidate_id", ["007", "7", "1e3", "1.10"], [7, 1000, "1.1"])).toEqual([
      "007",
      "1e3",
      "1.10",
    ]);
    expect(left("barcode", [1e12, 1e12 + 1], [1e12])).toEqual([1e12 + 1]);
    expect(left("smiles", ["CO", "COCO"], ["CO"])).toEqual(["COCO"]);
  });

  it("goes by the settings, rather than by ids or by a result that the pool lacks", () => {
    const pool = { candidate_id: ["a", "b"], T: [60, 80], y: [null, null] };
    expect(excludeExisting(pool, [{ candidate_id: "a", T: 80, y: 3 }]).array("T")).toEqual([60]);
    expect(
      excludeExisting(pool, [{ candidate_id: "a", T: 80 }], { keyColumns: ["candidate_id"] }).array(
        "T",
      ),
    ).toEqual([80]);
    expect(() => excludeExisting(pool, [{ temperature: 80 }])).toThrow(
      /no column to be compared by/,
    );
  });
});

describe("diagnostics", () => {
  const pool = { id: [1, 2, 3, 4, 5], x: [0, 2, 2, "?", 8], solvent: ["a", "b", "b", null, "c"] };
  const measured = { x: [1, 5, 11], solvent: ["a", "d", "d"] };

  it("count gaps and repeats", () => {
    const { overview, numericFeatures, categories, duplicates } = summarizeCandidatePool(pool);
    expect(Object.values(overview.object(0))).toEqual([5, 3, 1, 1, 1, 0.8, 1, 2, 1]);
    expect(numericFeatures.object(0)).toMatchObject({
      feature: "x",
      finite_count: 4,
      unique_count: 3,
      median: 2,
      max: 8,
      mean: 3,
      std: Math.sqrt(12),
    });
    expect(categories.object(0)).toMatchObject({
      missing_count: 1,
      unique_count: 3,
      top_value: "b",
      top_fraction: 0.5,
    });
    expect(duplicates.objects()).toEqual([
      { x: 2, solvent: "b", matgpr_duplicate_count: 2, matgpr_duplicate_fraction: 0.4 },
    ]);
  });

  it("say what lies outside the measured rows", () => {
    expect(featureCoverage(pool, measured).object(0)).toMatchObject({
      reference_range_covered_fraction: 0.7,
      candidate_below_reference_fraction: 0.25,
      candidate_above_reference_fraction: 0,
      reference_outside_candidate_fraction: 1 / 3,
    });
    expect(categoryCoverage(pool, measured).object(0)).toMatchObject({
      reference_levels_covered_fraction: 0.5,
      candidate_new_levels: "b; c",
      reference_missing_levels: "d",
    });
  });

  it("split features from metadata", () => {
    const { features, metadata } = splitCandidateFeatures(compositionGrid(metals), {
      featureColumns: ["frac_Al", "frac_Co"],
    });
    expect([features.columnNames(), metadata.numCols()]).toEqual([["frac_Al", "frac_Co"], 4]);
  });
});
