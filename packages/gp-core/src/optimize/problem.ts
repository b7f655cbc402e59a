import type { Matrix, Steps } from "@matgpr/linalg";

export interface Derivatives {
  readonly gradient: Float64Array;
  /** A positive semidefinite estimate of the Hessian, if one is to be had cheaply. */
  readonly curvature?: Matrix;
}

/** A loss to be minimised within a box. */
export interface Problem {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** A loss that is not finite marks a point to back away from. */
  loss(point: Float64Array): Steps<number>;
  /** At the point whose loss was asked for last. */
  derivatives(): Steps<Derivatives>;
}

export interface Iterate extends Derivatives {
  readonly point: Float64Array;
  readonly loss: number;
}

/** No coordinate moves further in one step. They are logarithms, or of a like scale. */
export const LONGEST_MOVE = 2;

export const largest = (vector: Float64Array): number =>
  vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
