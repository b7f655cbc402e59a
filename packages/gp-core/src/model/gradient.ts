// The slope of a fitted model along its inputs, in the user's units.
import { Frame, type RowPolicy, type TableLike } from "@matgpr/data";
import { derivativeOf, type InputColumn, setSlope, shifted } from "@matgpr/kernels";
import { type Control, checkOptionNames, MatgprError, type Matrix, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { assemble, Distribution, type WeightedMoments } from "../engine/distribution.ts";
import type { Link } from "../engine/link.ts";
import type { Posterior } from "../engine/posterior.ts";
import { eachNode } from "../engine/quadrature.ts";
import { checkProbability, normalLogDensity } from "../normal.ts";
import { intervalOf, isPlainNumber } from "../trends/lines.ts";
import { jointAmong } from "./across-outputs.ts";
import { checkFitted, type FittedModel } from "./fitted.ts";
import type { OutputChoice } from "./measurements.ts";
import { varyingInput } from "./numeric-input.ts";
import { DEFAULT_LEVEL } from "./prediction.ts";

export interface GradientOptions extends OutputChoice, Control, RowPolicy {
  /** By default, every numeric input that varied in training. */
  readonly columns?: readonly string[];
  /** Of the interval from `lower` to `upper`; 0.95 by default. */
  readonly level?: number;
  /** Averages slopes over this distance around each row: one for all columns, or one for each by name. */
  readonly step?: number | Readonly<Record<string, number>>;
}

/** The true value's slope at each row. Rows that the "drop" policy left out hold NaN. */
export interface PredictedSlope extends Record<"mean" | "std" | "lower" | "upper", Float64Array> {
  /** The distance that it is averaged over, or 0 for a derivative. */
  readonly step: number;
}

/** A kernel with kinks has no derivative. Its slope is averaged over this share of the column's range. */
const ROUGH_STEP = 0.1;
const positive = z.number().check(z.positive());
const schema = z.object({
  columns: z.optional(z.array(z.string())),
  step: z.optional(
    z.union(
      [positive, z.record(z.string(), positive)],
      "expected a number above 0, or an object of those",
    ),
  ),
});

/** For each column, how fast the target changes along it at each row of a table. */
export async function predictGradient(
  fitted: FittedModel,
  table: TableLike,
  options: GradientOptions = {},
): Promise<Record<string, PredictedSlope>> {
  checkFitted(fitted);
  const { level = DEFAULT_LEVEL, columns: _columns, step: _step, ...rest } = options;
  checkProbability("level", level);
  checkOptionNames(
    rest,
    ["target", "fidelity", "missing", "skipInvalid", "signal", "onProgress"],
    "predictGradient",
  );
  const { columns, step = {} } = validate(schema, options, "predictGradient");
  const { preprocessor, posterior } = fitted.fit;
  const frame = Frame.from(table);
  const inputOf = (name: string): InputColumn => varyingInput(preprocessor, name, frame);
  const steps = new Map(Object.entries(step).map(([name, own]) => [inputOf(name), own]));
  const inputs =
    columns?.map(inputOf) ??
    preprocessor.features.filter((one) => isPlainNumber(one) && one.scale > 0);
  const { points, rows } = await fitted.encode(frame, rest);

  const gradient: [string, PredictedSlope][] = [];
  for (const column of inputs) {
    const covered = intervalOf(posterior.measuredPoints.column(column.index));
    const given = typeof step === "number" ? step : steps.get(column);
    const length =
      given ?? (isSmooth(posterior, column) ? 0 : ROUGH_STEP * (covered.to - covered.from));
    // A step is centred on its row, unless that takes it past both the row and the data.
    const moves = points
      .column(column.index)
      .map(
        (value) =>
          Math.max(
            Math.min(value, covered.from),
            Math.min(value - length / 2, Math.max(value, covered.to) - length),
          ) - value,
      );
    const slopes = setSlope(shifted(points, column.index, moves), column, length);
    const { link } = fitted.output(rest);
    const components = link
      ? throughLink(posterior, points, slopes, link)
      : await posterior.moments(slopes, { signal: rest.signal });
    const distribution = new Distribution(assemble([{ rows, components }], frame.rowCount));
    const { mean, latentStd: std } = distribution;
    gradient.push([
      column.name,
      { mean, std, ...distribution.interval(level, { noise: false }), step: length },
    ]);
  }
  return Object.fromEntries(gradient);
}

function isSmooth({ components }: Posterior, column: InputColumn): boolean {
  try {
    return components.every(({ latent }) =>
      derivativeOf(latent.process.kernel, { left: column, right: column }),
    );
  } catch (error) {
    if (error instanceof MatgprError && error.code === "not-smooth") return false;
    throw error;
  }
}

/** In standard deviations of f: how far the quadrature reaches, and the width of its panels. */
const [REACH, PANEL] = [7, 2];

/** The slope of g⁻¹(f) is f′ / g′. Given f that is normal, so it is a mixture over values of f. */
function throughLink(
  { components }: Posterior,
  points: Matrix,
  slopes: Matrix,
  link: Link,
): WeightedMoments[] {
  const { lower, upper } = link.domain();
  const nodes: [node: number, mass: number][] = [];
  eachNode(-REACH, REACH, PANEL, (node, width) =>
    nodes.push([node, width * Math.exp(normalLogDensity(node))]),
  );
  return components.flatMap(({ weight, latent }) => {
    const joints = jointAmong(latent, [points, slopes]);
    return nodes.map(([node, mass]) => {
      const [mean, latentVariance, noiseVariance] = [0, 0, 0].map(
        () => new Float64Array(points.rows),
      );
      joints.forEach(({ mean: [value, slope], covariance }, row) => {
        const std = Math.sqrt(Math.max(0, covariance.get(0, 0)));
        const shared = std > 0 ? covariance.get(0, 1) / std : 0;
        const target = link.inverse(value + node * std);
        const rate = target > lower && target < upper ? 1 / link.slope(target) : 0;
        mean[row] = rate * (slope + node * shared);
        latentVariance[row] = rate ** 2 * Math.max(0, covariance.get(1, 1) - shared ** 2);
      });
      return {
        weight: weight * mass,
        mean,
        latentVariance,
        noiseVariance,
      };
    });
  });
}
