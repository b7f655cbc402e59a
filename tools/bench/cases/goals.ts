// Jobs at the sizes for which there is a goal, through the library. The wide benchmark's harness times them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@matgpr/linalg";
import { type ModelOptions, readTable } from "matgpr";
import { SHARED } from "../../paths.ts";
import type { Case } from "../case.ts";
import { friedman } from "../friedman.ts";
import { THOROUGH } from "../timing.ts";
import type { Job } from "../wide/job.ts";
import { AS_PEERS_ARRHENIUS, FOUR_TARGETS, MATERN, TWO_LEVELS } from "../wide/jobs.ts";
import { formulas, molecules } from "../wide/materials.ts";
import { measure } from "../wide/measure.ts";
import { bits, type Columns, levels, type Maker, properties, rates } from "../wide/tables.ts";
import { productSpeed } from "./algebra.ts";

/** Seconds, unless the goal needs more. */
const CAP = 6;

function goal(name: string, ratio: number, size: number, job: Omit<Job, "name" | "sizes">): Case {
  return {
    name,
    goal: ratio,
    async run() {
      const [{ library, peers, failures }] = await measure(
        { ...job, name, sizes: [size], goal: ratio },
        {
          interfaces: ["library"],
          pace: { ...THOROUGH, measure: 0.5 },
          byCpuTime: false,
          cap: CAP,
        },
      );
      if (!library || failures.length > 0) throw new Error(failures.join("\n"));
      return { ours: library, peers };
    },
  };
}

const count = (rows: number): string => rows.toLocaleString("en");
const shape = (rows: number, columns: number): string => `n=${count(rows)}, d=${columns}`;

/** Friedman's function. Each further objective pulls against it, by falling with an input that raises it. */
const friedmanTable =
  (columns: number, objectives = 1): Maker =>
  (rows, part) => {
    const { x, y } = friedman(rows, columns, part === "train" ? 1 : 2);
    const noise = friedman(objectives > 1 ? rows : 0, columns, 3).x;
    const rivals = range(objectives - 1).map((place) => [
      `y${place + 1}`,
      x.toRows().map((own, row) => {
        const input = place + 3;
        return Math.cos(2 * own[input]) + own[input + 3] * own[0] + 0.3 * noise.get(row, input);
      }),
    ]);
    const inputs = range(columns).map((column) => [`x${column}`, [...x.column(column)]]);
    return Object.fromEntries([...inputs, ["y", [...y]], ...rivals]);
  };

/** BoTorch is ten times behind GPyTorch, and so is scikit-learn on larger tables. */
const fitters = (rows: number): Job["peers"] =>
  rows <= 250 ? ["GPyTorch", "scikit-learn"] : ["GPyTorch"];

const likelihood = (rows: number, columns: number): Case =>
  goal(`Likelihood and gradient, ${shape(rows, columns)}`, 2, rows, {
    task: "likelihood",
    table: friedmanTable(columns),
    model: MATERN,
    peers: fitters(rows),
  });

const fit = (rows: number, columns: number, ratio: number, model: ModelOptions): Case =>
  goal(
    `${model.kernel ? "Whole ARD Matérn" : "Default"} fit, ${shape(rows, columns)}`,
    ratio,
    rows,
    {
      task: "fit",
      table: friedmanTable(columns),
      model,
      peers: fitters(rows),
    },
  );

function prediction(rows: number, columns: number, pool = 100_000): Case {
  const timed = goal(
    `Mean and deviation for ${count(pool)} rows, ${shape(rows, columns)}`,
    2,
    pool,
    {
      task: "predict",
      table: friedmanTable(columns),
      trainingRows: rows,
      model: MATERN,
      peers: ["scikit-learn"],
    },
  );
  // A row takes n² operations for its triangular solve and 2nd for its distances; exp and √ are not counted.
  const operations = pool * rows * (rows + 2 * columns);
  return {
    ...timed,
    run: async () => ({ ...(await timed.run()), bound: operations / (await productSpeed()) }),
  };
}

const ofKind = (name: string, rows: number, table: Maker, model: ModelOptions): Case =>
  goal(name, 10, rows, { task: "fit", table, model, peers: ["GPyTorch"] });

const shap = (trainingRows: number): Case =>
  goal(`SHAP, 60 rows × 30 features, 40 background rows, GP of ${trainingRows}`, 5, 60, {
    task: "shap",
    table: friedmanTable(30),
    trainingRows,
    model: MATERN,
    peers: ["shap"],
  });

