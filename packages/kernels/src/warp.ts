// A learned warp of one input, which stretches one end of its range and squeezes the other, much as a
// logarithm does. With u running from 0 to 1 over the range, g = u / (u + (1 − u) e^−bend).
// See Snoek et al. (2014), "Input warping for Bayesian optimization of non-stationary functions".
import { type Block, blocks, quantile, range, type Workspace } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Inputs } from "./inputs.ts";
import { type Parameter, realParameter } from "./parameter.ts";

export interface Warp {
  /** The range that is warped. */
  readonly lower: number;
  readonly upper: number;
  /** What the bend is expected to be. Above 0, the low end is stretched. */
  readonly bend: number;
  /** The standard deviation of g at that bend, which takes the place of the input's own. */
  readonly scale: number;
}

export const warpSchema = z
  .strictObject({
    lower: z.number(),
    upper: z.number(),
    bend: z.number(),
    scale: z.number().check(z.positive()),
  })
  .check(z.refine(({ lower, upper }) => lower < upper, "expected lower below upper"));

/** `squeeze` is e^−bend: the slope at the high end, and one over that at the low end. */
function bent(u: number, squeeze: number): number {
  if (u < 0) return -beyond(-u, 1 / squeeze);
  return u > 1 ? 1 + beyond(u - 1, squeeze) : u / (u + (1 - u) * squeeze);
}

/** ∂g/∂bend */
function slopeInBend(u: number, squeeze: number): number {
  if (u < 0) return -beyondInLogSlope(-u, 1 / squeeze);
  return u > 1 ? -beyondInLogSlope(u - 1, squeeze) : bent(u, squeeze) * (1 - bent(u, squeeze));
}

/** Leaves an end straight, at the slope s that it has there, and returns to a slope of 1: far points stay far. */
const beyond = (gap: number, s: number): number =>
  (s * gap) / (1 + s * gap) + (s * gap) ** 2 / (1 + s * s * gap);

const beyondInLogSlope = (gap: number, s: number): number =>
  (s * gap) / (1 + s * gap) ** 2 + 2 * ((s * gap) / (1 + s * s * gap)) ** 2;

const TRIAL_BENDS = range(17).map((step) => (step - 8) / 2);
/** The skewness that each unit of bend must remove. */
const BEND_COST = 0.27;
/** Evenly spread inputs are not always the ones that a property follows, so the prior goes only part of the way. */
const TRUST = 0.7;

/** The warp that makes an input's values most nearly symmetric. Nothing for two levels, which no warp moves. */
export function evenWarp(values: Float64Array): Warp | undefined {
  const [lower, upper] = [quantile(values, 0), quantile(values, 1)];
  if (values.every((value) => value === lower || value === upper)) return undefined;
  const shares = values.map((value) => (value - lower) / (upper - lower));
  const shapeAt = (bend: number): Shape => shapeOf(shares, Math.exp(-bend));
  const costs = TRIAL_BENDS.map(
    (own) => Math.abs(shapeAt(own).skewness) + BEND_COST * Math.abs(own),
  );
  const bend = TRUST * TRIAL_BENDS[costs.indexOf(Math.min(...costs))];
  return { lower, upper, bend, scale: shapeAt(bend).scale };
}

interface Shape {
  readonly scale: number;
  readonly skewness: number;
}

/** In one pass. The values span 0 to 1, so their variance is at least 1/2n, and outlasts rounding. */
function shapeOf(shares: Float64Array, squeeze: number): Shape {
  let [sum, squares, cubes] = [0, 0, 0];
  for (let row = 0; row < shares.length; row++) {
    const g = bent(shares[row], squeeze);
    sum += g;
    squares += g * g;
    cubes += g * g * g;
  }
  const [mean, second, third] = [sum, squares, cubes].map((own) => own / shares.length);
  const scale = Math.sqrt(second - mean ** 2);
  return { scale, skewness: (third - 3 * mean * second + 2 * mean ** 3) / scale ** 3 };
}

const BEND_SPREAD = 0.6;
const MOST_BEND = 8;

/** The warps of a kernel's inputs, whose bends are its last parameters. */
export class Warping {
  readonly parameters: Parameter[];
  /** For each, its input's place among the kernel's columns. */
  readonly places: number[];
  readonly #warps: Warp[];

  constructor(
    label: string,
    private readonly inputs: Inputs,
    warps: Readonly<Record<string, Warp>> = {},
  ) {
    this.#warps = Object.values(warps);
    this.places = Object.keys(warps).map((name) =>
      inputs.columns.findIndex((column) => column.name === name),
    );
    this.parameters = Object.entries(warps).map(([name, { bend }]) =>
      realParameter(
        `${label}.bend.${name}`,
        { step: 1, prior: { median: bend, spread: BEND_SPREAD } },
        { lower: Math.min(bend, -MOST_BEND), upper: Math.max(bend, MOST_BEND) },
      ),
    );
  }

  /** Overwrites the warped ones among the points' `coordinates`, which are inputs divided by `lengthOf` their place. */
  apply(points: Block, values: Float64Array, lengthOf: Lengths, coordinates: Block): Block {
    const { data, offset, stride } = coordinates;
    this.#each(points, values, lengthOf, (warp, { shares, squeeze, gain }) => {
      for (let i = 0, at = offset + this.places[warp]; i < shares.length; i++, at += stride)
        data[at] = gain * (bent(shares[i], squeeze) - 0.5);
    });
    return coordinates;
  }

  /** A column for each warp: the derivative of that coordinate in its bend. */
  slopes(points: Block, values: Float64Array, lengthOf: Lengths, workspace: Workspace): Block {
    const out = blocks.clear(workspace.block(points.rows, this.places.length));
    const { data, offset, stride } = out;
    this.#each(points, values, lengthOf, (warp, { shares, squeeze, gain }) => {
      for (let i = 0; i < shares.length; i++)
        data[offset + i * stride + warp] = gain * slopeInBend(shares[i], squeeze);
    });
    return out;
  }

  #each(
    { data, offset, rows, stride }: Block,
    values: Float64Array,
    lengthOf: Lengths,
    visit: (warp: number, at: { shares: Float64Array; squeeze: number; gain: number }) => void,
  ): void {
    const shares = new Float64Array(rows);
    this.#warps.forEach(({ lower, upper, scale }, warp, { length }) => {
      const column = this.inputs.columns[this.places[warp]];
      for (let i = 0, at = offset + column.index; i < rows; i++, at += stride)
        shares[i] = (data[at] - lower) / (upper - lower);
      const squeeze = Math.exp(-values[values.length - length + warp]);
      visit(warp, { shares, squeeze, gain: column.scale / scale / lengthOf(this.places[warp]) });
    });
  }
}

type Lengths = (place: number) => number;
