import { run } from "../threads/run.ts";
import { type Block, withWorkspace } from "../workspace.ts";

/**
 * The function f(d) = (p₀ + p₁s + p₂s²) · exp(−s), with s = rate · d, or rate · √d if `root`.
 * The Gaussian, Laplacian and half-integer Matérn kernels all have this form, so one fused pass serves them.
 */
export interface Decay {
  readonly rate: number;
  readonly root: boolean;
  readonly polynomial: readonly [number, number, number];
}

/** Sums along each row. */
export interface DecaySums {
  /** Σ w f */
  readonly values: Float64Array;
  /** Σ w ∂f/∂(ln s) */
  readonly stretches: Float64Array;
  /** Σ w ∂f/∂d, if slopes were asked for. */
  readonly slopes: Float64Array;
}

function runDecay(
  name: string,
  distances: Block,
  other: Block,
  decay: Decay,
  scale: number,
  ...extra: number[]
): void {
  const { rows, columns } = distances;
  const [p0, p1, p2] = decay.polynomial;
  run(
    name,
    { rows, cost: 60 * rows * columns },
    distances.address,
    distances.strideBytes,
    other.address,
    other.strideBytes,
    columns,
    decay.rate,
    Number(decay.root),
    scale * p0,
    scale * p1,
    scale * p2,
    ...extra,
  );
}

/** out += scale · f(distances) */
export function addDecay(distances: Block, decay: Decay, scale: number, out: Block): void {
  runDecay("addDecay", distances, out, decay, scale);
}

/** Weighted sums of f and its derivatives. `slopes`, if given, gets each w ∂f/∂d. */
export function weighDecay(
  distances: Block,
  decay: Decay,
  weights: Block,
  slopes?: Block,
): DecaySums {
  return withWorkspace((workspace) => {
    const block = workspace.block(3, distances.rows);
    runDecay(
      "weighDecay",
      distances,
      weights,
      decay,
      1,
      block.address,
      block.strideBytes,
      slopes?.address ?? 0,
      slopes?.strideBytes ?? 0,
    );
    const sums = block.toMatrix();
    return { values: sums.row(0), stretches: sums.row(1), slopes: sums.row(2) };
  });
}
