import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as plots from "../src/node.ts";
import { formatNumber, wrap } from "../src/text.ts";
import { dotsOf, textsOf, tooltipsOf, valuesOf } from "./svg.ts";

const { parityPlot, learningCurvePlot, toSvg } = plots;
const shown = async (plot) => textsOf(await toSvg(plot));
const columns = { y_true: [1, 2, 3, 4], y_pred: [1.5, 2, 2.5, 4.5] };
const rows = columns.y_true.map((y_true, i) => ({ y_true, y_pred: columns.y_pred[i] }));
const mapped = (change) =>
  rows.map((row) => ({ y_true: change(row.y_true), y_pred: change(row.y_pred) }));

describe("tables", () => {
  it.each([
    ["columns", columns],
    [
      "typed columns",
      { y_true: BigInt64Array.of(1n, 2n, 3n, 4n), y_pred: Float64Array.from(columns.y_pred) },
    ],
    ["numbers kept as text", mapped(String)],
    ["a table", { objects: () => rows }],
    ["a result", { predictions: { objects: () => rows }, seed: 1 }],
  ])("may be %s", (_, source) => expect(parityPlot(source)).toEqual(parityPlot(rows)));

  it("may have a column named as a result's table would be", () => {
    const plot = plots.importancePlot({ feature: ["a", "b"], importance: [1, 2] });
    expect(valuesOf(plot, "bar").map(({ y }) => y)).toEqual(["b", "a"]);
  });

  it("count the rows that cannot be drawn", async () => {
    const gaps = [null, Number.NaN, Number.POSITIVE_INFINITY, ""].map((y_pred) => ({
      y_true: 1,
      y_pred,
    }));
    const svg = await toSvg(parityPlot([...rows, ...gaps]));
    expect(dotsOf(svg)).toHaveLength(4);
    expect(textsOf(svg)).toContain("Not drawn, for lack of a number: 4 of 8 rows.");
  });

  it.each([
    [() => parityPlot([]), /no rows/],
    [() => parityPlot({ predictions: [] }), /no rows/],
    [() => parityPlot(undefined), /array of row objects/],
    [() => parityPlot([1, 2]), /array of row objects/],
    [() => parityPlot(Promise.resolve(rows)), /await/],
    [() => parityPlot({ y_true: [1, 2], y_pred: [1] }), /equally long/],
    [() => parityPlot([{ y_true: 1, y: 2 }]), /needs a column "y_pred".*"y_true", "y"/],
    [() => parityPlot([{ y_true: 1, y_pred: "high" }]), /no row has a number in/],
    [
      () =>
        parityPlot(
          mapped((y) => -y),
          { log: true },
        ),
      /number above 0/,
    ],
    [() => parityPlot(rows, { width: -1 }), /width must be/],
    [
      () => parityPlot(Array.from({ length: 101 }, (_, task) => ({ ...rows[0], task }))),
      /101 panels/,
    ],
    [() => learningCurvePlot(rows, { xAxis: "rows" }), /"percent", "count"/],
    [
      () => plots.shapBarPlot([{ feature: "a", mean_abs_shap: 1 }], { maxFeatures: 0 }),
      /maxFeatures/,
    ],
    [() => plots.lossPlot([]), /one or more losses/],
  ])("are refused with the cause: %#", (call, message) => {
    expect(call).toThrow(
      expect.objectContaining({ name: "MatgprError", message: expect.stringMatching(message) }),
    );
  });
});

