import { average, Matrix, range, seededRandom } from "@matgpr/linalg";
import { fitPca, gp, matern, shapValues } from "matgpr";
import { type Case, time } from "../case.ts";
import { friedman } from "../friedman.ts";
import { runPython } from "../python.ts";

const FEATURES = 30;
const [ROWS, BACKGROUND] = [60, 40];
/** The rows on which each side's values are compared with those of 30 times as many orders. */
const CHECKED = 6;

/** Both sides explain one function: scikit-learn gets the parameters that matgpr learned. */
const shapCase = (trainingRows: number): Case => ({
  name: `SHAP, ${ROWS} rows × ${FEATURES} features, ${BACKGROUND} background rows, GP of ${trainingRows}`,
  goal: 5,
  async run() {
    const { x, y } = friedman(trainingRows, FEATURES, 0);
    const fitted = await gp({ kernel: matern({ nu: 2.5, ard: true }) }).fit(x, y);
    const [table, background] = [friedman(ROWS, FEATURES, 1).x, x.rowRange(0, BACKGROUND)];
    const explain = async (options = {}): Promise<ArrayLike<number>> =>
      (await shapValues(fitted, { table, background, ...options })).values.array(
        "shap_value",
      ) as Float64Array;

    const reference = await explain({
      table: table.rowRange(0, CHECKED),
      permutations: 2400,
      seed: 1,
    });
    const rmseOf = (values: ArrayLike<number>): number =>
      Math.sqrt(average(Array.from(reference, (value, at) => (value - values[at]) ** 2)));
    const job = {
      x: x.toRows(),
      y: [...y],
      parameters: fitted.parameters,
      rows: table.toRows(),
      background: background.toRows(),
    };
    const { name, seconds, values } = JSON.parse(
      runPython("explain.py", ["shap"], JSON.stringify(job)),
    );
    return {
      ours: { seconds: await time(explain), rmse: rmseOf(await explain()) },
      peers: [{ name, seconds, rmse: rmseOf(values) }],
    };
  },
});

const pcaCase: Case = {
  name: "PCA, 10 components of 5,000 × 1,024 bits",
  goal: 2,
  async run() {
    // Like molecules, each row has most bits of a few shared fragments.
    const { uniform } = seededRandom(1);
    const fragments = range(300).map(() => range(8).map(() => Math.floor(1024 * uniform())));
    const ones = range(5000).map(() =>
      range(6).flatMap(() =>
        fragments[Math.floor(300 * uniform() ** 3)].filter(() => uniform() < 0.9),
      ),
    );
    const bits = new Matrix(5000, 1024);
    ones.forEach((places, row) => {
      for (const place of places) bits.row(row)[place] = 1;
    });
    return {
      ours: { seconds: await time(() => fitPca(bits, { scale: false })) },
      peers: JSON.parse(runPython("explain.py", ["pca"], JSON.stringify(ones))),
    };
  },
};

export const explainCases: Case[] = [shapCase(200), shapCase(600), pcaCase];
