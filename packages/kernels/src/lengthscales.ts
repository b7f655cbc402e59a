import { MatgprError } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Inputs } from "./inputs.ts";
import {
  type Parameter,
  type ParameterOptions,
  type Prior,
  positiveOptions,
  positiveParameter,
} from "./parameter.ts";
import { type Warp, warpSchema } from "./warp.ts";

export interface LengthscaleOptions {
  /** One length scale for each input (automatic relevance determination) rather than one for all. */
  readonly ard?: boolean;
  /** In standard deviations of the inputs; with `ard`, in each input's own units. */
  readonly lengthscale?: ParameterOptions;
  /** With `ard`: the same for single inputs, by name. */
  readonly lengthscales?: Readonly<Record<string, ParameterOptions>>;
  /** With `ard`: how far the log length scales are expected to stray from their shared value. The default, 5,
   * lets an input that does not matter drop out. On small tables 0.5 often predicts better. */
  readonly spread?: number;
  /** With `ard`: the inputs whose scale is bent by a learned amount, by name. */
  readonly warps?: Readonly<Record<string, Warp>>;
}

export const lengthscaleFields = {
  ard: z.optional(z.boolean()),
  lengthscale: z.optional(positiveOptions),
  lengthscales: z.optional(z.record(z.string(), positiveOptions)),
  spread: z.optional(z.number().check(z.positive())),
  warps: z.optional(z.record(z.string(), warpSchema)),
};

/** Between standardised points, Manhattan distances grow as d and Euclidean ones as √d. */
export function typicalLengthscale(metric: "l1" | "l2" | undefined, { dimension }: Inputs): Prior {
  return { median: metric === "l1" ? 2 * dimension : Math.sqrt(Math.E * dimension), spread: 1 };
}

export function lengthscaleParameter(
  name: string,
  prior: Prior,
  options?: ParameterOptions,
): Parameter {
  return positiveParameter(
    name,
    { prior, lower: prior.median / 1e3, upper: prior.median * 1e4 },
    options,
  );
}

export function euclideanLengthscales(
  label: string,
  inputs: Inputs,
  options: LengthscaleOptions,
): Parameter[] {
  const { ard, lengthscale, lengthscales = {}, spread = 5, warps } = options;
  const stray = Object.keys({ ...lengthscales, ...warps }).find(
    (name) => !ard || !inputs.groups.some((g) => g.name === name),
  );
  if (stray !== undefined) {
    throw new MatgprError(
      `A length scale or a warp is given for "${stray}", which needs ard: true and an input of that name that varies.`,
      { code: "unknown-column", column: stray },
    );
  }
  const typical = typicalLengthscale("l2", inputs);
  if (!ard) return [lengthscaleParameter(`${label}.lengthscale`, typical, lengthscale)];
  const shared = { spread: typical.spread };
  return inputs.groups.map(({ name, unit }) =>
    lengthscaleParameter(
      `${label}.lengthscale.${name}`,
      { median: typical.median * unit, spread, shared },
      Object.hasOwn(lengthscales, name) ? lengthscales[name] : lengthscale,
    ),
  );
}
