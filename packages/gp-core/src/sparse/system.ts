// The covariance K = A Aᵀ + D, with A as in basis.ts and D as in power.ts, in O(n m²).
// With V = D^-½ A and B = I + VᵀV = C Cᵀ, K⁻¹ = D⁻¹ − D⁻¹A B⁻¹AᵀD⁻¹ and |K| = |D| |B|.
import { type BoundKernel, Tile } from "@matgpr/kernels";
import {
  addScaled,
  type Block,
  blocks,
  dot,
  type Matrix,
  type Steps,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import { factorWithJitter } from "../engine/covariance.ts";
import { spansOf, tileHeight } from "../engine/limits.ts";
import { invertInPanels } from "../engine/panels.ts";
import { addSquares } from "../engine/replicates.ts";
import type { Factor, System } from "../engine/system.ts";
import { Basis, inverseRoots, scaleRows } from "./basis.ts";
import { choosePoints } from "./choose.ts";
import { ownVariances, POWER, penalizedLogDeterminant, penalizedSlopes } from "./power.ts";
import { contract, type Slab, sharedSlopesTimes, unexplainedSlopes } from "./slopes.ts";

/** Besides A, kernels may keep this many matrices of its size. */
const KEPT_MATRICES = 3;
const PROBE_ROWS = 256;

/** Its inducing points are chosen at the first values that it is given, and then stay. */
export function inducingSystem(
  kernel: BoundKernel,
  points: Matrix,
  count: number,
  workspace: Workspace,
): System {
  let system: InducingSystem;
  return {
    *factor(values, noise) {
      if (!system) {
        const rows = yield* choosePoints(kernel, values, points, count);
        const basis = new Basis(kernel, points.selectRows(rows), workspace);
        system = new InducingSystem(basis, points, workspace);
      }
      return yield* system.factor(values, noise);
    },
    slopesTimes: (alpha, out) => system.slopesTimes(alpha, out),
    traces: (rows) => system.traces(rows),
  };
}

class InducingSystem implements System, Factor {
  /** A */
  readonly #coordinates: Block;
  readonly #slabs: Slab[];
  /** C, and C + I. */
  readonly #factor: Block;
  readonly #raised: Block;
  /** r, and the diagonal of D. */
  readonly #unexplained: Float64Array;
  readonly #own: Float64Array;
  #noise: Float64Array = new Float64Array();

  constructor(
    private readonly basis: Basis,
    points: Matrix,
    workspace: Workspace,
  ) {
    const [{ rows, columns }, { size }] = [points, basis];
    const store = { workspace, entriesLeft: KEPT_MATRICES * rows * size };
    this.#coordinates = workspace.block(rows, size);
    this.#slabs = spansOf(rows, tileHeight(size, columns)).map(([start, end]) => ({
      start,
      end,
      tile: new Tile(workspace.copy(points.rowRange(start, end)), basis.points, undefined, store),
      coordinates: this.#coordinates.view(start, 0, end - start, size),
    }));
    [this.#factor, this.#raised] = [0, 0].map(() => workspace.block(size, size));
    [this.#unexplained, this.#own] = [0, 0].map(() => new Float64Array(rows));
  }

  *factor(values: Float64Array, noise: Float64Array): Steps<Factor> {
    this.#noise = noise;
    yield* this.basis.moveTo(values);
    const gram = blocks.clear(this.#raised);
    for (const { start, end, tile, coordinates } of this.#slabs) {
      const unexplained = this.basis.project(tile, coordinates);
      const own = ownVariances(noise.subarray(start, end), unexplained);
      this.#unexplained.set(unexplained, start);
      this.#own.set(own, start);
      withWorkspace((workspace) => {
        const v = scaleRows(coordinates, inverseRoots(own), tile.block(workspace));
        blocks.multiply(v, v, gram, { transposeA: true, add: true, lower: true });
      });
      yield;
    }
    yield* factorWithJitter(this.#factor, 0, () => plusIdentity(gram, this.#factor));
    plusIdentity(this.#factor, this.#raised);
    return this;
  }

  /**
   * (I − V (C + I)⁻ᵀ C⁻¹ Vᵀ) D^-½
   * @see Andrews (1968), "A square root formulation of the Kalman covariance equations"
   */
  whiten(rows: Block): void {
    this.#shrink(scaleColumns(rows, inverseRoots(this.#own)), this.#factor, this.#raised);
  }

  whitenTransposed(rows: Block): void {
    this.#shrink(rows, this.#raised, this.#factor);
    scaleColumns(rows, inverseRoots(this.#own));
  }

  logDeterminant(): number {
    return blocks.logDeterminant(this.#factor) + penalizedLogDeterminant(this.#noise, this.#own);
  }

  /** Only the curvature rests on this, so every r is taken to change at the rate of the first rows' sum of r/d, which has no unit. */
  *slopesTimes(alpha: Block, out: Block): Steps {
    const [{ tile, coordinates }] = this.#slabs;
    const head = (block: Block): Block =>
      block.view(0, 0, Math.min(block.rows, PROBE_ROWS), block.columns);
    const end = head(coordinates).rows;
    const probe = {
      start: 0,
      end,
      tile: new Tile(head(tile.left), tile.right),
      coordinates: head(coordinates),
    };
    yield* sharedSlopesTimes(this.basis, this.#slabs, alpha, out);
    const weights = this.#own.subarray(0, end).map((own) => 1 / own);
    const sum = dot(weights, this.#unexplained);
    const shape = alpha.row(0).map((weight, i) => (POWER * weight * this.#unexplained[i]) / sum);
    const slopes = yield* unexplainedSlopes(this.basis, probe, weights);
    slopes.forEach((slope, p) => addScaled(out.row(p), slope, shape));
  }

  /** Since ∂r = ∂k(x, x) − diag ∂Q, the slopes c in r are taken off the diagonal of the weights on ∂Q. */
  *traces(rows: Block): ReturnType<System["traces"]> {
    const inverse = this.#factor;
    yield* invertInPanels(inverse);
    blocks.mirrorLower(inverse);
    const diagonal = addSquares(new Float64Array(rows.columns), -1, rows);
    const seen = withWorkspace((workspace) => {
      const out = workspace.block(rows.rows, inverse.rows);
      blocks.multiply(rows, this.#coordinates, out);
      return out.toMatrix();
    });
    const kernel = yield* contract(this.basis, this.#slabs, (slab, out) => {
      const { start, end, tile, coordinates } = slab;
      // K⁻¹A = D⁻¹A B⁻¹
      const precisions = this.#own.subarray(start, end).map((own) => 1 / own);
      blocks.multiply(coordinates, inverse, out);
      const c = blocks.rowDots(scaleRows(out, precisions), coordinates).map((overlap, place) => {
        const i = start + place;
        const slope = diagonal[i] + (1 - overlap) * precisions[place];
        const [inUnexplained, inNoise] = penalizedSlopes(slope, this.#noise[i], this.#own[i]);
        diagonal[i] = inNoise;
        return inUnexplained;
      });
      withWorkspace((workspace) => {
        blocks.addMultiple(scaleRows(coordinates, c, tile.block(workspace)), -1, out);
        const some = rows.view(0, start, rows.rows, end - start);
        blocks.multiply(some, workspace.copy(seen), out, {
          transposeA: true,
          scale: -1,
          add: true,
        });
      });
      return c;
    });
    return { kernel, diagonal };
  }

  /** Overwrites each row b with b − V second⁻ᵀ first⁻¹ Vᵀ b. */
  #shrink(rows: Block, first: Block, second: Block): void {
    const scales = inverseRoots(this.#own);
    withWorkspace((workspace) => {
      const wide = scaleColumns(workspace.copy(rows.toMatrix()), scales);
      const narrow = workspace.block(rows.rows, first.rows);
      blocks.multiply(wide, this.#coordinates, narrow);
      blocks.solveRows(first, narrow);
      blocks.solveRowsTransposed(second, narrow);
      blocks.multiply(narrow, this.#coordinates, wide, { transposeB: true });
      blocks.addMultiple(scaleColumns(wide, scales), -1, rows);
    });
  }
}

function scaleColumns(rows: Block, factors: Float64Array): Block {
  for (let k = 0; k < rows.rows; k++) {
    const row = rows.row(k);
    for (let i = 0; i < row.length; i++) row[i] *= factors[i];
  }
  return rows;
}

function plusIdentity(a: Block, out: Block): void {
  for (let i = 0; i < a.rows; i++) {
    out.row(i).set(a.row(i));
    out.data[out.diagonalAt(i)] += 1;
  }
}
