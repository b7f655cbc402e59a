import { type Control, Matrix, pick } from "@matgpr/linalg";
import { Frame, type TableLike } from "../frame.ts";
import { type Encoded, encodeAll } from "./encode.ts";
import {
  AS_IN_TRAINING,
  type Encoder,
  type Feature,
  type Identity,
  isSameSetting,
} from "./featurizer.ts";
import { hasGaps, type ImputationStrategy, learnFills } from "./fills.ts";
import { type Scaler, type Scaling, scaled, scalingOf } from "./scaling.ts";
import { type MissingValueReport, type RowPolicy, screenRows } from "./screen.ts";

export interface FeatureStatistics extends Scaling {
  /** What takes the place of a gap. */
  readonly fill: number;
}

export interface LearnedFeature extends Feature, FeatureStatistics {
  /** Its column among the points. */
  readonly index: number;
}

export interface PreprocessorOptions extends RowPolicy {
  /** For continuous features: by mean and standard deviation (the default), range, or median and quartiles. */
  readonly scaler?: Scaler | "none";
  readonly imputationStrategy?: ImputationStrategy;
  /** How many of the last encoders give values for a mean or a noise, rather than inputs. */
  readonly auxiliary?: number;
  /** How many columns of zeros each point ends with, for a model to fill in. */
  readonly spare?: number;
}

/** A table as unscaled points, without gaps. */
export interface EncodedRows {
  readonly points: Matrix;
  /** The row of the table that each point came from. */
  readonly rows: readonly number[];
  /** What makes a point the experiment that it is: one value from each encoder. */
  identify(point: number): Identity[];
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

export interface EncodedColumns extends EncodedRows {
  /** The points by feature, perhaps in the table's own arrays. Cheaper, as `points` is made when it is first read. */
  readonly columns: readonly Float64Array[];
}

export const PREPROCESSOR_FILE = { format: "matgpr-preprocessor", version: 1 } as const;

/** What was learned about some columns from training rows, to be applied to any others. */
export class Preprocessor {
  readonly features: readonly LearnedFeature[];
  /** The features of all but the auxiliary encoders. */
  readonly inputs: readonly LearnedFeature[];
  /** Those of them whose table column, or fingerprint, never varied in the training rows. */
  readonly constants: readonly LearnedFeature[];

  constructor(
    readonly encoders: readonly Encoder[],
    readonly statistics: readonly FeatureStatistics[],
    readonly options: PreprocessorOptions,
  ) {
    const features: LearnedFeature[] = [];
    const ends = encoders.map((encoder) => {
      for (const feature of encoder.features()) {
        const index = features.length;
        // Two spreads are far slower, for each of thousands of bits.
        features.push(Object.assign({ index }, feature, statistics[index]));
      }
      return features.length;
    });
    this.features = features;
    this.inputs = features.slice(0, ends[encoders.length - 1 - (options.auxiliary ?? 0)] ?? 0);
    const varied = new Set(
      this.inputs
        .filter(({ scale }) => scale > 0)
        .flatMap(({ source, block = source }) => [source, block]),
    );
    this.constants = this.inputs.filter(
      ({ source, block = source }) => !varied.has(source) && !varied.has(block),
    );
  }

  /** Learns fills and scales from some rows of what the encoders gave. */
  static learn(
    encoders: readonly Encoder[],
    { features, values }: Encoded,
    rows: readonly number[],
    options: PreprocessorOptions,
  ): Preprocessor {
    const { scaler = "standard", imputationStrategy = "median" } = options;
    const columns = values.map((column) => pick(column, rows));
    const statistics = learnFills(features, columns, imputationStrategy).map((fill, index) => {
      if (scaler === "none") return { centre: 0, scale: 1, fill };
      const { kind } = features[index];
      const column = fillGaps(columns[index], fill);
      if (kind === "continuous") return { ...scalingOf(column, scaler), fill };
      // Indicators, counts and fractions share a unit already; scaling would magnify the rare ones.
      const varies =
        kind === "fractions"
          ? scalingOf(column).scale > 0
          : column.some((own) => own !== column[0]);
      return { centre: 0, scale: Number(varies), fill };
    });
    return new Preprocessor(encoders, statistics, options);
  }

