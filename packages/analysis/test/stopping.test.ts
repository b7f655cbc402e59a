import { range } from "@matgpr/linalg";
import { expect, it } from "vitest";
import * as analysis from "../src/index.ts";
import { model, sine } from "./validation-data.ts";

const rows = sine(12);
const fitted = await model.fit(rows);

it.each(
  Object.entries({
    crossValidate: (signal) => analysis.crossValidate(model, rows, { clusters: true, signal }),
    evaluateTrainTestSplit: (signal) => analysis.evaluateTrainTestSplit(model, rows, { signal }),
    learningCurve: (signal) => analysis.learningCurve(model, rows, { signal }),
    compareModels: (signal) => analysis.compareModels({ model }, rows, { signal }),
    gridSearch: (signal) => analysis.gridSearch(model, rows, { signal }),
    fitPca: (signal) => analysis.fitPca(rows, { signal }),
    shapValues: (signal) => analysis.shapValues(fitted, { signal }),
    permutationImportance: (signal) => analysis.permutationImportance(fitted, { signal }),
    partialDependence: (signal) => analysis.partialDependence(fitted, { signal }),
    similarRows: (signal) => analysis.similarRows(fitted, rows, { signal }),
    findExtrapolation: (signal) => analysis.findExtrapolation(fitted, rows, { signal }),
  }),
)("%s stops with its signal's reason", (_name, call) =>
  expect(call(AbortSignal.abort(new Error("enough")))).rejects.toThrow("enough"),
);

it("refuses more fits than memory can list, and says how many it takes", () =>
  expect(analysis.crossValidate(model, sine(10_000), { leaveOneOut: true })).rejects.toThrow(
    /10000 fits of 10000 rows.*5000 at most/,
  ));

it("refuses a background too large for its joint distribution", () =>
  expect(analysis.partialDependence(fitted, { background: { x: range(2001) } })).rejects.toThrow(
    /2000 rows, not 2001.*backgroundSize/,
  ));
