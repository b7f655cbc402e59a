// A validation's tables, read for one target.
import {
  type RegressionMetrics,
  regressionMetrics,
  type Scorecard,
  type Scores,
} from "@matgpr/analysis";
import type { Table } from "@matgpr/data";
import { groupBy } from "@matgpr/linalg";

/** One row as predicted by a model that had not seen it. */
export interface HeldOut {
  readonly sample_position: number;
  readonly y_true: number;
  readonly y_pred: number;
  readonly y_std?: number;
  readonly y_lower?: number;
  readonly y_upper?: number;
  readonly repeat?: number;
  readonly fold: number;
}

/** One way of predicting one target. A baseline is judged on accuracy alone. */
export interface Contender {
  readonly name: string;
  readonly rows: readonly HeldOut[];
  readonly scores: RegressionMetrics & Partial<Scores>;
}

export interface Scored extends Contender {
  readonly rows: readonly Required<HeldOut>[];
  readonly scores: Scores;
  readonly calibration: readonly { expected_coverage: number; observed_coverage: number }[];
  readonly splits: readonly Split[];
}

/** `train` holds the measured rows that could have been held out and were not. */
export interface Split {
  train(): readonly HeldOut[];
  readonly test: readonly HeldOut[];
}

/** Nothing if no row that measures the target was held out. */
export function scoredFor(
  card: Scorecard | undefined,
  target: string,
  name: string,
): Scored | undefined {
  const own = <Row>(table: Table): (Row & { split?: string })[] =>
    (table.objects() as (Row & { task?: string })[]).filter(({ task = target }) => task === target);
  const scores = card && own<Scores>(card.tasks).find(({ split }) => split === "test");
  if (!card || !scores) return undefined;
  const measured = own<Required<HeldOut>>(card.predictions).filter(({ y_true }) =>
    Number.isFinite(y_true),
  );
  const rows = measured.filter(({ split }) => split === "test");
  const splits = foldsOf(rows).map((test) => ({
    test,
    train: () =>
      measured.filter(
        ({ repeat, fold, split }) =>
          repeat === test[0].repeat && (split === "train" || fold !== test[0].fold),
      ),
  }));
  return rows.length > 0
    ? { name, rows, scores, splits, calibration: own(card.calibration) }
    : undefined;
}

export const foldsOf = (rows: readonly HeldOut[]): HeldOut[][] =>
  groupBy(rows, ({ repeat, fold }) => `${repeat} ${fold}`);

export const accuracyOf = (rows: readonly HeldOut[]): RegressionMetrics =>
  regressionMetrics(
    rows.map(({ y_true }) => y_true),
    rows.map(({ y_pred }) => y_pred),
  );
