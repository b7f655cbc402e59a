// Every plot, on made-up rows of any number, size and naming.
import * as plots from "../src/index.ts";

export function examples({ count = 40, unit = 1, name = (text) => text, options = {} } = {}) {
  let state = 12345;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const times = (length, make) => Array.from({ length: Math.ceil(length) }, (_, i) => make(i));
  const models = ["standard", "physics"].map(name);
  const featureCount = Math.min(8, count / 2);
  const feature = (i) => name(["cement", "water", "age", "slag", "ash", "binder"][i] ?? `bit ${i}`);

  const predictions = times(count, (i) => {
    const [truth, std] = [40 + 12 * normal(), 2 + 3 * uniform()];
    const predicted = truth + std * normal();
    return {
      split: i % 4 ? "train" : "test",
      sample_position: i,
      sample_label: name(`sample ${i}`),
      y_true: truth * unit,
      y_pred: predicted * unit,
      y_std: std * unit,
      y_lower: (predicted - 1.96 * std) * unit,
      y_upper: (predicted + 1.96 * std) * unit,
    };
  });
  const runs = times(count, (i) => {
    const percent = 20 * (1 + (Math.floor(i / 2) % 5));
    const score = ((i % 2 ? 40 : 60) / Math.sqrt(percent)) * (1 + 0.1 * normal()) * unit;
    return {
      model: models[i % 2],
      train_size_percent: percent,
      n_train: 3 * percent,
      test_RMSE: score,
      train_RMSE: score / 3,
    };
  });
  const total = times(count, (i) => 1 / (i + 1) ** 1.5).reduce((sum, share) => sum + share);
  let cumulative = 0;
  const tasks = times(Math.sqrt(count) - 0.5, feature);
  const scores = predictions
    .map(() => ({ PC1: 3 * normal() * unit, PC2: normal() * unit }))
    .map((row) => ({ ...row, [name("strength")]: row.PC1 + row.PC2 }));
  const history = times(count, (i) => {
    const [step, repeat] = [1 + Math.floor(i / 4), Math.floor(i / 2) % 2];
    const regret = (30 + 6 * repeat) * Math.exp((-step * (i % 2 ? 16 : 6)) / count);
    return {
      matgpr_strategy: models[i % 2],
      matgpr_repeat: repeat,
      matgpr_evaluation: step,
      matgpr_best_so_far: (70 - regret) * unit,
      matgpr_simple_regret: regret * unit,
    };
  });
  const log = times(3 * count, (i) => ({
    matgpr_campaign_id: name(i < 1.5 * count ? "hardness" : "wear"),
    matgpr_iteration: Math.floor(Math.sqrt(i % (1.5 * count)) * 1.4),
    matgpr_record_type: ["recommendation", "selection", "observation"][i % 3],
    [name("strength")]: predictions[Math.floor(i / 3)].y_true,
  }));
  const tradeOffs = predictions.map(({ y_true, y_pred, y_std }) => ({
    [name("strength")]: y_true,
    [name("cost")]: y_pred,
    [name("density")]: y_std,
  }));
  const goal = { [name("strength")]: "maximize", [name("cost")]: "minimize" };

  return {
    bestSoFar: plots.bestSoFarPlot(history, options),
    regret: plots.regretPlot(history, { ...options, log: true }),
    campaignRecords: plots.campaignProgressPlot(log, options),
    campaignBest: plots.campaignProgressPlot(log, {
      ...options,
      target: name("strength"),
      goal: "maximize",
    }),
    pareto: plots.paretoPlot(tradeOffs, { ...options, goal }),
    paretoOfThree: plots.paretoPlot(tradeOffs, {
      ...options,
      goal: { ...goal, [name("density")]: "minimize" },
    }),
    parity: plots.parityPlot(predictions, options),
    parityLog: plots.parityPlot(
      predictions.map(({ y_true, y_pred, y_std, split }, i) => ({
        task: feature(i % 2),
        split,
        y_true: unit * 10 ** (y_true / unit / (i % 2 ? 10 : 50)),
        y_pred: unit * 10 ** (y_pred / unit / (i % 2 ? 10 : 50)),
        y_std: 0.1 * y_std * 10 ** (y_pred / unit / (i % 2 ? 10 : 50)),
      })),
      { ...options, log: true },
    ),
    foldScores: plots.foldScoresPlot(
      times(count, (i) => ({
        model: models[i % 2],
        fold: 1 + Math.floor(i / 2),
        test_RMSE: (5 - (i % 2) + 0.4 * normal()) * unit,
        test_R2: 0.8 + 0.1 * (i % 2) + 0.02 * normal(),
      })),
      options,
    ),
    calibration: plots.calibrationPlot(
      times(count, (i) => {
        const level = (Math.floor(i / 2) + 0.5) / (count / 2);
        return {
          model: models[i % 2],
          expected_coverage: level,
          observed_coverage: level ** (i % 2 ? 0.9 : 1.6),
        };
      }),
      options,
    ),
    uncertaintyError: plots.uncertaintyErrorPlot(predictions, options),
    learningCurve: plots.learningCurvePlot(runs, { ...options, split: ["train", "test"] }),
    scree: plots.screePlot(
      times(count, (i) => {
        const share = 1 / (i + 1) ** 1.5 / total;
        return {
          component: `PC${i + 1}`,
          explained_variance_ratio: share,
          cumulative_explained_variance: (cumulative += share),
        };
      }),
      options,
    ),
    pcaScores: plots.pcaScoresPlot(scores.slice(count / 5), {
      ...options,
      testScores: scores.slice(0, count / 5),
      color: name("strength"),
    }),
    pcaLabels: plots.pcaScoresPlot(
      scores.map((row, i) => ({ ...row, family: feature(i % 9) })),
      { ...options, color: "family" },
    ),
    loss: plots.lossPlot(
      times(count, (i) => (200 * Math.exp((-8 * i) / count) - 50) * unit),
      options,
    ),
    shapBar: plots.shapBarPlot(
      times(count, (i) => ({ feature: feature(i), mean_abs_shap: (8 * unit) / (i + 1) })),
      options,
    ),
    shapBeeswarm: plots.shapBeeswarmPlot(
      times(count, (i) => {
        const [column, value] = [i % featureCount, normal()];
        return {
          sample_position: Math.floor(i / featureCount),
          feature: feature(column),
          shap_value: (((column % 2 ? -5 : 5) * value + normal()) * unit) / (column + 1),
          feature_value: column === 3 ? name("label") : value * unit,
        };
      }),
      options,
    ),
    importance: plots.importancePlot(
      times(count, (i) => ({
        feature: feature(i),
        importance: (8 / (i + 1) - 1) * unit,
        importance_std: 0.3 * unit,
      })),
      options,
    ),
    partialDependence: plots.partialDependencePlot(
      [
        ...times(count, (i) => ({
          feature: feature(i % 2),
          value: (100 + (400 * i) / count) * unit,
          mean: 35 + (i % 2 ? -6 : 12) * Math.sin((2 * i) / count),
        })),
        ...times(3, (i) => ({
          feature: name("curing"),
          value: name(["air", "steam", "water"][i]),
          mean: 32 + 3 * i,
        })),
      ].map(({ mean, ...row }) => ({
        ...row,
        mean: mean * unit,
        lower: (mean - 2) * unit,
        upper: (mean + 2) * unit,
      })),
      options,
    ),
    taskCorrelation: plots.taskCorrelationPlot(
      tasks.flatMap((task, i) =>
        tasks.map((other_task, j) => ({ task, other_task, correlation: Math.cos(1.2 * (i - j)) })),
      ),
      options,
    ),
    fidelityComponents: plots.fidelityComponentsPlot(
      predictions.map((row) => {
        const correction_pred = 0.3 * (row.y_pred - 35 * unit) + normal() * unit;
        return {
          ...row,
          intercept: 3 * unit,
          correction_pred,
          scaled_low_fidelity_pred: row.y_pred - correction_pred - 3 * unit,
        };
      }),
      options,
    ),
  };
}

export const LONG = {
  name: (text) =>
    `${text} of the as-cast high-entropy alloy after annealing, measured at 300 K (W/m·K)`,
  options: {
    title:
      "Thermal conductivity of as-cast high-entropy alloys after annealing, by ten-fold cross-validation",
    xTitle: "MagpieData_avg_dev_GSvolume_pa_weighted_by_the_atomic_fraction_of_each_element",
  },
};
