// Every job of the wide benchmark, at a small size, a usual one and ten times that.
import { range } from "@matgpr/linalg";
import {
  type AcquisitionName,
  equation,
  heteroscedasticNoise,
  increasing,
  knownNoise,
  learnedNoise,
  lowFidelity,
  type ModelOptions,
  matern,
  namedKernel,
  robustNoise,
} from "matgpr";
import type { Job } from "./job.ts";
import { crystals, formulas, molecules, polymers } from "./materials.ts";
import * as tables from "./tables.ts";

const { bits, experiments } = tables;
const upTo = (small: number, usual: number): number[] => [small, usual, 10 * usual];

/** What the peers fit, unless a job names another kernel. */
export const MATERN = { kernel: matern({ nu: 2.5, ard: true }) };
export const ARRHENIUS = equation("arrhenius_rate", { inputs: { temperature_k: "T" } });
export const AS_PEERS_ARRHENIUS = {
  ...MATERN,
  mean: ARRHENIUS,
  noise: learnedNoise({ relative: false }),
};
export const FOUR_TARGETS = { ...MATERN, target: tables.propertyNames(4), taskRank: 2 };
export const TWO_LEVELS = {
  ...MATERN,
  fidelity: { column: "level", levels: ["simulation", "lab"] },
};

const BOTH: Job["peers"] = ["GPyTorch", "scikit-learn"];
const LARGER = { sizes: upTo(30, 100) };
const usual = experiments(8);

const fit = (name: string, table: Job["table"], model: ModelOptions, more?: Partial<Job>): Job => ({
  name: `Fit, ${name}`,
  task: "fit",
  table,
  model,
  sizes: upTo(25, 60),
  peers: ["GPyTorch"],
  order: 3,
  ...more,
});

const kernel = (name: string, table: Job["table"], more?: Partial<Job>): Job =>
  fit(`kernel ${name}`, table, { kernel: namedKernel(name) }, more);

const fits: Job[] = [
  fit("default, 8 inputs", usual, {}, { ...LARGER, peers: BOTH }),
  fit("default, 300 descriptors", tables.descriptors(300), {}, LARGER),
  fit("default, 2,048 bits", bits(2048), {}),
  fit("default, 98 categories", tables.categories, {}),
  fit("default, replicates", tables.replicates(8), {}, { sizes: upTo(50, 200) }),
  fit("default, formulas", formulas, {}),
  fit("default, molecules", molecules, {}),
  ...["rbf", "ard_matern12", "ard_matern32", "ard_matern52", "ard_rbf"].map((name) =>
    kernel(name, usual, { peers: BOTH }),
  ),
  ...["linear", "laplacian", "structure"].map((name) => kernel(name, usual)),
  kernel("tanimoto", bits(2048)),
  ...["minmax", "composition"].map((name) => kernel(name, tables.blends)),
  fit("Arrhenius equation", tables.rates, AS_PEERS_ARRHENIUS),
  fit("log transform", experiments(8, Math.exp), { ...MATERN, transform: "log" }),
  fit(
    "rising trend",
    experiments(4, (value, [x0]) => 0.3 * value + 3 * Math.tanh(4 * x0)),
    { constraints: [increasing("x0")] },
    { peers: [], sizes: upTo(20, 30) },
  ),
  fit("known noise", tables.uneven(8), { ...MATERN, noise: knownNoise("error") }),
  fit("learned uneven noise", tables.uneven(4), {
    ...MATERN,
    ignore: ["error"],
    noise: heteroscedasticNoise(),
  }),
  fit("outliers", tables.withOutliers(usual), { noise: robustNoise() }, { peers: [] }),
  fit("4 targets", tables.properties(4, 0.7), FOUR_TARGETS, { sizes: upTo(20, 50) }),
  fit("4 targets with gaps", tables.properties(4, 0.7, 0.5), FOUR_TARGETS, { sizes: upTo(20, 50) }),
  fit("delta model", tables.simulated, { ...MATERN, mean: lowFidelity("cheap") }),
  fit("co-kriging", tables.levels(5), TWO_LEVELS),
];

const study = (name: string, task: Job["task"], more?: Partial<Job>): Job => ({
  ...fit("", usual, {}, { sizes: upTo(20, 30), peers: BOTH }),
  name,
  task,
  ...more,
});

const studies: Job[] = [
  study("Likelihood and gradient", "likelihood", { model: MATERN, sizes: upTo(30, 200) }),
  study("Cross-validation, default", "evaluate"),
  study("Learning curve, default", "curve", { options: { sizes: [25, 50, 100], repeats: 3 } }),
  study("Comparison of two models", "compare"),
  study("Report", "report", { peers: [] }),
  study("Replay, 3 campaigns of 20", "replay", {
    options: { budget: 20, repeats: 3 },
    sizes: upTo(50, 200),
    order: 1,
    peers: [],
  }),
  study("Save a model", "save", { sizes: upTo(30, 100), order: 1, peers: ["scikit-learn"] }),
  study("Load a model and predict", "load", { sizes: upTo(30, 100), peers: ["scikit-learn"] }),
];

const use = (name: string, task: Job["task"], sizes: number[], more?: Partial<Job>): Job => ({
  name,
  task,
  table: usual,
  trainingRows: 200,
  sizes,
  peers: ["scikit-learn"],
  ...more,
});

