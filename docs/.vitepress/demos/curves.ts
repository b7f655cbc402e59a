// What a demo gives its chart.
import type { Prediction } from "@matgpr/gp-core";

export type Tone = "blue" | "orange" | "grey";

export interface Axis {
  readonly title: string;
  readonly domain: readonly [number, number];
  readonly ticks: readonly number[];
  readonly label?: (tick: number) => string;
}

export interface Curve {
  /** For the legend. */
  readonly name?: string;
  readonly tone: Tone;
  readonly style?: "dashed" | "faint";
  readonly y: ArrayLike<number>;
  readonly lower?: ArrayLike<number>;
  readonly upper?: ArrayLike<number>;
}

export interface Dots {
  readonly name: string;
  readonly hollow?: boolean;
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

export interface Picture {
  /** Where the curves' values lie. */
  readonly x: readonly number[];
  readonly curves: readonly Curve[];
  readonly dots?: readonly Dots[];
  /** The result in words. */
  readonly summary: string;
}

export const evenSteps = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => from + ((to - from) * step) / (count - 1));

export function withBand(name: string, tone: Tone, { mean, lower, upper }: Prediction): Curve {
  return { name, tone, y: mean, lower, upper };
}

export const rounded = (value: number, digits = 2): string =>
  value.toLocaleString("en", { maximumSignificantDigits: digits });