function batch(isNoisy: boolean, rows: number, objectives: number): Case {
  const [size, pool] = [objectives > 1 ? 4 : 5, objectives > 2 ? 1000 : 10_000];
  const form = `log_${isNoisy ? "noisy_" : ""}expected`;
  const several = objectives > 1 ? `, ${objectives} objectives` : "";
  const name = `${isNoisy ? "Noisy batch" : "Batch"} of ${size} from ${count(pool)}${several}, ${shape(rows, 8)}`;
  return goal(name, objectives > 2 ? 10 : 50, pool, {
    task: "suggest",
    table: friedmanTable(8, objectives),
    trainingRows: rows,
    model: MATERN,
    options: {
      goal: Object.fromEntries(range(objectives).map((at) => [`y${at || ""}`, "maximize"])),
      acquisition: several ? `q_${form}_hypervolume_improvement` : `${form}_improvement`,
      count: size,
    },
    peers: ["BoTorch"],
  });
}

const morgan = (what: string, ratio: number, rows: number, table: Maker, more = {}): Case =>
  goal(`Morgan bits of ${what}`, ratio, rows, {
    task: "featurize",
    table,
    options: { smiles: "morgan", ...more },
    peers: ["RDKit"],
  });

/** Columns of a published table, under the names that the tasks know. */
const published =
  (file: string, columns: Readonly<Record<string, string>>): Maker =>
  async () => {
    const table = await readTable(join(SHARED, "data", file));
    return Object.fromEntries(
      Object.entries(columns).map(([name, own]) => [name, Array.from(table.array(own))]),
    );
  };

function publishedCrystals(): Columns {
  const folder = join(SHARED, "data", "structures");
  const files = readdirSync(folder).filter((file) => !file.endsWith(".csv"));
  return { structure: files.map((file) => readFileSync(join(folder, file), "utf8")) };
}

const publishedCases = [
  goal("Lattice descriptors of published crystal files", 5, 0, {
    task: "featurize",
    table: publishedCrystals,
    options: { structure: "lattice" },
    peers: ["pymatgen"],
  }),
  morgan(
    "the diffusivity table's polymers and solvents",
    3,
    0,
    published("solvent-diffusivity.csv", {
      polymer: "Polymer Canonical SMILES",
      smiles: "Solvent Canonical SMILES",
    }),
    { polymer: "morgan" },
  ),
  morgan("ESOL's 1,128 molecules", 1, 0, published("esol.csv", { smiles: "smiles" })),
];

export const goalCases: Case[] = [
  likelihood(50, 8),
  likelihood(250, 13),
  likelihood(1000, 20),
  likelihood(2000, 280),
  likelihood(4000, 20),
  fit(50, 8, 5, MATERN),
  fit(250, 13, 10, MATERN),
  fit(1000, 20, 10, MATERN),
  fit(250, 13, 5, {}),
  fit(1000, 20, 5, {}),
  prediction(100, 13),
  prediction(500, 13),
  ...[30, 200, 1000].map((rows) =>
    ofKind(`Arrhenius mean and ARD Matérn fit, ${shape(rows, 4)}`, rows, rates, AS_PEERS_ARRHENIUS),
  ),
  ofKind("Multitask fit, 300 rows × 4 tasks", 300, properties(4, 0.7), FOUR_TARGETS),
  ofKind(
    "Multitask fit, half of those entries missing",
    300,
    properties(4, 0.7, 0.5),
    FOUR_TARGETS,
  ),
  ofKind("Co-kriging fit, 600 cheap + 40 expensive rows", 640, levels(16), TWO_LEVELS),
  shap(200),
  shap(600),
  goal("PCA, 10 components of 5,000 × 1,024 bits", 2, 5000, {
    task: "pca",
    table: bits(1024),
    options: { scale: false },
    peers: ["scikit-learn"],
  }),
  batch(false, 100, 1),
  batch(false, 300, 1),
  batch(true, 100, 1),
  ...[2, 3].flatMap((objectives) =>
    [false, true].map((isNoisy) => batch(isNoisy, 100, objectives)),
  ),
  ...["statistics", "magpie"].flatMap((formula) =>
    [100, 5000].map((rows) =>
      goal(`Formulas, ${formula}, n=${count(rows)}`, 20, rows, {
        task: "featurize",
        table: formulas,
        options: { formula },
        peers: ["matminer"],
      }),
    ),
  ),
  ...(existsSync(SHARED) ? publishedCases : []),
  morgan("20,000 molecules", 1, 20_000, molecules),
  goal("Tanimoto matrix, 2,000 × 2,000 of 2,048 bits", 5, 2000, {
    task: "gram",
    table: bits(2048),
    peers: ["NumPy"],
  }),
];
