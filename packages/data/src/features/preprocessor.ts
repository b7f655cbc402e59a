import {
  average,
  type Control,
  MatgprError,
  Matrix,
  median,
  quantile,
  standardDeviation,
  validate,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { Frame, type TableLike } from "../frame.ts";
import { chooseFeatures, type FeatureChoice } from "./defaults.ts";
import { type Encoded, encodeAll } from "./encode.ts";
import { AS_IN_TRAINING, type Encoder, type Feature, type Identity } from "./featurizer.ts";
import { IMPUTATION_STRATEGIES, type ImputationStrategy, learnFills } from "./fills.ts";
import { MISSING_POLICIES, type MissingValueReport, type RowPolicy, screenRows } from "./screen.ts";

/** A value is measured as (value − centre) / scale. Values that never varied have a scale of 0. */
export interface Scaling {
  readonly centre: number;
  readonly scale: number;
}

export interface FeatureStatistics extends Scaling {
  /** What takes the place of a gap. */
  readonly fill: number;
}

export interface LearnedFeature extends Feature, FeatureStatistics {
  /** Its column among the points. */
  readonly index: number;
}

const SCALERS = {
  standard: (values: Float64Array): [number, number] => [
    average(values),
    standardDeviation(values),
  ],
  minmax: (values: Float64Array): [number, number] => [
    quantile(values, 0),
    quantile(values, 1) - quantile(values, 0),
  ],
  // Where most values are equal, the quartiles are too.
  robust: (values: Float64Array): [number, number] => [
    median(values),
    quantile(values, 0.75) - quantile(values, 0.25) || standardDeviation(values),
  ],
};

export interface PreprocessorOptions extends RowPolicy {
  /** For continuous features: by mean and standard deviation (the default), range, or median and quartiles. */
  readonly scaler?: keyof typeof SCALERS | "none";
  readonly imputationStrategy?: ImputationStrategy;
  /** How many of the last encoders give values for a mean or a noise, rather than inputs. */
  readonly auxiliary?: number;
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

const roundingNear = (value: number): number => 8 * Number.EPSILON * Math.abs(value);

export function scalingOf(
  values: Float64Array,
  scaler: keyof typeof SCALERS = "standard",
): Scaling {
  const [centre, scale] = SCALERS[scaler](values);
  if (
    scale < 1e-100 &&
    values.some((value) => value !== 0) &&
    values.every((value) => Math.abs(value) < 1e-100)
  ) {
    throw new MatgprError(
      "A column's values are all below 1e-100, where their squares are lost. Use a smaller unit.",
      { code: "not-finite" },
    );
  }
  return { centre, scale: scale > roundingNear(centre) ? scale : 0 };
}

/** What was learned about some columns from training rows, to be applied to any others. */
export class Preprocessor {
  readonly features: readonly LearnedFeature[];
  /** The features of all but the auxiliary encoders. */
  readonly inputs: readonly LearnedFeature[];
  /** Those of them whose table column never varied in the training rows. */
  readonly constants: readonly LearnedFeature[];

  constructor(
    readonly encoders: readonly Encoder[],
    readonly statistics: readonly FeatureStatistics[],
    readonly options: PreprocessorOptions,
  ) {
    const featuresOf = (some: readonly Encoder[]): Feature[] =>
      some.flatMap((encoder) => encoder.features());
    this.features = featuresOf(encoders).map((feature, index) => ({
      ...feature,
      ...statistics[index],
      index,
    }));
    this.inputs = this.features.slice(
      0,
      featuresOf(encoders.slice(0, encoders.length - (options.auxiliary ?? 0))).length,
    );
    const varied = new Set(
      this.inputs.filter(({ scale }) => scale > 0).map(({ source }) => source),
    );
    this.constants = this.inputs.filter(({ source }) => !varied.has(source));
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
      const scaling = scalingOf(fillGaps(columns[index], fill), scaler);
      // Indicators, counts and fractions share a unit already; scaling would magnify the rare ones.
      return features[index].kind === "continuous"
        ? { ...scaling, fill }
        : { centre: 0, scale: Math.sign(scaling.scale), fill };
    });
    return new Preprocessor(encoders, statistics, options);
  }

  /** A table's features as columns, filled and scaled. Rows that the policy drops are left out. */
  async transform(
    table: TableLike,
    options?: RowPolicy & Control,
  ): Promise<Record<string, Float64Array>> {
    const { points } = await this.encode(Frame.from(table), options);
    return Object.fromEntries(
      this.features.map(({ name, centre, scale }, index) => [
        name,
        points.column(index).map((value) => (value - centre) / (scale || 1)),
      ]),
    );
  }

  /** `options` may stand in for the preprocessor's own policy. */
  async encode(frame: Frame, options: RowPolicy & Control = {}): Promise<EncodedRows> {
    const { missing = this.options.missing, skipInvalid = this.options.skipInvalid } = options;
    const encoded = await encodeAll(
      this.encoders.map((encoder) => this.#orConstant(encoder, frame)),
      frame,
      options,
    );
    const { rows, report } = screenRows(
      frame,
      encoded,
      { ...this.options, missing, skipInvalid },
      "predict",
    );
    return this.assemble(encoded, rows, report);
  }

  /** A table may leave out a column that never varied. It then has the training rows' value. */
  #orConstant(encoder: Encoder, frame: Frame): Encoder {
    const [column] = encoder.reads();
    const fills =
      frame.find(column) === undefined
        ? this.constants.filter(({ source }) => source === column).map(({ fill }) => fill)
        : [];
    if (fills.length === 0 || encoder.reads().length > 1) return encoder;
    const values = fills.map((fill) => new Float64Array(frame.rowCount).fill(fill));
    return {
      ...encoder,
      encode: () => ({ values, identities: new Array(frame.rowCount).fill(AS_IN_TRAINING) }),
    };
  }

  /** Some rows of what the encoders gave, as points. */
  assemble(
    { values, identities, warnings }: Encoded,
    rows: readonly number[],
    missing: MissingValueReport,
  ): EncodedRows {
    const filled = values.map((column, index) =>
      missing.imputedFeatures.length > 0
        ? fillGaps(pick(column, rows), this.statistics[index].fill)
        : pick(column, rows),
    );
    const hasNewValue = ({ index, fill }: LearnedFeature): boolean =>
      filled[index].some((value) => Math.abs(value - fill) > 1e-9 * Math.abs(fill));
    const untried = [
      ...new Set(this.constants.filter(hasNewValue).map(({ source }) => source)),
    ].map(
      (source) =>
        `Column "${source}" never varied in the training rows, so its effect is unknown: other values only widen the error bars.`,
    );
    return {
      points: Matrix.fromColumns(filled),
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

const optionsSchema = z.strictObject({
  scaler: z.optional(z.enum(["standard", "minmax", "robust", "none"])),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  imputationStrategy: z.optional(z.enum(IMPUTATION_STRATEGIES)),
  skipInvalid: z.optional(z.boolean()),
});

/** Learns encoding, imputing and scaling from training rows, for use outside a model. Gaps are imputed by default. */
export async function fitPreprocessor(
  table: TableLike,
  options: FeatureChoice & PreprocessorOptions = {},
): Promise<Preprocessor> {
  const { features, useOtherColumns, ignore, recognize, ...rest } = options;
  const checked = {
    missing: "impute" as const,
    ...validate(optionsSchema, rest, "The preprocessor"),
  };
  const frame = Frame.from(table);
  const chosen = await chooseFeatures(frame, { features, useOtherColumns, ignore, recognize });
  const encoders = [...chosen.given, ...chosen.others].map((featurizer) => featurizer.fit(frame));
  const encoded = await encodeAll(encoders, frame);
  return Preprocessor.learn(
    encoders,
    encoded,
    screenRows(frame, encoded, checked, "fit").rows,
    checked,
  );
}

export const pick = (values: Float64Array, rows: readonly number[]): Float64Array =>
  rows.length === values.length
    ? values
    : new Float64Array(rows.length).map((_, place) => values[rows[place]]);

const fillGaps = (values: Float64Array, fill: number): Float64Array =>
  values.includes(Number.NaN)
    ? values.map((value) => (Number.isNaN(value) ? fill : value))
    : values;
