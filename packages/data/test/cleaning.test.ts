import { range } from "@matgpr/linalg";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  dropColumnsByMissingFraction,
  dropDuplicateRows,
  Frame,
  filterIqrOutliers,
  identifyFeatureTypes,
  imputeMissingValues,
  kFolds,
  normalizeColumnNames,
  parseCsv,
  readNumbers,
  replaceMissingPlaceholders,
  separateFeaturesTarget,
  splitTrainTest,
  summarizeMissingness,
  summarizeNumericColumns,
} from "../src/index.ts";
import fixtures from "./fixtures/tables.json" with { type: "json" };

/** Frozen, so that a function that changed its input would throw. */
const frozen = (columns) =>
  Object.freeze(
    Object.fromEntries(
      Object.entries(columns).map(([name, cells]) => [name, Object.freeze(cells)]),
    ),
  );
const named = (names) =>
  Frame.of(
    names,
    names.map((_, place) => [place]),
  );

describe("column names", () => {
  it("keep the meaning of units and of other scripts", () => {
    const names = [
      "d (µm)",
      "d (m)",
      "a (Å)",
      "T (°C)",
      "温度",
      "硬度",
      "ΔH",
      "H",
      "w (\u03bcm)",
      "bandGap",
      "μ",
      "?",
    ];
    expect(normalizeColumnNames(named(names)).columnNames().join(" ")).toBe(
      "d_um d_m a_angstrom t_degc 温度 硬度 delta_h h w_um bandgap mu column",
    );
    expect(normalizeColumnNames(named(["d (\u03bcm)"])).columnNames()).toEqual(["d_um"]);
  });

  it("stay distinct, and keep their values", () => {
    const table = normalizeColumnNames(named(["a", "A", "a_2", "%", "__proto__"]));
    expect(table.objects()).toEqual([{ a: 0, a_3: 1, a_2: 2, percent: 3, proto: 4 }]);
    expect(table.report.renamed[0]).toEqual({ from: "A", to: "a_3" });
    expect(normalizeColumnNames(table).objects()).toEqual(table.objects());
  });

  it("are not changed by a second pass", () => {
    const name = fc.oneof(
      fc.string({ unit: fc.constantFrom(..."aA_2 µΔΣÅ°%İ\u0301") }),
      fc.string({ unit: "binary" }),
    );
    const property = fc.property(fc.uniqueArray(name, { minLength: 1 }), (names) => {
      const once = normalizeColumnNames(named(names));
      expect(once.numCols()).toBe(names.length);
      expect(normalizeColumnNames(once).report.renamed).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("gaps", () => {
  it("replace placeholders, but not sodium or nobelium", () => {
    const table = replaceMissingPlaceholders(
      frozen({ e: ["Na", "No", "NA", "na", "n/a", " - ", "None", "NaN", ""] }),
    );
    expect(table.array("e")).toEqual(["Na", "No", ...Array(7).fill(null)]);
    expect(table.report.replaced).toEqual({ e: 7 });
  });

  it("leave a column of numbers numeric, and ids text", () => {
    const columns = frozen({ x: ["1.5", "-", "2.5"], code: ["007", "-", "7"], y: [1, -999, 3] });
    const table = replaceMissingPlaceholders(columns, { placeholders: [-999] });
    expect(table.data()).toEqual({
      x: [1.5, null, 2.5],
      code: ["007", null, "7"],
      y: [1, null, 3],
    });
    expect(table.report.madeNumeric).toEqual(["x"]);
  });

  const sparse = frozen({ a: [1, null, 3], b: [null, null, null], s: ["q", null, "None"] });

  it("are counted, and decide which columns are dropped", () => {
    expect(summarizeMissingness(sparse).data()).toEqual({
      column: ["b", "a", "s"],
      missing_count: [3, 1, 1],
      missing_fraction: [1, 1 / 3, 1 / 3],
    });
    const table = dropColumnsByMissingFraction(sparse, { maxMissingFraction: 1 / 3 });
    expect([table.columnNames(), table.report.dropped]).toEqual([["a", "s"], ["b"]]);
    expect(() => dropColumnsByMissingFraction(sparse, { maxMissingFraction: 40 })).toThrow(
      /maxMissingFraction/,
    );
  });

  it("cannot be imputed in a column without values", () => {
    expect(() => imputeMissingValues(sparse)).toThrow(/"b" has no values/);
    const table = imputeMissingValues(sparse, { columns: ["a"] });
    expect(table.array("a")).toEqual([1, 2, 3]);
    expect(table.report).toEqual({ fills: { a: 2 }, imputed: { a: 1 }, unfilled: ["b", "s"] });
  });

  it("in test rows take the training rows' values", () => {
    const train = { x: [1, 2, 9, null], s: ["b", "a", "b", null] };
    const { fills } = imputeMissingValues(train, { strategy: "mean", columns: ["x", "s"] }).report;
    expect(imputeMissingValues([{ x: "n/a", s: "" }], { fills }).objects()).toEqual([
      { x: 4, s: "b" },
    ]);
    expect(imputeMissingValues(train).report.unfilled).toEqual(["s"]);
  });
});

describe("rows", () => {
  it("are duplicates just when a direct comparison says so", () => {
    const row = fc.record({
      a: fc.constantFrom(0, 1, null),
      b: fc.constantFrom("x", "y"),
      c: fc.nat(1).map((n) => ({ n })),
    });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 30 }), (rows) => {
      const keys = rows.map((one) => JSON.stringify(one));
      const dropped = range(rows.length).filter((index) => keys.indexOf(keys[index]) < index);
      expect(dropDuplicateRows(rows).report).toEqual({
        dropped,
        duplicateOf: dropped.map((index) => keys.indexOf(keys[index])),
      });
    });
    fc.assert(property, { seed: 1 });
    expect(dropDuplicateRows({ a: [1, 1, 2], b: [3, 4, 5] }, { subset: "a" }).array("b")).toEqual([
      3, 5,
    ]);
  });

  it("all stay when the IQR is zero, with a warning", () => {
    const table = filterIqrOutliers(
      { gap: [0, 0, 0, 0, 0, 0, 0, 0, 1.1, 3.4] },
      { columns: ["gap"] },
    );
    expect(table.numRows()).toBe(10);
    expect(table.report.warnings[0]).toMatch(/"gap".*IQR is zero/);
  });

  it("are no outliers for having a gap", () => {
    const columns = frozen({ x: [1, 2, 3, 4, null, 100], y: [1, 2, 3, 4, 5, 6] });
    const table = filterIqrOutliers(columns, { columns: "x" });
    expect(table.array("x")).toEqual([1, 2, 3, 4, null]);
    expect(table.report).toEqual({
      dropped: [5],
      bounds: { x: { lower: -1, upper: 7 } },
      warnings: [],
    });
    expect(filterIqrOutliers(columns, { columns: ["x", "y"], dropIf: "all" }).numRows()).toBe(6);
  });

  it("remember their lines through cleaning", () => {
    const table = normalizeColumnNames(
      dropDuplicateRows(parseCsv("Y\n1\n1\n<2", { name: "t.csv" })),
    );
    expect(() => readNumbers(Frame.from(table), "y")).toThrow("line 4 of t.csv");
  });
});

it("summarizes numbers as pandas does", () => {
  const { described, values } = fixtures;
  const summary = summarizeNumericColumns({ x: [...values, "-", "<0.01"] }).object(0);
  expect(summary).toMatchObject({ column: "x", missing_count: 1, invalid_count: 1 });
  const theirs = { q25: "25%", median: "50%", q75: "75%" };
  for (const key of ["count", "mean", "std", "min", "q25", "median", "q75", "max"])
    expect(summary[key]).toBeCloseTo(described[theirs[key] ?? key], 12);
});

it("separates features from the target, and numbers from labels", () => {
  const { features, target } = separateFeaturesTarget(
    { id: [1, 2], x: [3, "-"], s: ["a", "b"], y: [5, null] },
    "y",
    { drop: ["id"] },
  );
  expect([...target]).toEqual([5, Number.NaN]);
  expect(identifyFeatureTypes(features)).toEqual({ numeric: ["x"], categorical: ["s"] });
});

describe.each([0, 1, 2])("a stratified split with seed %i", (seed) => {
  const rows = range(100).map((i) => ({
    phase: i < 10 ? "rare" : i < 40 ? "bcc" : "fcc",
    y: Math.exp(i / 9),
    group: i >> 1,
  }));
  const phases = (some) =>
    ["rare", "bcc", "fcc"].map((phase) => some.filter((row) => row.phase === phase).length);
  const tenths = (some) => some.map(({ group }) => Math.floor(group / 5));

  it.each([undefined, "group"])("shares out labels, with groups: %s", (groups) => {
    const options = { stratify: "phase", groups, seed };
    const { train, test } = splitTrainTest(rows, options);
    expect(phases(test.objects())).toEqual([2, 6, 12]);
    const folds = kFolds(rows, options).map((fold) => fold.test.map((row) => rows[row]));
    expect(new Set(folds.flat()).size).toBe(100);
    for (const fold of folds) expect(phases(fold)).toEqual([2, 6, 12]);
    if (!groups) return;
    expect(train.array("group").filter((group) => test.array("group").includes(group))).toEqual([]);
    for (const fold of folds) expect(new Set(fold.map(({ group }) => group)).size).toBe(10);
  });

  it("shares out ranges of numbers", () => {
    const twoOfEach = range(20).map((place) => place >> 1);
    expect(tenths(splitTrainTest(rows, { stratify: "y", seed }).test.objects())).toEqual(twoOfEach);
    for (const { test } of kFolds(rows, { stratify: "y", seed }))
      expect(tenths(test.map((row) => rows[row]))).toEqual(twoOfEach);
    expect(kFolds(rows, { stratify: "y", seed })).not.toEqual(
      kFolds(rows, { stratify: "y", seed: 9 }),
    );
  });
});
