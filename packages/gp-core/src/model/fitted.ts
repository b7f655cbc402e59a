import {
  type EncodedRows,
  Frame,
  type Identity,
  type MissingValueReport,
  mergeReports,
  type Preprocessor,
  type RowPolicy,
  type Scaling,
  type TableLike,
} from "@matgpr/data";
import {
  type Control,
  checkOptionNames,
  MatgprError,
  type Matrix,
  pick,
  range,
  seededRandom,
} from "@matgpr/linalg";
import { type NoiseOption } from "../engine/distribution.ts";
import type { Posterior } from "../engine/posterior.ts";
import { parametersOf } from "../engine/process.ts";
import { checkProbability } from "../normal.ts";
import type { SearchReport } from "../optimize/search.ts";
import { type DataReport, measuredRows, withUnmeasured } from "./dataset.ts";
import { type SavedModel, toSaved } from "./format.ts";
import { predictInChunks } from "./predict.ts";
import { DEFAULT_LEVEL, Prediction } from "./prediction.ts";
import type { ModelSpec } from "./spec.ts";

/** `missing` and `skipInvalid` stand in for the model's own. */
export interface PredictOptions extends Control, RowPolicy {
  /** Of the interval from `lower` to `upper`; 0.95 by default. */
  readonly level?: number;
}

/** Everything that a fit found. */
export interface Fit {
  readonly spec: ModelSpec;
  readonly preprocessor: Preprocessor;
  readonly targetScaling: Scaling;
  readonly posterior: Posterior;
  /** The identity of each observed row. */
  readonly measured: readonly (readonly Identity[])[];
  readonly data: DataReport;
  readonly search: SearchReport & { readonly warnings: readonly string[] };
}

/** A model that has seen data. It never changes; `condition` returns another. */
export class FittedModel {
  constructor(readonly fit: Fit) {}

  get target(): string {
    return this.fit.spec.target;
  }

  /** How many rows it has observed. */
  get rows(): number {
    return this.fit.measured.length;
  }

  /** Each parameter by name, in the user's units. */
  get parameters(): Record<string, number> {
    return Object.fromEntries(
      this.fit.posterior.components.flatMap(({ latent: { process, values, coefficients } }) => [
        ...parametersOf(process).map(({ name }, index) => [name, values[index]]),
        ...process.mean.linearTerms.map(({ name }, index) => [name, coefficients[index]]),
      ]),
    );
  }

  get logMarginalLikelihood(): number {
    return this.fit.posterior.logMarginalLikelihood;
  }

  /** Which columns were used or left out, and what became of gaps. */
  get data(): DataReport {
    return this.fit.data;
  }

  /** How the search for parameters went. */
  get search(): SearchReport {
    return this.fit.search;
  }

  get warnings(): readonly string[] {
    return [...this.fit.data.warnings, ...this.fit.search.warnings];
  }

  async predict(
    table: TableLike,
    { level = DEFAULT_LEVEL, ...options }: PredictOptions = {},
  ): Promise<Prediction> {
    checkProbability("level", level);
    checkOptionNames(options, ["missing", "skipInvalid", "signal", "onProgress"], "predict");
    return predictInChunks(this.fit, Frame.from(table), level, options);
  }

  /** The covariance between the predictions for every two rows. */
  async covariance(table: TableLike, { noise = true }: NoiseOption = {}): Promise<Matrix> {
    return this.fit.posterior.covariance(await this.#everyPoint(table), noise);
  }

  /** Joint draws: one in each row of the result, with a column for each row of the table. */
  async sample(
    table: TableLike,
    { count = 1, seed, noise = true }: NoiseOption & { count?: number; seed?: number } = {},
  ): Promise<Matrix> {
    return this.fit.posterior.sample(
      await this.#everyPoint(table),
      noise,
      count,
      seededRandom(seed),
    );
  }

  /** Each observed row as predicted from all the others, at the parameters learned from all. */
  leaveOneOut({ level = DEFAULT_LEVEL } = {}): Prediction {
    return new Prediction(this.fit.posterior.leaveOneOut(), level, this.data.missing);
  }

  /** This model given further measured rows, without learning its parameters or scaling again. */
  async condition(table: TableLike): Promise<FittedModel> {
    const { fit } = this;
    const all = Frame.from(table);
    const { frame, targets } = measuredRows(all, this.target);
    const { points, rows, identify, missing, warnings } = await this.encode(frame);
    checkLabelsAreKnown(fit.preprocessor, points, frame.subset(rows));
    return new FittedModel({
      ...fit,
      posterior: fit.posterior.condition({ points, targets: pick(targets, rows) }),
      measured: [...fit.measured, ...rows.map((_, point) => identify(point))],
      data: {
        ...fit.data,
        missing: mergeReports(
          fit.data.missing,
          withUnmeasured(missing, all.rowCount - frame.rowCount),
        ),
        warnings: [...new Set([...fit.data.warnings, ...warnings])],
      },
    });
  }

  /** What `predict` would do about a table's gaps. It does not throw on them. */
  async summarizeMissing(table: TableLike): Promise<MissingValueReport> {
    const policy = this.fit.spec.missing;
    const { missing } = await this.encode(table, {
      missing: policy === "error" ? "drop" : policy,
      skipInvalid: true,
    });
    return { ...missing, policy };
  }

  /** A table as points for `fit.posterior`. */
  encode(table: TableLike, options?: RowPolicy & Control): Promise<EncodedRows> {
    return this.fit.preprocessor.encode(Frame.from(table), options);
  }

  toJSON(): SavedModel {
    return toSaved(this.fit);
  }

  /** Joint results have no way to mark a dropped row. */
  async #everyPoint(table: TableLike): Promise<Matrix> {
    return (
      await this.encode(table, {
        missing: this.fit.spec.missing === "impute" ? "impute" : "error",
        skipInvalid: false,
      })
    ).points;
  }
}

/** All labels that training never saw have the same features, so measuring one would speak for them all. */
function checkLabelsAreKnown({ inputs }: Preprocessor, points: Matrix, frame: Frame): void {
  const categories = inputs.filter(({ kind, scale }) => kind === "category" && scale > 0);
  for (const source of new Set(categories.map((feature) => feature.source))) {
    const indicators = categories.filter((feature) => feature.source === source);
    const row = range(points.rows).find((point) =>
      indicators.every(({ index }) => points.get(point, index) === 0),
    );
    if (row !== undefined)
      throw frame.cellError(
        source,
        row,
        "unknown-label",
        "the model was not fitted with this label. Fit it again on all the rows.",
      );
  }
}

export function checkFitted(fitted: FittedModel): void {
  if (fitted instanceof FittedModel) return;
  throw new MatgprError("Expected a fitted model first: the result of await model.fit(table).", {
    code: "invalid-option",
  });
}
