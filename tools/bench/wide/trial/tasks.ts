// Each task through the library, in Node and in a page alike. What comes before `run` is not timed.
import type * as Matgpr from "matgpr";
import type { Order } from "../job.ts";

export interface Bench {
  readonly library: typeof Matgpr;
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

const tableOf = async ({ library, read }: Bench, part = "train"): Promise<Matgpr.Table> =>
  library.readTable(await read(`${part}.csv`), { name: `${part}.csv` });

/** A new one for each run, since featurizers remember what they have described. */
const modelOf = ({ library, order }: Bench): Matgpr.Model => library.modelFromJson(order.model);

const fittedOf = async ({ library, read }: Bench, target = "y"): Promise<Matgpr.FittedModel> =>
  library.loadModel(await read(`${target}.json`));

/** A task that is one call on the table. */
const onTable =
  (call: (table: Matgpr.Table, bench: Bench) => unknown) =>
  async (bench: Bench): Promise<Trial> => {
    const table = await tableOf(bench);
    return { run: () => call(table, bench) };
  };

/** A task that is one call on a fitted model and new rows. */
const onNewRows =
  <Outcome>(
    call: (
      fitted: Matgpr.FittedModel,
      rows: { table: Matgpr.Table; background: Matgpr.Table },
      library: typeof Matgpr,
    ) => Promise<Outcome>,
    score?: Trial<Outcome>["score"],
  ) =>
  async (bench: Bench): Promise<Trial> => {
    const [fitted, table] = [await fittedOf(bench), await tableOf(bench, "test")];
    const background = (await tableOf(bench)).slice(0, BACKGROUND_ROWS);
    return scored({ run: () => call(fitted, { table, background }, bench.library), score });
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
    const { MarginalLikelihood, withWorkspace } = bench.library;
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
    const { gram, Matrix, tanimoto } = bench.library;
    const table = await tableOf(bench);
    const names = table.columnNames().filter((name) => name !== "y");
    const points = Matrix.fromColumns(names.map((name) => table.array(name) as number[]));
    return { run: () => gram(tanimoto(), points) };
  },

  async evaluate(bench: Bench): Promise<Trial> {
    const table = await tableOf(bench);
    return scored({
      run: () => bench.library.crossValidate(modelOf(bench), table),
      score: ({ metrics }) => metrics.RMSE,
    });
  },

  curve: onTable((table, bench) =>
    bench.library.learningCurve(modelOf(bench), table, bench.order.options),
  ),
  compare: onTable((table, bench) => {
    const { compareModels, rbf } = bench.library;
    const model = modelOf(bench);
    return compareModels({ model, rbf: model.with({ kernel: rbf() }) }, table, { repeats: 1 });
  }),
  report: onTable((table, bench) => bench.library.htmlReport(modelOf(bench), table)),
  replay: onTable((table, bench) =>
    bench.library.compareStrategies(table, {
      goal: "maximize",
      strategies: { model: modelOf(bench) },
      ...bench.order.options,
    }),
  ),
  firstBatch: onTable((candidates, { library }) => library.firstBatch({ candidates, count: 10 })),
  pca: onTable((table, { library }) => library.fitPca(table, { ignore: ["y"] })),
  plot: onTable((table, { library }) =>
    library.toSvg(library.parityPlot(table.select({ y: "y_true", cheap: "y_pred" }))),
  ),
  write: onTable((table, { library }) => library.formatCsv(table)),
  inspect: onTable((table, { library }) => library.inspectTable(table)),
  featurize: onTable((table, { library, order }) => {
    const featurizers = Object.entries(order.options).map(([column, fingerprint]) => {
      const { composition, crystal, molecule, polymer } = library;
      const make = { formula: composition, structure: crystal, smiles: molecule, polymer }[column];
      return make!(column, { fingerprint } as never);
    });
    return library.featurize(table, featurizers, { errors: "coerce" });
  }),

  async read({ library, order, read }: Bench): Promise<Trial> {
    const name = `train.${order.options.format}`;
    const bytes = await read(name);
    return { run: () => library.readTable(bytes, { name }) };
  },

  async save(bench: Bench): Promise<Trial> {
    const fitted = await fittedOf(bench);
    return { run: () => JSON.stringify(fitted) };
  },

  /** Up to its first prediction, so that nothing is gained by putting work off. */
  async load(bench: Bench): Promise<Trial> {
    const [bytes, rows] = [await bench.read("y.json"), (await tableOf(bench, "test")).slice(0, 1)];
    return { run: async () => (await bench.library.loadModel(bytes)).predict(rows) };
  },

  predict: onNewRows(
    (fitted, { table }) => fitted.predict(table),
    ({ mean }) => mean,
  ),
  shap: onNewRows(
    (fitted, rows, { shapValues }) => shapValues(fitted, rows),
    ({ values }) => values.array("shap_value") as number[],
  ),
  importance: onNewRows((fitted, { table }, { permutationImportance }) =>
    permutationImportance(fitted, { table, maxRows: table.numRows() }),
  ),
  dependence: onNewRows((fitted, { table }, { partialDependence }) =>
    partialDependence(fitted, { background: table }),
  ),
  extrapolation: onNewRows((fitted, { table }, { findExtrapolation }) =>
    findExtrapolation(fitted, table),
  ),

  async suggest(bench: Bench): Promise<Trial> {
    const { fitted, options } = bench.order;
    const models = await Promise.all(fitted.map((target) => fittedOf(bench, target)));
    const pool = options.space ? {} : { candidates: await tableOf(bench, "test") };
    const all = { ...options, ...pool } as Matgpr.SuggestOptions;
    return { run: () => bench.library.suggest(models, all) };
  },
};

export type TaskName = keyof typeof TASKS;
