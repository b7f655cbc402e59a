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
import { eligibleIn } from "../policies/marks.ts";
import { batchColumnsOf, type Placed } from "./batch-columns.ts";
import { utilities } from "./utilities.ts";

export const diverseScore = (
  merit: number,
  distance: number,
  farthest: number,
  weight = 0.25,
): number => merit + weight * (distance / farthest || 0);

/**
 * Picks greedily by score, rescaled to run from 0 to 1, plus `weight` times the distance to the nearest pick
 * as a share of the largest such distance. Ties go to the earlier row.
 */
function pickDiverse(
  scores: Float64Array,
  features: Matrix,
  count: number,
  weight?: number,
): Placed[] {
  const points = divided(features, deviationsOf([features]));
  const merits = utilities(scores);
  const distances = new Float64Array(scores.length).fill(Number.NaN);
  const picks: Placed[] = [];
  let open = range(scores.length);
  while (picks.length < count && open.length > 0) {
    const farthest = open.reduce((most, row) => Math.max(most, distances[row] || 0), 0);
    const scoreOf = (row: number): number =>
      diverseScore(merits[row], distances[row], farthest, weight);
    const row = open.reduce((best, other) => (scoreOf(other) > scoreOf(best) ? other : best));
    open = open.filter((other) => other !== row);
    picks.push({ id: row, score: scoreOf(row), distance: distances[row] });
    nearestDistances(points, points.selectRows([row])).forEach((own, other) => {
      if (!(distances[other] <= own)) distances[other] = own;
    });
  }
  return picks;
}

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
  const all = eligibleIn(Frame.from(ranked));
  const scores = numbersOrGaps(all, scoreColumn);
  const frame = all.subset(range(all.rowCount).filter((row) => !Number.isNaN(scores[row])));
  const [features] = pointsFromColumns(
    [featureColumns ? frame : frame.without(new Set([scoreColumn]))],
    { featureColumns },
  );
  const picks = pickDiverse(readNumbers(frame, scoreColumn), features, count, diversityWeight);
  const rows = picks.map(({ id }) => id);
  return toTable(frame.subset(rows).withColumns(batchColumnsOf(rows, picks)));
}
