import {
  chooseFeatures,
  type EncodedColumns,
  encodeAll,
  type FeatureChoice,
  Frame,
  IMPUTATION_STRATEGIES,
  type ImputationStrategy,
  MISSING_POLICIES,
  Preprocessor,
  type RowPolicy,
  screenRows,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import {
  type Control,
  MatgprError,
  Matrix,
  paceSteps,
  range,
  type Steps,
  validate,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { type Axes, principalAxes } from "./principal-axes.ts";
import { anyOption, countOption, type RowReport } from "./samples.ts";
import { weighted } from "./scatter.ts";

export interface PcaOptions extends FeatureChoice, RowPolicy, Control {
  /** How many to keep; up to 10 by default. */
  readonly components?: number;
  /** Divide features by their standard deviations. By default continuous ones are, and bits, fractions and indicators are not. */
  readonly scale?: boolean;
  readonly imputationStrategy?: ImputationStrategy;
}

export interface PcaScores extends RowReport {
  /** `PC1`, `PC2`, …, with a row for each of the table's. One that was left out holds NaN. */
  readonly scores: Table;
}

export const PCA_FILE = { format: "matgpr-pca", version: 1 } as const;

const nameOf = (component: number): string => `PC${component + 1}`;

/** Principal components of a table's features. */
export class Pca {
  constructor(
    readonly preprocessor: Preprocessor,
    private readonly learned: Axes,
  ) {}

  /** `component`, `explained_variance_ratio`, `cumulative_explained_variance` */
  get summary(): Table {
    const { variances, totalVariance } = this.learned;
    let sum = 0;
    return toTable(
      variances.map((variance, component) => ({
        component: nameOf(component),
        explained_variance_ratio: variance / totalVariance,
        cumulative_explained_variance: Math.min(1, (sum += variance) / totalVariance),
      })),
    );
  }

  /** `feature`, then its weight in `PC1`, `PC2`, … Each component has length 1. */
  get loadings(): Table {
    return toTable({
      feature: this.preprocessor.features.map(({ name }) => name),
      ...Object.fromEntries(
        this.learned.axes.map((axis, component) => [nameOf(component), [...axis]]),
      ),
    });
  }

  /** The scores of any rows. Columns are matched by name. */
  async transform(table: TableLike, options: RowPolicy & Control = {}): Promise<PcaScores> {
    const frame = Frame.from(table);
    const encoded = await this.preprocessor.encode(frame, options);
    return paceSteps(scoresOf(encoded, this.learned, frame.rowCount), options);
  }

  toJSON(): object {
    return { ...PCA_FILE, preprocessor: this.preprocessor.toJSON(), ...this.learned };
  }
}

const OPTIONS = z.strictObject({
  components: countOption,
  scale: z.optional(z.boolean()),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  imputationStrategy: z.optional(z.enum(IMPUTATION_STRATEGIES)),
  skipInvalid: z.optional(z.boolean()),
  signal: anyOption,
  onProgress: anyOption,
});

/** Learns the directions in which a table's features vary most, and scores its rows. */
export async function fitPca(table: TableLike, options: PcaOptions = {}): Promise<Pca & PcaScores> {
  const { features, useOtherColumns, ignore, recognize, ...rest } = options;
  validate(OPTIONS, rest, "The PCA's options");
  const { components, scale, missing = "error", imputationStrategy, skipInvalid } = options;
  const policy = { missing, imputationStrategy, skipInvalid };
  const frame = Frame.from(table);
  checkSize(frame.rowCount, 1);
  const chosen = await chooseFeatures(frame, { features, useOtherColumns, ignore, recognize });
  const encoders = [...chosen.given, ...chosen.others].map((featurizer) => featurizer.fit(frame));
  const columns = await encodeAll(encoders, frame, options);
  const { rows, report } = screenRows(frame, columns, policy, "fit");
  checkSize(rows.length, columns.features.length, components);
  const preprocessor = Preprocessor.learn(encoders, columns, rows, policy);
  const encoded = preprocessor.assemble(columns, rows, report);
  const axes = principalAxes(encoded.columns, preprocessor.features, { components, scale });
  const learned = await paceSteps(axes, options);
  const scores = await paceSteps(scoresOf(encoded, learned, frame.rowCount), options);
  options.onProgress?.({ stage: "fit", fraction: 1 });
  return Object.assign(new Pca(preprocessor, learned), scores);
}

function checkSize(rows: number, features: number, components = 1): void {
  const most = Math.min(rows, features);
  if (rows >= 2 && components <= most) return;
  const problem =
    rows < 2
      ? `PCA needs two or more rows, and got ${rows}. Add rows.`
      : features === 0
        ? "The table has no column to use. Name its columns as features."
        : `${rows} rows of ${features} features have ${most} components at most, not ${components}. Ask for fewer.`;
  throw new MatgprError(problem, { code: rows < 2 ? "too-few-rows" : "invalid-option" });
}

function* scoresOf(
  { columns, rows, missing, warnings }: EncodedColumns,
  learned: Axes,
  rowCount: number,
): Steps<PcaScores> {
  const along = yield* weighted(Matrix.fromRows(learned.axes), columns, learned, "features");
  const named = range(along.rows).map((component) => {
    const scores = new Float64Array(rowCount).fill(Number.NaN);
    rows.forEach((row, point) => (scores[row] = along.get(component, point)));
    return [nameOf(component), scores];
  });
  return { scores: toTable(Object.fromEntries(named)), missing, warnings };
}
