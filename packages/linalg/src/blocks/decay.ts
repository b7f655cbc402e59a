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

export interface DecaySums {
  /** Σ w f */
  readonly value: number;
  /** Σ w ∂f/∂(ln s) */
  readonly stretch: number;
  /** Σⱼ w ∂f/∂d for each row, if slopes were asked for. */
  readonly rowSlopes: Float64Array;
}

function runDecay(name: string, distances: Block, other: Block, decay: Decay, scale: number, ...extra: number[]): void {
  const { rows, columns } = distances;
  const [p0, p1, p2] = decay.polynomial;
  run(
    name, { rows, cost: 60 * rows * columns },
    distances.address, distances.strideBytes, other.address, other.strideBytes, columns,
    decay.rate, Number(decay.root), scale * p0, scale * p1, scale * p2, ...extra,
  );
}

/** out += scale · f(distances) */
export function addDecay(distances: Block, decay: Decay, scale: number, out: Block): void {
  runDecay("addDecay", distances, out, decay, scale);
}

/** Weighted sums of f and its derivatives. With `slopes`, each distance is replaced by w ∂f/∂d. */
export function pullBackDecay(distances: Block, decay: Decay, weights: Block, { slopes = false } = {}): DecaySums {
  return withWorkspace((workspace) => {
    const { address, offset, rows, data } = workspace.block(distances.rows, 3);
    runDecay("pullBackDecay", distances, weights, decay, 1, address, Number(slopes));
    const rowSlopes = new Float64Array(slopes ? rows : 0);
    let value = 0;
    let stretch = 0;
    for (let i = 0, at = offset; i < rows; i++, at += 3) {
      value += data[at];
      stretch += data[at + 1];
      if (slopes) rowSlopes[i] = data[at + 2];
    }
    return { value, stretch, rowSlopes };
  });
}
