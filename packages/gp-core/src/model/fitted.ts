import {
  type EncodedRows,
  Frame,
  type MissingValueReport,
  type RowPolicy,
  type TableLike,
} from "@matgpr/data";
import { roleColumn } from "@matgpr/kernels";
import {
  type Control,
  checkOptionNames,
  finishSteps,
  forStep,
  MatgprError,
  type Matrix,
  paceSteps,
} from "@matgpr/linalg";
import type { NoiseOption } from "../engine/distribution.ts";
import { parametersByName } from "../engine/latent.ts";
import { checkProbability } from "../normal.ts";
import type { SearchReport } from "../optimize/search.ts";
import { type SavedModel, toSaved } from "../saved/format.ts";
import { outputCorrelations } from "./across-outputs.ts";
import type { Setting } from "./bind.ts";
import type { Output } from "./by-output.ts";
import { choicesOf } from "./choices.ts";
import { conditionOn } from "./condition.ts";
import type { DataReport } from "./dataset.ts";
import { type Estimate, estimatesOf } from "./estimates.ts";
import type { Fit } from "./fit.ts";
import { covarianceAt, drawsAt } from "./joint.ts";
import { leftOut, placesOf } from "./left-out.ts";
import { findOutput, type OutputChoice, rowsIn } from "./measurements.ts";
import { forOutput, predictInChunks } from "./predict.ts";
import { DEFAULT_LEVEL, type Prediction } from "./prediction.ts";
import { targetsOf } from "./spec.ts";

/** `missing` and `skipInvalid` stand in for the model's own. */
export interface PredictOptions extends OutputChoice, Control, RowPolicy {
  /** Of the interval from `lower` to `upper`; 0.95 by default. */
  readonly level?: number;
  /** Allow for the values that each row has for the other targets. For rows that the model was not fitted on. */
  readonly useMeasured?: boolean;
}

type LeftOutOptions = OutputChoice & Pick<PredictOptions, "level">;

/** A model that has seen data. It never changes; `condition` returns another. */
export class FittedModel {
  constructor(readonly fit: Fit) {}

  /** The first of its targets. */
  get target(): string {
    return this.targets[0];
  }

  get targets(): string[] {
    return targetsOf(this.fit.spec);
  }

  /** How many rows it has observed. */
  get rows(): number {
    return this.fit.data.missing.outputRows;
  }

  /** How many values it has observed of each target, at each level of fidelity. */
  get counts(): (Output & { readonly count: number })[] {
    return this.fit.outputs.map(({ target, level }) => ({
      target,
      ...(level !== undefined && { level }),
      count: this.measuredPlaces({ target, fidelity: level }).length,
    }));
  }

  /** How many observations its constraints have added. They are in no count or score of the data. */
  get virtualObservations(): number {
    return Math.max(...this.fit.posterior.components.map(({ assumed }) => assumed));
  }

  /** How many inducing points stand for its rows; 0 if it is exact. */
  get inducingPoints(): number {
    return this.fit.posterior.inducingPoints;
  }

  /** Each parameter by name, in the user's units. */
  get parameters(): Record<string, number> {
    return Object.fromEntries([
      ...this.fit.posterior.components.flatMap(({ latent }) =>
        Object.entries(parametersByName(latent)),
      ),
      ...this.estimates.map(({ name, value }) => [name, value]),
    ]);
  }

  /** The parameters of its equations, with their standard errors. */
  get estimates(): Estimate[] {
    return estimatesOf(this.fit.posterior, this.fit.records);
  }

  /** How the true values of every two targets go together. */
  get taskCorrelations(): { task: string; other_task: string; correlation: number }[] {
    const { targets, fit } = this;
    const matrix = outputCorrelations(
      fit.posterior,
      targets.map((target) => findOutput(fit.spec, { target })),
    );
    return targets.flatMap((task, a) =>
      targets.map((other, b) => ({ task, other_task: other, correlation: matrix.get(a, b) })),
    );
  }

  /** The measurements that an outlier-tolerant noise doubts, each with its row's position in the table. */
  get outliers(): { row: number; target: string; value: number }[] {
    const { records, posterior, outputs, positions, values } = this.fit;
    const points = posterior.measuredPoints;
    const doubted = new Set(records.flatMap((record) => record.doubted.map(({ point }) => point)));
    return [...doubted].map((point) => ({
      row: positions[point],
      target: outputs[points.get(point, roleColumn(points, "output"))].target,
      value: values[point],
    }));
  }

  /** Of the data, on the latent scale. */
  get logMarginalLikelihood(): number {
    return this.fit.posterior.logMarginalLikelihood;
  }

  /** Which columns were used or left out, and what became of gaps. */
  get data(): DataReport {
    return this.fit.data;
  }

  /** What it chose for itself from the training rows, in sentences. */
  get choices(): string[] {
    return choicesOf(this.fit);
  }

  /** How the search for parameters went. */
  get search(): SearchReport {
    return this.fit.search;
  }

  get warnings(): readonly string[] {
    return [...this.fit.data.warnings, ...this.fit.search.warnings];
  }