  /** A table's features as columns, filled and scaled. Rows that the policy drops are left out. */
  async transform(
    table: TableLike,
    options?: RowPolicy & Control,
  ): Promise<Record<string, Float64Array>> {
    const { columns } = await this.encode(Frame.from(table), options);
    return Object.fromEntries(
      this.features.map((feature, index) => [feature.name, scaled(columns[index], feature)]),
    );
  }

  /** `options` may stand in for the preprocessor's own policy. */
  async encode(frame: Frame, options: RowPolicy & Control = {}): Promise<EncodedColumns> {
    const { missing = this.options.missing, skipInvalid = this.options.skipInvalid } = options;
    const encoded = await encodeAll(
      this.encoders.map((encoder) => this.#orConstant(encoder, frame)),
      frame,
      options,
    );
    const policy = { ...this.options, missing, skipInvalid };
    const { rows, report } = screenRows(frame, encoded, policy, "predict");
    return this.assemble(encoded, rows, report);
  }

  /** For results that have no way to mark a dropped row. */
  encodeEvery(frame: Frame, control: Control = {}): Promise<EncodedRows> {
    const missing = this.options.missing === "impute" ? "impute" : "error";
    return this.encode(frame, { ...control, missing, skipInvalid: false });
  }

  toJSON(): object {
    const { encoders, statistics } = this;
    const { scaler, missing, imputationStrategy, skipInvalid } = this.options;
    const options = { scaler, missing, imputationStrategy, skipInvalid };
    return { ...PREPROCESSOR_FILE, options, encoders, statistics };
  }

  /** A table may leave out a column that never varied. It then has the training rows' value. */
  #orConstant(encoder: Encoder, frame: Frame): Encoder {
    const column = encoder.reads()[0];
    if (column === undefined || frame.find(column) !== undefined) return encoder;
    const fills = this.constants.filter(({ source }) => source === column).map(({ fill }) => fill);
    if (fills.length === 0 || encoder.reads().length > 1) return encoder;
    const values = fills.map((fill) => new Float64Array(frame.rowCount).fill(fill));
    return {
      ...encoder,
      encode: () => ({ values, identities: new Array(frame.rowCount).fill(AS_IN_TRAINING) }),
    };
  }

  /** Some rows of what the encoders gave, as points. */
  assemble(encoded: Encoded, rows: readonly number[], missing: MissingValueReport): EncodedColumns {
    const { values, identities, warnings } = encoded;
    const filled = values.map((column, index) =>
      missing.imputedFeatures.length > 0
        ? fillGaps(pick(column, rows), this.statistics[index].fill)
        : pick(column, rows),
    );
    const hasNewValue = ({ index, fill }: LearnedFeature): boolean =>
      filled[index].some((value) => !isSameSetting(value, fill));
    const untried = [
      ...new Set(this.constants.filter(hasNewValue).map(({ source }) => source)),
    ].map(
      (source) =>
        `Column "${source}" never varied in the training rows, so its effect is unknown: other values only widen the error bars.`,
    );
    const spare = new Array(this.options.spare ?? 0).fill(new Float64Array(rows.length));
    let points: Matrix | undefined;
    return {
      get points() {
        return (points ??= Matrix.fromColumns([...filled, ...spare]));
      },
      columns: filled,
      rows,
      identify: (point) =>
        identities.map((column) =>
          Number.isNaN(column[rows[point]]) ? null : column[rows[point]],
        ),
      missing,
      warnings: [...warnings, ...untried],
    };
  }
}

function fillGaps(values: Float64Array, fill: number): Float64Array {
  if (!hasGaps(values)) return values;
  const filled = values.slice();
  for (let row = 0; row < filled.length; row++) if (Number.isNaN(filled[row])) filled[row] = fill;
  return filled;
}
