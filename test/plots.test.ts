// Plots import no other package, so only here do they meet the results that they are for.
import { range, seededRandom } from "@matgpr/linalg";
import * as matgpr from "matgpr";
import { expect, it } from "vitest";
import { textsOf, valuesOf } from "../packages/plots/test/svg.ts";

const { crossValidate, gp, toSvg } = matgpr;
const random = seededRandom(1);
const table = range(40).map((row) => {
  const [a, b] = [random.uniform(), random.uniform()];
  const y = Math.sin(4 * a) + b + 0.05 * random.normal();
  return { a, b, lot: "pq"[row % 2], y, z: row % 4 ? 2 * y + a : null, cheap: y - 0.3 * b };
});
const features = ["a", "b", "lot"];
const model = gp({ target: "y", features });
const both = gp({ target: ["y", "z"], features });
const fitted = await model.fit(table);
const validation = await crossValidate(model, table);

const sorted = (values) => [...values].sort((a, b) => a - b);
/** The plot renders whole, and its marks of one type stand at these values. */
async function expectDrawn(plot, values, { mark = "point", axis = "y" } = {}) {
  expect(sorted(valuesOf(plot, mark).map((point) => point[axis]))).toEqual(sorted(values));
  const texts = textsOf(await toSvg(plot));
  expect(texts.join()).not.toMatch(/Not drawn|undefined|NaN/);
  return texts;
}

it("plots a cross-validation", async () => {
  const { predictions, folds, calibration, metrics } = validation;
  const texts = await expectDrawn(matgpr.parityPlot(validation), predictions.array("y_pred"));
  expect(texts.join()).toContain(`R² ${metrics.R2.toFixed(3)}`);
  await expectDrawn(matgpr.uncertaintyErrorPlot(validation), predictions.array("y_std"), {
    axis: "x",
  });
  await expectDrawn(matgpr.foldScoresPlot(validation), [
    ...folds.array("test_RMSE"),
    ...folds.array("test_R2"),
  ]);
  await expectDrawn(matgpr.calibrationPlot(validation), calibration.array("observed_coverage"));
});

it("plots both sides of a split", async () => {
  const split = await matgpr.evaluateTrainTestSplit(model, table);
  const texts = await expectDrawn(matgpr.parityPlot(split), split.predictions.array("y_pred"));
  expect(texts).toEqual(expect.arrayContaining(["train", "test"]));
});

it("plots several targets, where they were measured", async () => {
  const result = await crossValidate(both, table, { folds: 3, baseline: false });
  const measured = table.flatMap(({ y, z }) => (z === null ? [y] : [y, z]));
  await expectDrawn(matgpr.parityPlot(result), measured, { axis: "x" });
  for (const plot of [matgpr.parityPlot, matgpr.uncertaintyErrorPlot, matgpr.calibrationPlot])
    expect(plot(result).concat.map(({ title }) => title.text)).toEqual([["y"], ["z"]]);

  const joint = await both.fit(table);
  const correlations = joint.taskCorrelations.map(({ correlation }) => correlation);
  await expectDrawn(matgpr.taskCorrelationPlot(joint), correlations, {
    mark: "rect",
    axis: "shade",
  });
});

it("plots a comparison and a learning curve", async () => {
  const models = { curved: model, straight: model.with({ kernel: matgpr.linear() }) };
  const comparison = await matgpr.compareModels(models, table, { folds: 3, repeats: 2 });
  const plot = matgpr.foldScoresPlot(comparison, { metrics: ["test_RMSE"] });
  expect(await expectDrawn(plot, comparison.folds.array("test_RMSE"))).toContain("straight");

  const curve = await matgpr.learningCurve(models, table, { sizes: [50, 100], repeats: 2 });
  const means = sorted(curve.summary.array("test_RMSE_mean")).map((mean) =>
    expect.closeTo(mean, 12),
  );
  expect(sorted(valuesOf(matgpr.learningCurvePlot(curve), "point").map(({ y }) => y))).toEqual(
    means,
  );
});

it("plots explanations", async () => {
  const bars = { mark: "bar", axis: "x" };
  const shap = await matgpr.shapValues(fitted, { maxRows: 10 });
  await expectDrawn(matgpr.shapBarPlot(shap), shap.importance.array("mean_abs_shap"), bars);
  await expectDrawn(matgpr.shapBeeswarmPlot(shap), shap.values.array("shap_value"), { axis: "x" });

  const permuted = await matgpr.permutationImportance(fitted);
  await expectDrawn(matgpr.importancePlot(permuted), permuted.importance.array("importance"), bars);

  const dependence = await matgpr.partialDependence(fitted, { features: ["a", "b"], steps: 5 });
  await expectDrawn(matgpr.partialDependencePlot(dependence), dependence.array("mean"));
  const labels = await matgpr.partialDependence(fitted, { features: ["lot"] });
  const texts = await expectDrawn(matgpr.partialDependencePlot(labels), labels.array("mean"), {
    axis: "x",
  });
  expect(texts).toEqual(expect.arrayContaining(["p", "q"]));
});

it("plots a PCA, with held-out rows", async () => {
  const pca = await matgpr.fitPca(table.slice(10), { features });
  const testScores = await pca.transform(table.slice(0, 10));
  const shares = Array.from(
    pca.summary.array("cumulative_explained_variance"),
    (share) => 100 * share,
  );
  await expectDrawn(matgpr.screePlot(pca), shares);
  await expectDrawn(matgpr.pcaScoresPlot(pca, { testScores }), [
    ...pca.scores.array("PC2"),
    ...testScores.scores.array("PC2"),
  ]);
});

it("plots a search and a delta model's components", async () => {
  await expectDrawn(matgpr.lossPlot(fitted.search.lossHistory), fitted.search.lossHistory);
  const delta = await model.with({ mean: matgpr.lowFidelity("cheap") }).fit(table);
  const components = await matgpr.fidelityComponents(delta, table);
  const plot = matgpr.fidelityComponentsPlot(components);
  const drawn = ["point", "line"].flatMap((mark) => valuesOf(plot, mark).map(({ y }) => y));
  for (const column of ["y_true", "y_pred", "correction_pred"])
    expect(drawn).toEqual(expect.arrayContaining([...components.table.array(column)]));
});