  async predict(table: TableLike, options: PredictOptions = {}): Promise<Prediction> {
    const { level = DEFAULT_LEVEL, useMeasured, target, fidelity, ...rest } = options;
    checkProbability("level", level);
    checkOptionNames(rest, ["missing", "skipInvalid", "signal", "onProgress"], "predict");
    const output = findOutput(this.fit.spec, { target, fidelity });
    return predictInChunks(this.fit, Frame.from(table), { output, level, useMeasured }, rest);
  }

  /** Every target's prediction under the names that the command's tables use, which end in `_TARGET` if there are several. */
  async predictColumns(
    table: TableLike,
    options: Omit<PredictOptions, "target"> = {},
  ): Promise<Pick<Prediction, "missing" | "warnings"> & { columns: Record<string, Float64Array> }> {
    const { targets } = this;
    const predictions: Prediction[] = [];
    for (const [index, target] of targets.entries()) {
      const step = targets.length > 1 && forStep(options, "predict", index, targets.length);
      predictions.push(await this.predict(table, { ...options, ...step, target }));
    }
    const [{ missing, warnings }] = predictions;
    const named = predictions.map((own, index) =>
      own.toColumns(targets.length > 1 ? `_${targets[index]}` : ""),
    );
    return { columns: Object.assign({}, ...named), missing, warnings };
  }

  /** The covariance between the predictions for every two rows. Under a transform that you named it is that of the latent values. */
  async covariance(
    table: TableLike,
    { noise = true, ...choice }: NoiseOption & OutputChoice = {},
  ): Promise<Matrix> {
    return covarianceAt(this.fit, await this.everyPoint(table, choice), this.output(choice), noise);
  }

  /** Joint draws: one in each row of the result, with a column for each row of the table. */
  async sample(
    table: TableLike,
    {
      count = 1,
      seed,
      noise = true,
      ...choice
    }: NoiseOption & OutputChoice & { count?: number; seed?: number } = {},
  ): Promise<Matrix> {
    const points = await this.everyPoint(table, choice);
    return drawsAt(this.fit, points, this.output(choice), { count, seed, noise });
  }

  /** Each measurement of a target as predicted from all the others, at the parameters learned from all. */
  leaveOneOut({ level = DEFAULT_LEVEL, ...choice }: LeftOutOptions = {}): Prediction {
    return finishSteps(leftOut(this.fit, findOutput(this.fit.spec, choice), level));
  }

  /** The same with pauses, in which it can be aborted: thousands of rows take seconds. */
  async predictLeftOut(options: LeftOutOptions & Control = {}): Promise<Prediction> {
    const { level = DEFAULT_LEVEL } = options;
    options.signal?.throwIfAborted();
    return paceSteps(leftOut(this.fit, findOutput(this.fit.spec, options), level), options);
  }

  /** This model given further measured rows, without learning its kernel, noise or scaling again. */
  async condition(table: TableLike, control: Control = {}): Promise<FittedModel> {
    checkOptionNames(control, ["signal", "onProgress"], "condition");
    return new FittedModel(await conditionOn(this.fit, Frame.from(table), control));
  }

  /** What `predict` would do about a table's gaps. It does not throw on them. */
  async summarizeMissing(table: TableLike): Promise<MissingValueReport> {
    const policy = this.fit.spec.missing;
    const { missing } = await this.fit.preprocessor.encode(Frame.from(table), {
      missing: policy === "error" ? "drop" : policy,
      skipInvalid: true,
    });
    return { ...missing, policy };
  }

  /** What it has learned about one target at one level. */
  output(choice: OutputChoice = {}): Setting["outputs"][number] {
    return this.fit.outputs[findOutput(this.fit.spec, choice)];
  }

  /** Which of the measured points are of one target at one level. */
  measuredPlaces(choice: OutputChoice = {}): number[] {
    return placesOf(this.fit, findOutput(this.fit.spec, choice));
  }

  /** A table as points for `fit.posterior`. */
  async encode(
    table: TableLike,
    options: OutputChoice & RowPolicy & Control = {},
  ): Promise<EncodedRows> {
    const frame = Frame.from(table);
    const encoded = await this.fit.preprocessor.encode(frame, options);
    forOutput(this.fit.posterior, encoded.points, findOutput(this.fit.spec, options), () =>
      rowsIn(frame, encoded.rows),
    );
    return encoded;
  }

  /** The same for results that have no way to mark a dropped row. */
  async everyPoint(table: TableLike, choice: OutputChoice = {}): Promise<Matrix> {
    const frame = Frame.from(table);
    const { points } = await this.fit.preprocessor.encodeEvery(frame);
    return forOutput(this.fit.posterior, points, findOutput(this.fit.spec, choice), () => frame);
  }

  toJSON(): SavedModel {
    return toSaved(this.fit);
  }
}

export function checkFitted(fitted: FittedModel): void {
  if (fitted instanceof FittedModel) return;
  throw new MatgprError("Expected a fitted model first: the result of await model.fit(table).", {
    code: "invalid-option",
  });
}
