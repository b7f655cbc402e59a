import type { Block, Matrix } from "@matgpr/linalg";
import type { KernelForm } from "./form.ts";
import type { Mixing } from "./mixing.ts";
import type { Parameter } from "./parameter.ts";
import type { Tile } from "./tile.ts";

/** One column of the points, which hold unscaled values. A kernel measures (value − centre) / scale. */
export interface InputColumn {
  readonly index: number;
  readonly name: string;
  /** The table column that it was made from. */
  readonly source: string;
  readonly kind: "continuous" | "counts" | "fractions" | "category";
  /** A name for the features that belong together, such as one molecule's bits. */
  readonly block?: string;
  readonly centre: number;
  /** 0 for a column that never varied, which kernels leave out. */
  readonly scale: number;
}

/** What a model of several targets predicts. Its outputs are each task at each level of fidelity, task after task. */
export interface Outputs {
  readonly tasks: readonly string[];
  readonly levelCount: number;
  /** For each task, the size of what this kernel is expected to account for. */
  readonly scales: readonly number[];
}

export interface KernelContext {
  readonly columns: readonly InputColumn[];
  /** Further columns that a part can ask for by name, such as known noise. */
  readonly auxiliary: readonly InputColumn[];
  readonly outputs?: Outputs;
  /** The variance that this kernel is expected to account for. */
  readonly variance: number;
  /** `name`, numbered if it has been handed out before: the prefix for a kernel's parameters. */
  label(name: string): string;
}

/** An immutable description of a covariance function. Its fields are its JSON. */
export interface Kernel {
  readonly kind: string;
  /** Creates its parameters for particular columns. */
  bind(context: KernelContext): BoundKernel;
  /**
   * This kernel with a variance on every term that lacks one; itself if none does.
   * Kernels with no variance of their own leave it out.
   */
  withVariance?(): Kernel;
}

/** The columns in which a kernel is differentiated: once in its left point, once in its right one, or both. */
export interface Along {
  readonly left?: InputColumn;
  readonly right?: InputColumn;
}

/** A covariance function K of points and of `values`, which are in the order of `parameters`. */
export interface BoundKernel {
  readonly label: string;
  readonly parameters: readonly Parameter[];
  /** If K is B[a, b] · k(x, x′) for outputs a and b: those two factors, whose parameters come in this order. */
  readonly separable?: { readonly mixing: Mixing; readonly shared: BoundKernel };
  /** out += scale · K */
  add(tile: Tile, values: Float64Array, scale: number, out: Block): void;
  /** outᵢ += scale · K(pointᵢ, pointᵢ) */
  addVariances(points: Block, values: Float64Array, scale: number, out: Float64Array): void;
  /**
   * Weighted sums along each row i of a tile: adds scale · Σⱼ wᵢⱼ ∂Kᵢⱼ/∂valuesₚ to row p, column i of
   * `slopes`, and returns Σⱼ wᵢⱼ Kᵢⱼ. Both the likelihood's gradient and its curvature come from these.
   */
  weigh(
    tile: Tile,
    values: Float64Array,
    scale: number,
    weights: Block,
    slopes: Matrix,
  ): Float64Array;
  /** That derivative of K, with the same parameters. A kernel that is not smooth leaves it out. */
  differentiate?(along: Along): BoundKernel;
  /** K as a formula, if it has one. A kernel that copies another and replaces `add` must replace this too. */
  form?(values: Float64Array, observed: Block): KernelForm | undefined;
}

/** `addVariances` for a kernel that is 1 between a point and itself. */
export function addUnitVariances(
  _points: Block,
  _values: Float64Array,
  scale: number,
  out: Float64Array,
): void {
  for (let i = 0; i < out.length; i++) out[i] += scale;
}

/** Hands out "matern", then "matern2", and so on. It keeps its tally in `counts`. */
export function labeller(counts = new Map<string, number>()): (name: string) => string {
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}${count}`;
  };
}
