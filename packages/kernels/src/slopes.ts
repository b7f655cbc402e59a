// A kernel over values and slopes. Either is a sum of terms, each a factor times f or a derivative of f at some
// point: an average slope is f(x + δ)/δ − f(x)/δ. A covariance is then a sum over pairs of terms.
import {
  addScaled,
  type Block,
  blocks,
  Matrix,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import { derivativeOf, variancesFrom } from "./derivative.ts";
import type { BoundKernel, InputColumn } from "./kernel.ts";
import {
  crossing,
  pairsOf,
  roleColumn,
  rowsOf,
  type SlopeRun,
  shifted,
  slopeRuns,
  weighRows,
} from "./roles.ts";
import { Tile } from "./tile.ts";

interface Term {
  readonly points: Block;
  /** A column, with one for each point. */
  readonly factors: Block;
}

/** One pair of terms: `kernel` on `tile`, times any `factors` entry by entry. */
interface Piece {
  readonly kernel: BoundKernel;
  readonly tile: Tile;
  readonly factors?: Block;
}

/** The kernel for points whose roles may say that they are slopes. `features` are all the points' own columns. */
export function withSlopes(kernel: BoundKernel, features: readonly InputColumn[]): BoundKernel {
  const directionOf = ({ value, isAverage }: SlopeRun): InputColumn | undefined =>
    isAverage ? undefined : features[value - 1];

  function eachPiece(tile: Tile, [rows, columns]: SlopeRun[], visit: (piece: Piece) => void): void {
    const own = derivativeOf(kernel, { left: directionOf(rows), right: directionOf(columns) });
    if (!rows.isAverage && !columns.isAverage)
      return visit({ kernel: own, tile: tile.part(rows, columns) });
    withWorkspace((workspace) => {
      const rightTerms = termsOf(tile.right, columns, workspace);
      const factors = workspace.block(rows.end - rows.start, columns.end - columns.start);
      for (const left of termsOf(tile.left, rows, workspace)) {
        for (const right of rightTerms) {
          blocks.multiply(left.factors, right.factors, factors, { transposeB: true });
          visit({ kernel: own, tile: new Tile(left.points, right.points), factors });
        }
      }
    });
  }

  function add(whole: Tile, values: Float64Array, scale: number, out: Block): void {
    for (const pair of pairsOf(slopeRuns(whole.left), slopeRuns(whole.right))) {
      const target = crossing(out, ...pair);
      eachPiece(whole, pair, ({ kernel: own, tile, factors }) => {
        if (!factors) return own.add(tile, values, scale, target);
        withWorkspace((workspace) => {
          const entries = blocks.clear(tile.block(workspace));
          own.add(tile, values, scale, entries);
          blocks.addElementProducts(entries, factors, target);
        });
      });
    }
  }

  const isPlain = (points: Block): boolean => slopeRuns(points).every(({ value }) => value === 0);

  return {
    ...kernel,
    add,
    form: (values, observed) => (isPlain(observed) ? kernel.form?.(values, observed) : undefined),

    addVariances(points, values, scale, out) {
      for (const run of slopeRuns(points)) {
        const addVariances = run.value === 0 ? kernel.addVariances : variancesFrom(add);
        addVariances(rowsOf(points, run), values, scale, out.subarray(run.start, run.end));
      }
    },

    weigh(whole, values, scale, weights, slopes) {
      if (isPlain(whole.left) && isPlain(whole.right))
        return kernel.weigh(whole, values, scale, weights, slopes);
      const sums = new Float64Array(weights.rows);
      for (const pair of pairsOf(slopeRuns(whole.left), slopeRuns(whole.right))) {
        weighRows(pair[0], sums, slopes, (someSums, someSlopes) =>
          eachPiece(whole, pair, ({ kernel: own, tile, factors }) =>
            withWorkspace((workspace) => {
              const given = crossing(weights, ...pair);
              const weighted = factors ? blocks.clear(tile.block(workspace)) : given;
              if (factors) blocks.addElementProducts(given, factors, weighted);
              addScaled(someSums, 1, own.weigh(tile, values, scale, weighted, someSlopes));
            }),
          ),
        );
      }
      return sums;
    },
  };
}

function termsOf(all: Block, run: SlopeRun, workspace: Workspace): Term[] {
  const points = rowsOf(all, run);
  const column = (factors: Float64Array): Block =>
    workspace.copy(new Matrix(factors.length, 1, factors));
  if (!run.isAverage) return [{ points, factors: workspace.block(points.rows, 1).fill(1) }];
  const starts = points.toMatrix();
  const steps = starts.column(roleColumn(starts, "step"));
  return [
    {
      points: workspace.copy(shifted(starts, run.value - 1, steps)),
      factors: column(steps.map((step) => 1 / step)),
    },
    { points, factors: column(steps.map((step) => -1 / step)) },
  ];
}
