import type { Frame } from "@matgpr/data";
import type {
  BoundMean,
  Link,
  Mean,
  Model,
  PartContext,
  TableContext,
  TrainingContext,
} from "@matgpr/gp-core";
import { type Parameter, type ParameterOptions, realOptions, realParameter } from "@matgpr/kernels";
import {
  average,
  correlation,
  MatgprError,
  type Matrix,
  partWith,
  standardDeviation,
  validate,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { cheapValue, valueFeature, varianceFeature } from "./cheap-value.ts";
import { fitSurrogate, rowsWithValues } from "./surrogate.ts";

export interface LowFidelityOptions {
  readonly rho?: ParameterOptions;
  readonly intercept?: ParameterOptions;
  /** Whether, or with which model, to predict the cheap values that rows lack. By default that is done
   * if the table has rows with a cheap value and no target. */
  readonly surrogate?: boolean | Model;
}

/** The straight line through the training rows, and whether the cheap values go through the target's transform. */
interface Line {
  readonly rho: number;
  readonly intercept: number;
  /** The target's spread over the cheap values'. */
  readonly ratio: number;
  /** The cheap values' average. */
  readonly centre?: number;
  readonly transformed: boolean;
}

export type LowFidelityJson = LowFidelityOptions & { readonly line?: Line };

const schema = z.strictObject({
  rho: z.optional(realOptions),
  intercept: z.optional(realOptions),
  surrogate: z.optional(
    z.union([z.boolean(), partWith<Model>("fit", "a model")], "expected true, false or a model"),
  ),
  line: z.optional(
    z.strictObject({
      rho: z.number(),
      intercept: z.number(),
      ratio: z.number(),
      centre: z.optional(z.number()),
      transformed: z.boolean(),
    }),
  ),
});

/**
 * The mean of a delta model: rho · cheap value + intercept. The process learns what that leaves.
 * Both are learned together with it: a regression done first would take a trend in the correction for part of rho.
 */
export function lowFidelity(column: string, options: LowFidelityOptions = {}): Mean {
  validate(z.string(), column, "The column of cheap values");
  const checked: LowFidelityJson = validate(schema, options, "The low-fidelity mean");
  const { surrogate } = checked;
  const lacksValues = (frame: Frame): boolean =>
    rowsWithValues(frame, column).length < frame.rowCount;
  const mean: Mean = Object.freeze({
    kind: "lowFidelity",
    column,
    ...checked,
    cheapColumn: () => column,
    givenFeature: () => valueFeature(column),
    unrelated:
      checked.rho === undefined
        ? () => lowFidelity(column, { ...checked, rho: { fixed: 0 } })
        : undefined,
    auxiliary: () => [cheapValue({ column })],
    usesUnmeasured: (scored: Frame) => surrogate !== false && lacksValues(scored),

    async prepare(context: TableContext): Promise<Mean> {
      const given = rowsWithValues(context.measured, column).length;
      if (!(surrogate ?? rowsWithValues(context.table, column).length > given)) return mean;
      const inner = await fitSurrogate(
        column,
        context,
        typeof surrogate === "object" ? surrogate : undefined,
      );
      return {
        ...mean,
        auxiliary: () => [cheapValue({ column, surrogate: inner, noisy: given > 0 })],
      };
    },

    initialize: (context: TrainingContext) =>
      lowFidelity(column, {
        ...checked,
        line: fitLine(column, checked, context),
      } as LowFidelityJson),
    bind: (context: PartContext) => bind(column, checked, context),
  });
  return mean;
}

/** The cheap values at some points, and their variances, on the scale that rho multiplies. */
export function cheapAt(
  column: string,
  points: Matrix,
  feature: (name: string) => { readonly index: number },
  link?: Link,
): { values: Float64Array; variances: Float64Array } {
  const [values, variances] = [valueFeature, varianceFeature].map((name) =>
    points.column(feature(name(column)).index),
  );
  if (!link) return { values, variances };
  return {
    values: values.map((value) => link.forward(value)),
    variances: variances.map(
      (variance, row) => variance && variance * link.slope(values[row]) ** 2,
    ),
  };
}

function fitLine(
  column: string,
  { rho }: LowFidelityOptions,
  { points, targets, feature, link, target }: TrainingContext,
): Line {
  const transformed =
    Boolean(link) &&
    cheapAt(column, points, feature).values.every((value) => link?.objection(value) === undefined);
  const { values } = cheapAt(column, points, feature, transformed ? link : undefined);
  const spread = standardDeviation(values);
  if (
    !(spread > 1e-12 * Math.abs(values[0])) &&
    !(typeof rho === "object" && rho.fixed !== undefined)
  ) {
    throw new MatgprError(
      `Column "${column}" has the same cheap value in every measured row, so rho cannot be estimated. Add rows that differ, or fix rho.`,
      { code: "unidentifiable", column },
    );
  }
  const slope = (correlation(values, targets) * standardDeviation(targets)) / spread || 0;
  return {
    rho: slope,
    intercept: average(targets) - slope * average(values),
    ratio: target.scale / (spread || 1),
    centre: average(values),
    transformed,
  };
}

/** The width of rho's prior, over the largest rho that the two spreads allow. */
const VAGUENESS = 10;

function bind(
  column: string,
  options: LowFidelityJson,
  { feature, link, target }: PartContext,
): BoundMean {
  const { rho = 1, intercept = 0, ratio = 1, centre, transformed = false } = options.line ?? {};
  const cheap = (points: Matrix): ReturnType<typeof cheapAt> =>
    cheapAt(column, points, feature, transformed ? link : undefined);
  // Under a logarithm, units shift the cheap values. So that this changes nothing, the intercept is far freer than rho can make it need.
  const spreads = {
    rho: VAGUENESS * ratio,
    intercept: VAGUENESS ** 3 * (target.scale + ratio * Math.abs(centre ?? 0)),
  };
  function parameter(name: keyof typeof spreads, start: number, step: number): Parameter {
    const given = options[name];
    const stated = typeof given === "number" ? { start: given } : given;
    const vague = centre === undefined ? "flat" : { median: start, spread: spreads[name] };
    return realParameter(
      name,
      { start, step, prior: { median: 0, spread: step } },
      { prior: vague, ...stated },
    );
  }

  return {
    parameters: [parameter("rho", rho, ratio), parameter("intercept", intercept, target.scale)],
    linearTerms: [],
    evaluate: (points, [factor, offset]) =>
      cheap(points).values.map((value) => factor * value + offset),
    slopes: (points) => [cheap(points).values, new Float64Array(points.rows).fill(1)],
    variances: (points, [factor]) =>
      cheap(points).variances.map((variance) => factor * factor * variance),
    check(points) {
      const objections = transformed
        ? Array.from(cheapAt(column, points, feature).values, (value) => link?.objection(value))
        : [];
      const point = objections.findIndex(Boolean);
      return point < 0
        ? undefined
        : { point, column, code: "outside-domain", problem: objections[point] as string };
    },
  };
}
