import {
  Frame,
  numbersOrGaps,
  readNumbers,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { type Matrix, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import {
  deviationsOf,
  divided,
  nearestDistances,
  pointsFromColumns,
} from "../policies/distances.ts";
import { eligibleIn } from "../policies/screen.ts";
import { utilities } from "./utilities.ts";

export interface DiversePick {
  readonly row: number;
  readonly score: number;
  /** To the nearest earlier pick, in standard deviations; NaN for the first. */
  readonly distance: number;
}

export const DEFAULT_DIVERSITY_WEIGHT = 0.25;

export const diverseScore = (
  merit: number,
  distance: number,
  farthest: number,
  weight = DEFAULT_DIVERSITY_WEIGHT,
): number => merit + weight * (distance / farthest || 0);

/**
 * Picks greedily by score, rescaled to run from 0 to 1, plus `weight` times the distance to the nearest pick
 * as a share of the largest such distance. Ties go to the earlier row.
 */
export function pickDiverse(
  scores: Float64Array,
  features: Matrix,
  count: number,
  weight?: number,
): DiversePick[] {
  const points = divided(features, deviationsOf([features]));
  const merits = utilities(scores);
  const distances = new Float64Array(scores.length).fill(Number.NaN);
  const picks: DiversePick[] = [];
  let open = range(scores.length);
  while (picks.length < count && open.length > 0) {
    const farthest = open.reduce((most, row) => Math.max(most, distances[row] || 0), 0);
    const scoreOf = (row: number): number =>
      diverseScore(merits[row], distances[row], farthest, weight);
    const row = open.reduce((best, other) => (scoreOf(other) > scoreOf(best) ? other : best));
    open = open.filter((other) => other !== row);
    picks.push({ row, score: scoreOf(row), distance: distances[row] });
    nearestDistances(points, points.selectRows([row])).forEach((own, other) => {
      if (!(distances[other] <= own)) distances[other] = own;
    });
  }
  return picks;
}

export const batchColumns = (picks: readonly DiversePick[]): Record<string, unknown[]> => ({
  matgpr_batch_selected: picks.map(() => true),
  matgpr_batch_order: picks.map((_, place) => place + 1),
  matgpr_batch_score: picks.map(({ score }) => score),
  matgpr_diversity_distance: picks.map(({ distance }) => distance),
});

export interface DiverseBatchOptions {
  /** 5 by default. */
  readonly count?: number;
  /** By default, all the table's columns of numbers. */
  readonly featureColumns?: readonly string[];
  readonly diversityWeight?: number;
  /** Higher is better; `matgpr_acquisition` by default. */
  readonly scoreColumn?: string;
}

const schema = z.strictObject({
  count: z.optional(z.int().check(z.positive())),
  featureColumns: z.optional(z.array(z.string()).check(z.minLength(1))),
  diversityWeight: z.optional(z.number().check(z.nonnegative())),
  scoreColumn: z.optional(z.string()),
});

/** Rows of a ranked table that score well and lie apart. Rows without a score, or that a policy has marked, are passed over. */
export function selectDiverseBatch(ranked: TableLike, options: DiverseBatchOptions = {}): Table {
  const {
    count = 5,
    featureColumns,
    diversityWeight,
    scoreColumn = "matgpr_acquisition",
  } = validate(schema, options, "The diverse batch");
  const all = Frame.from(ranked);
  const [eligible, scores] = [eligibleIn(all), numbersOrGaps(all, scoreColumn)];
  const frame = all.subset(
    range(all.rowCount).filter((row) => eligible[row] && !Number.isNaN(scores[row])),
  );
  const [features] = pointsFromColumns(
    [featureColumns ? frame : frame.without(new Set([scoreColumn]))],
    { featureColumns },
  );
  const picks = pickDiverse(readNumbers(frame, scoreColumn), features, count, diversityWeight);
  return toTable(frame.subset(picks.map(({ row }) => row)).withColumns(batchColumns(picks)));
}
