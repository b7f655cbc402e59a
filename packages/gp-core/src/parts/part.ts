import type { Featurizer, Scaling } from "@matgpr/data";
import type { KernelContext } from "@matgpr/kernels";
import type { BoundMean, PointFunction } from "../engine/process.ts";

export interface PartContext extends KernelContext {
  /** From which starts, bounds and priors take their size. */
  readonly target: Scaling;
}

/** An immutable description of a mean or a noise. Its fields are its JSON. */
export interface Part<Bound> {
  readonly kind: string;
  /** Values that it needs for each row, which become the context's auxiliary columns. */
  auxiliary?(): readonly Featurizer[];
  bind(context: PartContext): Bound;
}

export type Mean = Part<BoundMean>;
/** Gives a variance for each observation. */
export type Noise = Part<PointFunction>;
