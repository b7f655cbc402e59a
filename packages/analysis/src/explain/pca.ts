import {
  type EncodedRows,
  type FeatureChoice,
  Frame,
  fitPreprocessor,
  type ImputationStrategy,
  type Preprocessor,
  type RowPolicy,
  scalingOf,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { type Control, dot, MatgprError, Matrix, multiply, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { principalAxes } from "./principal-axes.ts";
import { countOption, type RowReport } from "./samples.ts";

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

/** What a PCA learns beyond its features. A feature counts as (value − centre) / scale. */
export interface Axes {
  readonly centres: readonly number[];
  readonly scales: readonly number[];
  /** For each component, a weight for each feature. */
  readonly axes: readonly (readonly number[])[];
  readonly variances: readonly number[];
  readonly totalVariance: number;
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
    const columns = standardize(encoded.points.transposed(), this.learned);
    return scoresOf(columns, encoded, this.learned, frame.rowCount);
  }

  toJSON(): object {
    return { ...PCA_FILE, preprocessor: this.preprocessor.toJSON(), ...this.learned };
  }
}

/** Learns the directions in which a table's features vary most, and scores its rows. */
export async function fitPca(table: TableLike, options: PcaOptions = {}): Promise<Pca & PcaScores> {
  const { components, scale, signal, onProgress, missing = "error", ...choice } = options;
  const schema = z.object({ components: countOption, scale: z.optional(z.boolean()) });
  validate(schema, options, "The PCA's options");
  const frame = Frame.from(table);
  checkSize(frame.rowCount, 1);
  const preprocessor = await fitPreprocessor(frame, { ...choice, missing });
  const encoded = await preprocessor.encode(frame, { signal });
  const { points } = encoded;
  const most = checkSize(encoded.rows.length, points.columns, components);

  const columns = points.transposed();
  const scalings = range(points.columns).map((index) => scalingOf(columns.row(index)));
  const scaling = {
    centres: scalings.map(({ centre }) => centre),
    scales: preprocessor.features.map(
      ({ kind }, index) => ((scale ?? kind === "continuous") && scalings[index].scale) || 1,
    ),
  };
  if (scalings.every((own) => own.scale === 0)) {
    throw new MatgprError(
      "Every row has the same features, so there is no variance to explain. Add rows that differ.",
      {
        code: "too-few-rows",
      },
    );
  }
  standardize(columns, scaling);
  const { values, vectors } = await principalAxes(columns, components ?? Math.min(10, most), {
    signal,
    onProgress,
  });
  const kept = components ?? values.filter((value) => value > 0).length;
  const learned = {
    ...scaling,
    axes: vectors.toRows().slice(0, kept),
    variances: values.slice(0, kept).map((value) => value / (points.rows - 1)),
    totalVariance: dot(columns.data, columns.data) / (points.rows - 1),
  };
  return Object.assign(
    new Pca(preprocessor, learned),
    scoresOf(columns, encoded, learned, frame.rowCount),
  );
}

/** Returns the most components that there can be. */
function checkSize(rows: number, features: number, components = 1): number {
  const most = Math.min(rows, features);
  if (rows >= 2 && components <= most) return most;
  const problem =
    rows < 2
      ? `PCA needs two or more rows, and got ${rows}. Add rows.`
      : features === 0
        ? "The table has no column to use. Name its columns as features."
        : `${rows} rows of ${features} features have ${most} components at most, not ${components}. Ask for fewer.`;
  throw new MatgprError(problem, { code: rows < 2 ? "too-few-rows" : "invalid-option" });
}

/** In place, with a feature in each row. */
function standardize(
  features: Matrix,
  { centres, scales }: Pick<Axes, "centres" | "scales">,
): Matrix {
  centres.forEach((centre, index) => {
    const values = features.row(index);
    for (let row = 0; row < values.length; row++)
      values[row] = (values[row] - centre) / scales[index];
  });
  return features;
}

function scoresOf(
  features: Matrix,
  { rows, missing, warnings }: EncodedRows,
  { axes }: Axes,
  rowCount: number,
): PcaScores {
  const projected = multiply(Matrix.fromRows(axes), features);
  const columns = axes.map((_, component) => {
    const scores = new Float64Array(rowCount).fill(Number.NaN);
    rows.forEach((row, point) => (scores[row] = projected.get(component, point)));
    return [nameOf(component), scores];
  });
  return { scores: toTable(Object.fromEntries(columns)), missing, warnings };
}
