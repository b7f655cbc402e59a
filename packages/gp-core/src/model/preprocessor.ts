import {
  type Encoder,
  encodeAll,
  type Frame,
  type Identity,
  keptRows,
  learnFills,
  type MissingPolicy,
  type MissingValueReport,
  reportGaps,
} from "@matgpr/data";
import type { InputColumn } from "@matgpr/kernels";
import { average, Matrix, range, standardDeviation } from "@matgpr/linalg";
import type { Scaling } from "../parts/part.ts";
import { type Dataset, pick } from "./dataset.ts";
import type { ModelSpec } from "./spec.ts";

export interface FeatureStatistics extends Scaling {
  /** What takes the place of a gap. */
  readonly fill: number;
}

/** A table as points for the engine. */
export interface EncodedRows {
  readonly points: Matrix;
  /** The row of the table that each point came from. */
  readonly rows: readonly number[];
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

/** The mean and standard deviation. Values that differ only by rounding have a scale of 0. */
export function scalingOf(values: Float64Array): Scaling {
  const centre = average(values);
  const scale = standardDeviation(values);
  return { centre, scale: scale > roundingNear(centre) ? scale : 0 };
}

const roundingNear = (value: number): number => 8 * Number.EPSILON * Math.abs(value);

/** What a model learned about its inputs from its training rows, to be applied to any others. */
export class Preprocessor {
  /** The columns that kernels measure. */
  readonly columns: readonly InputColumn[];
  readonly auxiliaryColumns: readonly InputColumn[];

  constructor(
    private readonly spec: ModelSpec,
    readonly encoders: readonly Encoder[],
    readonly auxiliary: readonly Encoder[],
    readonly statistics: readonly FeatureStatistics[],
  ) {
    const [features, others] = [encoders, auxiliary].map((list) =>
      list.flatMap((encoder) => encoder.features()),
    );
    const all = [...features, ...others].map((feature, index) => {
      const { centre, scale } = statistics[index];
      return { ...feature, index, centre, scale };
    });
    this.columns = all.slice(0, features.length);
    this.auxiliaryColumns = all.slice(features.length);
  }

  static learn(
    spec: ModelSpec,
    { encoders, auxiliary, values }: Dataset,
  ): { preprocessor: Preprocessor; points: Matrix } {
    const features = [...encoders, ...auxiliary].flatMap((encoder) => encoder.features());
    const fills = learnFills(features, values, spec.imputationStrategy);
    const filled = values.map((column, index) => fillGaps(column, fills[index]));
    const statistics = filled.map((column, index) => {
      const { centre, scale } =
        spec.scaleInputs === false ? { centre: 0, scale: 1 } : scalingOf(column);
      // Indicators, counts and fractions share a unit already; standardising would magnify the rare ones.
      return {
        centre,
        scale: features[index].kind === "continuous" ? scale : Math.sign(scale),
        fill: fills[index],
      };
    });
    return {
      preprocessor: new Preprocessor(spec, encoders, auxiliary, statistics),
      points: Matrix.fromColumns(filled),
    };
  }

  async apply(frame: Frame, policy: MissingPolicy = this.spec.missing): Promise<EncodedRows> {
    const { values, gaps, warnings } = await encodeAll(
      [...this.encoders, ...this.auxiliary],
      frame,
    );
    const rows = keptRows(frame, gaps, policy);
    const filled =
      gaps.rows.size === 0
        ? values
        : values.map((column, index) => fillGaps(pick(column, rows), this.statistics[index].fill));
    const unknowable = this.columns
      .filter(
        ({ scale, centre, index }) =>
          scale === 0 &&
          filled[index].some((value) => Math.abs(value - centre) > roundingNear(centre)),
      )
      .map(
        ({ source }) =>
          `Column "${source}" never varied in the training rows, so predictions and error bars ignore its other values.`,
      );
    return {
      points: Matrix.fromColumns(filled),
      rows,
      missing: reportGaps("predict", frame.rowCount, gaps, policy, this.spec.imputationStrategy),
      warnings: [...warnings, ...new Set(unknowable)],
    };
  }

  /** Gives what makes a row the experiment that it is: one value from each encoder. */
  identifier(frame: Frame): (row: number) => Identity[] {
    const columns = this.encoders.map((encoder) => encoder.identify(frame));
    return (row) => columns.map((column) => (Number.isNaN(column[row]) ? null : column[row]));
  }

  identify(frame: Frame): Identity[][] {
    return range(frame.rowCount).map(this.identifier(frame));
  }
}

const fillGaps = (values: Float64Array, fill: number): Float64Array =>
  values.includes(Number.NaN)
    ? values.map((value) => (Number.isNaN(value) ? fill : value))
    : values;
