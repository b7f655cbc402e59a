import { Tile } from "@matgpr/kernels";
import { addScaled, type Block, blocks, Matrix, type Workspace } from "@matgpr/linalg";
import { type BoundMean, byPart, type Process } from "./process.ts";
import { sumBySite } from "./sites.ts";
import type { Solution } from "./solve.ts";
import type { State } from "./state.ts";

/** What the observations have in common with some new points. */
export interface Projection {
  /** The mean's `evaluate`. */
  readonly expected: Float64Array;
  readonly mean: Float64Array;
  /** The part that costs O(n²) a point, rather than O(n). It can be asked for once: for each point, or in one row for their average. */
  spread(averaged?: boolean): {
    /** Rows S = K* L⁻ᵀ: the observations remove S Sᵀ from the prior covariance. */
    readonly explained: Block;
    /** Rows T: not knowing the mean's coefficients adds T Tᵀ back. */
    readonly trend: Block;
  };
}

/** Takes some new points, both as a matrix and as a block. */
export type Projector = (points: Matrix, block: Block, workspace: Workspace) => Projection;

/** Copies a solution into the core's memory once, for any number of tiles. */
export function projector(
  process: Process,
  values: Float64Array,
  state: State,
  shared: Workspace,
): Projector {
  const { kernel, mean: priorMean } = process;
  const at = byPart(process, values);
  const observed = shared.copy(state.sites.points);
  const weights = shared.copy(sumBySite(state.sites, state.weights));
  let factor: Block | undefined;

  return (points, block, workspace) => {
    const tile = new Tile(block, observed);
    const cross = blocks.clear(tile.block(workspace));
    kernel.add(tile, at.kernel, 1, cross);
    const weighted = (row: number): Float64Array =>
      blocks.rowDots(cross, weights.repeatRow(row, points.rows));

    const { expected, mean, trendIn } = meanAndTrend(priorMean, at.mean, state, points, weighted);
    return {
      expected,
      mean,
      spread(averaged) {
        const [explained, trend] = [cross, trendIn(workspace)].map((rows) =>
          averaged ? averageRow(rows, workspace) : rows,
        );
        factor ??= shared.copyLower(state.factor);
        blocks.solveRows(factor, explained);
        return { explained, trend };
      },
    };
  };
}

function averageRow(rows: Block, workspace: Workspace): Block {
  const out = workspace.block(1, rows.columns);
  blocks.multiply(workspace.block(1, rows.rows).fill(1 / rows.rows), rows, out);
  return out;
}

/** What follows from `weighted`, which gives each point's covariances times a row of the solution's weights. */
export function meanAndTrend(
  priorMean: BoundMean,
  values: Float64Array,
  { basisFactor, coefficients }: Solution,
  points: Matrix,
  weighted: (row: number) => Float64Array,
): Pick<Projection, "expected" | "mean"> & { trendIn(workspace: Workspace): Block } {
  const mean = weighted(coefficients.length);
  const bases = priorMean.linearTerms.map((term) => term.basis(points));
  bases.forEach((basis, k) => addScaled(mean, coefficients[k], basis));
  const expected = priorMean.evaluate(points, values);
  return {
    expected,
    mean: addScaled(mean, 1, expected),
    trendIn(workspace) {
      const trend = workspace.copy(Matrix.fromColumns(bases, points.rows));
      blocks.solveRows(workspace.copy(basisFactor), trend);
      const { data, offset, stride } = trend;
      for (let k = 0; k < bases.length; k++) {
        const known = weighted(k);
        for (let i = 0; i < points.rows; i++) data[offset + i * stride + k] -= known[i];
      }
      return trend;
    },
  };
}