describe("parityPlot", () => {
  // Squared errors sum to 0.75, and squared deviations to 5.
  it.each([
    [(y) => y, "R² 0.850, RMSE 0.433"],
    [(y) => y + 1e9, "R² 0.850, RMSE 0.433"],
    [(y) => y * 1e-15, "R² 0.850, RMSE 4.33×10⁻¹⁶"],
    [() => 0.1, "RMSE 0"],
  ])("states the scores: %#", async (change, scores) => {
    expect(await shown(parityPlot(mapped(change)))).toContain(scores);
  });

  it("puts a perfect prediction on the diagonal", async () => {
    const [, [x, y]] = dotsOf(await toSvg(parityPlot(rows)));
    expect(x + y).toBeCloseTo(300);
  });

  it("takes its bars from the interval, or else the standard deviation", () => {
    const row = { y_true: 5, y_pred: 4, y_std: 1 };
    expect(valuesOf(parityPlot([row]), "rule")).toMatchObject([{ low: 3, high: 5 }]);
    expect(valuesOf(parityPlot([{ ...row, y_lower: 3.5, y_upper: 6 }]), "rule")).toMatchObject([
      { low: 3.5, high: 6 },
    ]);
    expect(valuesOf(parityPlot([row], { errorBars: false }), "rule")).toEqual([]);
  });

  it("ends a bar that reaches below zero at the foot of a log axis", async () => {
    const svg = await toSvg(parityPlot({ ...columns, y_std: [9, 1, 1, 1] }, { log: true }));
    expect(svg).not.toContain("NaN");
    expect(svg.match(/class="mark-rule role-mark.*?<\/g>/)[0].match(/<line/g)).toHaveLength(4);
  });

  it("moves the scores above the panel when both corners are taken", () => {
    const plot = parityPlot({ y_true: [0, 1], y_pred: [1, 0] });
    expect(valuesOf(plot, "text")).toEqual([]);
    expect(plot.concat[0].title.text).toEqual(["R² −3.000, RMSE 1"]);
  });

  it("has a panel for each task", () => {
    const plot = parityPlot({
      ...columns,
      task: ["a", "b", "a", "b"],
      model: ["m", "m", "m", "m"],
    });
    expect(plot.concat.map(({ title }) => title.text)).toEqual([["a"], ["b"]]);
  });
});

it("learningCurvePlot averages the repeats of each requested size", () => {
  const runs = {
    requested_train_size: [50, 50, 50, 100],
    n_train: [9, 10, 11, 20],
    test_MAE: [1, 2, 6, 1],
  };
  const plot = learningCurvePlot({ runs }, { metric: "MAE", xAxis: "count" });
  expect(valuesOf(plot, "point")).toMatchObject([
    { x: 10, y: 3 },
    { x: 20, y: 1 },
  ]);
  expect(valuesOf(plot, "area")).toMatchObject([
    { low: expect.closeTo(3 - Math.sqrt(7)), high: expect.closeTo(3 + Math.sqrt(7)) },
  ]);
  expect(
    learningCurvePlot(runs, { metricColumn: "test_MAE", xAxis: "count" }).concat[0].encoding,
  ).toEqual(plot.concat[0].encoding);
});

it("foldScoresPlot leaves out R² when no fold has one, and draws the mean", () => {
  const plot = plots.foldScoresPlot({
    fold: [1, 2],
    test_RMSE: [1, 4],
    test_R2: [Number.NaN, Number.NaN],
  });
  expect(plot.concat).toHaveLength(1);
  expect(valuesOf(plot, "line")).toMatchObject([{ y: 2.5 }, { y: 2.5 }]);
});

it("uncertaintyErrorPlot follows the mean error of held-out rows", () => {
  const held = Array.from({ length: 30 }, (_, i) => ({
    y_true: 0,
    y_pred: i < 15 ? -1 : 3,
    y_std: i < 15 ? 1 : 2,
  }));
  const plot = plots.uncertaintyErrorPlot([
    ...held,
    { split: "train", y_true: 0, y_pred: 9, y_std: 1 },
  ]);
  const [expected, , ...trend] = valuesOf(plot, "line");
  expect(expected.y / expected.x).toBeCloseTo(0.79788, 5);
  expect(trend).toMatchObject([
    { x: 1, y: 1 },
    { x: 2, y: 3 },
  ]);
});

it("shapBeeswarmPlot ranks features, colours a rare bit, and parts equal values", () => {
  const bits = Array.from({ length: 50 }, (_, i) => ({
    feature: "bit",
    feature_value: Number(i === 0),
    shap_value: i ? 0 : -90,
  }));
  const plot = plots.shapBeeswarmPlot([
    { feature: "kind", feature_value: "oxide", shap_value: 1 },
    ...bits,
  ]);
  expect(plot.concat[0].encoding.y.scale.domain).toEqual(["bit", "kind"]);
  const [kind, set, ...unset] = valuesOf(plot, "point");
  expect([kind.shade, set.shade, unset[0].shade]).toEqual([undefined, 1, 0]);
  expect(new Set(unset.map(({ offset }) => offset)).size).toBe(49);
});

it("fidelityComponentsPlot counts the intercept with the cheap part", () => {
  const plot = plots.fidelityComponentsPlot([
    { y_pred: 7, scaled_low_fidelity_pred: 4, intercept: 1, correction_pred: 2 },
  ]);
  expect(valuesOf(plot, "point").map(({ y }) => y)).toEqual([5, 7, 2]);
});

it("fidelityComponentsPlot does not mix a transform's scale with the target's units", () => {
  const row = { y_true: 400, y_pred: Math.exp(6), y_lower: 300, y_upper: 500 };
  const plot = plots.fidelityComponentsPlot({
    table: [{ ...row, scaled_low_fidelity_pred: 4, correction_pred: 2 }],
  });
  expect(valuesOf(plot, "point").map(({ y }) => y)).toEqual([4, 6, 2]);
  expect(valuesOf(plot, "area")).toEqual([]);
  expect(plot.concat[0].encoding.y.axis.title).toEqual(["Value, transformed"]);
});

it("pcaScoresPlot colours by a column of any name", async () => {
  const svg = await toSvg(
    plots.pcaScoresPlot({ PC1: [0, 1], PC2: [0, 1], "a.b[0]": [3, 4] }, { color: "a.b[0]" }),
  );
  expect(textsOf(svg)).toContain("a.b[0]");
  expect(tooltipsOf(svg)).toEqual(["PC1: 0\nPC2: 0\na.b[0]: 3", "PC1: 1\nPC2: 1\na.b[0]: 4"]);
});

it("JavaScript's own words are names like any other", async () => {
  const names = ["__proto__", "constructor", "if"];
  const bars = plots.shapBarPlot(names.map((feature) => ({ feature, mean_abs_shap: 1 })));
  const curves = learningCurvePlot(
    names.flatMap((model) => [1, 2].map((x) => ({ model, train_size_percent: x, test_RMSE: x }))),
  );
  for (const plot of [bars, curves])
    expect(await shown(plot)).toEqual(expect.arrayContaining(names));
});

it("wrapping loses no character", () => {
  const words = fc
    .array(fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom(" ", "_")))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(words, (text) => wrap(text, 8).replaceAll("\n", "") === text),
    { seed: 1 },
  );
});

it.each([
  [0.012345, "0.01235"],
  [-1.5e-12, "−1.5×10⁻¹²"],
  [123456.7, "123457"],
  [2.5e9, "2.5×10⁹"],
  [0, "0"],
])("%d reads %s", (value, text) => expect(formatNumber(value)).toBe(text));
