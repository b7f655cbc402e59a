// Each task through the library, in Node and in a page alike. What comes before `run` is not timed.
import { MarginalLikelihood } from "@matgpr/gp-core";
import { gram } from "@matgpr/kernels";
import { Matrix, withWorkspace } from "@matgpr/linalg";
import * as matgpr from "matgpr";
import type { Order } from "../job.ts";

export interface Bench {
  readonly order: Order;
  read(file: string): Promise<Uint8Array>;
}

export interface Trial<Outcome = unknown> {
  run(): Outcome | Promise<Outcome>;
  /** The estimates of the order's `truth`; or the RMSE itself. */
  score?(outcome: Outcome): Promise<ArrayLike<number> | number> | ArrayLike<number> | number;
}

const scored = <Outcome>(trial: Trial<Outcome>): Trial => trial;

/** Where SHAP values and partial dependence are averaged: the first rows of the training table. */
export const BACKGROUND_ROWS = 40;

const tableOf = async ({ read }: Bench, part = "train"): Promise<matgpr.Table> =>
  matgpr.readTable(await read(`${part}.csv`), { name: `${part}.csv` });

/** A new one for each run, since featurizers remember what they have described. */
const modelOf = ({ order }: Bench): matgpr.Model => matgpr.modelFromJson(order.model);

const fittedOf = async ({ read }: Bench, target = "y"): Promise<matgpr.FittedModel> =>
  matgpr.loadModel(await read(`${target}.json`));

/** A task that is one call on the table. */
const onTable =
  (call: (table: matgpr.Table, bench: Bench) => unknown) =>
  async (bench: Bench): Promise<Trial> => {
    const table = await tableOf(bench);
    return { run: () => call(table, bench) };
  };

/** A task that is one call on a fitted model and new rows. */
const onNewRows =
  <Outcome>(
    call: (
      fitted: matgpr.FittedModel,
      rows: { table: matgpr.Table; background: matgpr.Table },
    ) => Promise<Outcome>,
    score?: Trial<Outcome>["score"],
  ) =>
  async (bench: Bench): Promise<Trial> => {
    const [fitted, table] = [await fittedOf(bench), await tableOf(bench, "test")];
    const background = (await tableOf(bench)).slice(0, BACKGROUND_ROWS);
    return scored({ run: () => call(fitted, { table, background }), score });
  };

export const TASKS = {
  async fit(bench: Bench): Promise<Trial> {
    const table = await tableOf(bench);
    return scored({
      run: () => modelOf(bench).fit(table),
      score: async (fitted) =>
        (await fitted.predict(await tableOf(bench, "test"), { target: "y" })).mean,
    });
  },

  async likelihood(bench: Bench): Promise<Trial> {
    const model = modelOf(bench).with({ maxIterations: 0 });
    const { fit } = await model.fit(await tableOf(bench));
    const { process, values, observations } = fit.posterior.components[0].latent;
    // The workspace is held for as long as this process or page lives.
    return new Promise((resolve) =>
      withWorkspace((workspace) => {
        const plain = { ...observations, noise: undefined };
        const likelihood = new MarginalLikelihood(process, plain, workspace);
        resolve({ run: () => [likelihood.evaluate(values), likelihood.gradient()] });
        return new Promise(() => {});
      }),
    );
  },

  async gram(bench: Bench): Promise<Trial> {
    const table = await tableOf(bench);
    const names = table.columnNames().filter((name) => name !== "y");
    const points = Matrix.fromColumns(names.map((name) => table.array(name) as number[]));
    return { run: () => gram(matgpr.tanimoto(), points) };
  },

  async evaluate(bench: Bench): Promise<Trial> {
    const table = await tableOf(bench);
    return scored({
      run: () => matgpr.crossValidate(modelOf(bench), table),
      score: ({ metrics }) => metrics.RMSE,
    });
  },

  curve: onTable((table, bench) =>
    matgpr.learningCurve(modelOf(bench), table, bench.order.options),
  ),
  compare: onTable((table, bench) => {
    const model = modelOf(bench);
    return matgpr.compareModels({ model, rbf: model.with({ kernel: matgpr.rbf() }) }, table, {
      repeats: 1,
    });
  }),
  report: onTable((table, bench) => matgpr.htmlReport(modelOf(bench), table)),
  replay: onTable((table, bench) =>
    matgpr.compareStrategies(table, {
      goal: "maximize",
      strategies: { model: modelOf(bench) },
      ...bench.order.options,
    }),
  ),
  firstBatch: onTable((candidates) => matgpr.firstBatch({ candidates, count: 10 })),
  pca: onTable((table, { order }) => matgpr.fitPca(table, { ignore: ["y"], ...order.options })),
  plot: onTable((table) =>
    matgpr.toSvg(matgpr.parityPlot(table.select({ y: "y_true", cheap: "y_pred" }))),
  ),
  write: onTable((table) => matgpr.formatCsv(table)),
  inspect: onTable((table) => matgpr.inspectTable(table)),
  featurize: onTable((table, { order }) => {
    const featurizers = Object.entries(order.options).map(([column, fingerprint]) => {
      const { composition, crystal, molecule, polymer } = matgpr;
      const make = { formula: composition, structure: crystal, smiles: molecule, polymer }[column];
      return make!(column, { fingerprint } as never);
    });
    return matgpr.featurize(table, featurizers, { errors: "coerce" });
  }),

  async read({ order, read }: Bench): Promise<Trial> {
    const name = `train.${order.options.format}`;
    const bytes = await read(name);
    return { run: () => matgpr.readTable(bytes, { name }) };
  },

  async save(bench: Bench): Promise<Trial> {
    const fitted = await fittedOf(bench);
    return { run: () => JSON.stringify(fitted) };
  },

  /** Up to its first prediction, so that nothing is gained by putting work off. */
  async load(bench: Bench): Promise<Trial> {
    const [bytes, rows] = [await bench.read("y.json"), (await tableOf(bench, "test")).slice(0, 1)];
    return { run: async () => (await matgpr.loadModel(bytes)).predict(rows) };
  },

  predict: onNewRows(
    (fitted, { table }) => fitted.predict(table),
    ({ mean }) => mean,
  ),
  shap: onNewRows(
    (fitted, rows) => matgpr.shapValues(fitted, rows),
    ({ values }) => values.array("shap_value") as number[],
  ),
  importance: onNewRows((fitted, { table }) =>
    matgpr.permutationImportance(fitted, { table, maxRows: table.numRows() }),
  ),
  dependence: onNewRows((fitted, { table }) =>
    matgpr.partialDependence(fitted, { background: table }),
  ),
  extrapolation: onNewRows((fitted, { table }) => matgpr.findExtrapolation(fitted, table)),

  async suggest(bench: Bench): Promise<Trial> {
    const { fitted, options } = bench.order;
    const models = await Promise.all(fitted.map((target) => fittedOf(bench, target)));
    const pool = options.space ? {} : { candidates: await tableOf(bench, "test") };
    const all = { ...options, ...pool } as matgpr.SuggestOptions;
    return { run: () => matgpr.suggest(models, all) };
  },
};

export type TaskName = keyof typeof TASKS;