const uses: Job[] = [
  use("Predict, ARD Matérn", "predict", upTo(100, 5000), { model: MATERN }),
  use("Predict, default", "predict", upTo(100, 5000)),
  use("Predict, 300 descriptors", "predict", upTo(50, 300), { table: tables.descriptors(300) }),
  use("Predict, 2,048 bits", "predict", upTo(50, 300), {
    table: bits(2048),
    model: { kernel: namedKernel("tanimoto") },
    peers: ["NumPy"],
  }),
  use("SHAP, ARD Matérn", "shap", upTo(6, 10), {
    table: experiments(20),
    model: MATERN,
    peers: ["shap"],
  }),
  use("SHAP, default", "shap", upTo(6, 10), { table: experiments(20), peers: ["shap"] }),
  use("SHAP, default, 8 inputs, exact", "shap", upTo(2, 4), { peers: ["shap, exact"] }),
  use("Permutation importance", "importance", upTo(30, 100)),
  use("Partial dependence", "dependence", upTo(10, 20), { order: 2 }),
  use("Extrapolation", "extrapolation", upTo(100, 2000), { peers: [] }),
];

const batch = (name: string, options: object, more?: Partial<Job>): Job =>
  use(`Suggest, ${name}`, "suggest", upTo(200, 2000), {
    trainingRows: 100,
    model: MATERN,
    options: { goal: { y: "maximize" }, count: 5, ...options },
    ...more,
  });

const by = (acquisition: AcquisitionName, goal?: object, more?: Partial<Job>): Job =>
  batch(acquisition, { acquisition, ...(goal && { goal }) }, more);

const BY_BOTORCH: Partial<Job> = { peers: ["BoTorch"] };
const RIVALS: Partial<Job> = {
  ...BY_BOTORCH,
  table: tables.properties(2, 0),
  sizes: upTo(100, 500),
};
const BOTH_HIGH = { y: "maximize", y1: "maximize" };
const inputs = Object.fromEntries(
  range(8).map((index) => [`x${index}`, { lower: 0, upper: tables.rangeOf(index) }]),
);

const suggestions: Job[] = [
  batch("default model", {}, { model: {} }),
  batch("top 5", { batch: "top" }),
  by("log_expected_improvement"),
  by("probability_of_improvement"),
  by("upper_confidence_bound"),
  by("log_variance", { y: "explore" }),
  by("log_window_probability", { y: { lower: 0.2, upper: 0.4 } }),
  by("log_noisy_expected_improvement", undefined, BY_BOTORCH),
  by("thompson_sampling", undefined, BY_BOTORCH),
  by("log_variance_reduction", { y: "explore" }, BY_BOTORCH),
  by("q_log_expected_hypervolume_improvement", BOTH_HIGH, RIVALS),
  by("q_log_noisy_expected_hypervolume_improvement", BOTH_HIGH, RIVALS),
  batch(
    "in a space",
    { space: { inputs } },
    { ...BY_BOTORCH, trainingRows: undefined, sizes: upTo(20, 50), order: 2 },
  ),
];

const plain = (
  name: string,
  task: Job["task"],
  table: Job["table"],
  sizes: number[],
  peers: Job["peers"],
  options?: Job["options"],
): Job => ({ name, task, table, sizes, peers, options });

const featurizers: Job[] = [
  ...["statistics", "magpie", "fractions"].map((formula) =>
    plain(`Formulas, ${formula}`, "featurize", formulas, upTo(30, 300), ["matminer"], { formula }),
  ),
  ...["morgan", "morgan_counts", "rdkit", "maccs", "descriptors"].map((smiles) =>
    plain(`Molecules, ${smiles}`, "featurize", molecules, upTo(20, 100), ["RDKit"], { smiles }),
  ),
  plain("Polymers, morgan", "featurize", polymers, upTo(15, 40), ["RDKit"], { polymer: "morgan" }),
  ...["lattice", "environment"].map((structure) =>
    plain(`Crystals, ${structure}`, "featurize", crystals, upTo(8, 20), ["pymatgen"], {
      structure,
    }),
  ),
];

const read = (format: string, sizes: number[], table = tables.records, name = format): Job =>
  plain(`Read ${name}`, "read", table, sizes, ["pandas"], { format });

const others: Job[] = [
  ...["csv", "json", "parquet"].map((format) => read(format, upTo(200, 5000))),
  read("xlsx", upTo(50, 500)),
  read("csv", upTo(30, 200), bits(2048), "csv of 2,048 bits"),
  plain("Write csv", "write", tables.records, upTo(200, 3000), ["pandas"]),
  plain("Write csv of 2,048 bits", "write", bits(2048), upTo(30, 200), ["pandas"]),
  plain("Inspect a table", "inspect", tables.records, upTo(200, 3000), ["pandas"]),
  {
    ...plain("PCA, 2,048 bits", "pca", bits(2048), upTo(50, 200), ["scikit-learn"], {
      scale: false,
    }),
    order: 2,
  },
  plain("PCA, 300 descriptors", "pca", tables.descriptors(300), upTo(50, 300), ["scikit-learn"]),
  {
    ...plain("Tanimoto matrix, 2,048 bits", "gram", bits(2048), upTo(50, 200), ["NumPy"]),
    order: 2,
  },
  plain("First batch of 10", "firstBatch", usual, upTo(200, 2000), []),
  plain("Parity plot as SVG", "plot", tables.simulated, upTo(50, 300), ["Matplotlib"]),
];

export const JOBS: readonly Job[] = [fits, studies, uses, suggestions, featurizers, others].flat();
