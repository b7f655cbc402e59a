export { time } from "./timing.ts";

export interface Result {
  readonly name: string;
  readonly seconds: number;
  /** It was stopped after that time, so its own is longer. */
  readonly stopped?: boolean;
  /** On held-out rows. */
  readonly rmse?: number;
  readonly nlpd?: number;
  /** How far short of the optimum each campaign ended. */
  readonly regrets?: readonly number[];
}

export interface Comparison {
  readonly ours: Omit<Result, "name">;
  readonly peers: readonly Result[];
  /** The time that the arithmetic alone would take at the speed of the matrix product. */
  readonly bound?: number;
}

export interface Case {
  readonly name: string;
  /** How many times faster than the fastest peer matgpr should be. */
  readonly goal: number;
  run(): Promise<Comparison>;
}

/** An RMSE counts as equal to the peer's up to this many times it. */
export const RMSE_ALLOWANCE = 1.02;

export const formatTime = (seconds: number): string =>
  seconds < 1
    ? `${Number((1000 * seconds).toPrecision(3))} ms`
    : `${Number(seconds.toPrecision(3))} s`;
