import { type Table, type TableLike, toTable } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { Tile } from "@matgpr/kernels";
import {
  blocks,
  type Control,
  checkpoint,
  type Matrix,
  range,
  withWorkspace,
} from "@matgpr/linalg";
import {
  checkExplanation,
  countOption,
  type ExplainOptions,
  type RowReport,
  tableSamples,
  trainingSamples,
} from "./samples.ts";

export interface SimilarRowsOptions extends ExplainOptions {
  /** For each row; 3 by default. */
  readonly count?: number;
}

export interface SimilarRows extends RowReport {
  /** `sample_position`, `rank`, `training_position`, `similarity`, `y_true` */
  readonly neighbors: Table;
}

/** For each row of a table, the training rows that the model's kernel finds most like it. */
export async function similarRows(
  fitted: FittedModel,
  table: TableLike,
  options: SimilarRowsOptions = {},
): Promise<SimilarRows> {
  checkExplanation(fitted, options, { count: countOption });
  const { points, positions, report } = await tableSamples(fitted, table, options);
  const training = trainingSamples(fitted, options);
  const nearest = await mostSimilar(fitted, points, training.points, options.count ?? 3, options);
  const neighbors = nearest.flatMap((found, row) =>
    found.map(({ place, similarity }, rank) => ({
      sample_position: positions[row],
      rank: rank + 1,
      training_position: training.positions[place],
      similarity,
      y_true: training.values[place],
    })),
  );
  return { neighbors: toTable(neighbors), ...report };
}

export interface Neighbor {
  readonly place: number;
  readonly similarity: number;
}

const TILE_ENTRIES = 2 ** 20;

/**
 * By 2 k(x, x′) / (k(x, x) + k(x′, x′)), which is 1 for equal points and 0 for unrelated ones.
 * It is their prior correlation if the variances are equal; if not, it falls with their difference too.
 */
export async function mostSimilar(
  { fit: { posterior } }: FittedModel,
  points: Matrix,
  among: Matrix,
  count: number,
  control: Control,
): Promise<Neighbor[][]> {
  const height = Math.ceil(TILE_ENTRIES / among.rows);
  const found: Neighbor[][] = [];
  for (let start = 0; start < points.rows; start += height) {
    await checkpoint(control, { stage: "predict", fraction: start / points.rows });
    const some = points.rowRange(start, Math.min(points.rows, start + height));
    withWorkspace((workspace) => {
      const tile = new Tile(workspace.copy(some), workspace.copy(among));
      const covariances = blocks.clear(tile.block(workspace));
      const [own, theirs] = [some, among].map(({ rows }) => new Float64Array(rows));
      for (const { weight, latent } of posterior.components) {
        const { kernel } = latent.process;
        const values = latent.values.subarray(0, kernel.parameters.length);
        kernel.add(tile, values, weight, covariances);
        kernel.addVariances(tile.left, values, weight, own);
        kernel.addVariances(tile.right, values, weight, theirs);
      }
      for (const row of range(some.rows)) {
        const similarities = covariances
          .row(row)
          .map((k, place) => (2 * k) / (own[row] + theirs[place]) || 0);
        found.push(largest(similarities, count));
      }
    });
  }
  return found;
}

/** Of equal values, the first. */
function largest(similarities: Float64Array, count: number): Neighbor[] {
  const best: Neighbor[] = [];
  similarities.forEach((similarity, place) => {
    if (best.length === count && similarity <= best[count - 1].similarity) return;
    const rank = best.findLastIndex((other) => other.similarity >= similarity) + 1;
    best.splice(rank, 0, { place, similarity });
    best.length = Math.min(best.length, count);
  });
  return best;
}
