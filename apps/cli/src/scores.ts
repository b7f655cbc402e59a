// Held-out scores, to read and as JSON.
import type { Scorecard, Scores, Unseen, Validation } from "@matgpr/analysis";
import type { Table } from "@matgpr/data";
import { average, standardDeviation } from "@matgpr/linalg";
import type { FoldFlags } from "./flags/validation.ts";
import { align, round } from "./output.ts";
import { printable } from "./terminal.ts";

type TaskScores = Scores & {
  readonly task: string;
  readonly split: string;
  readonly n_observed: number;
};

export const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

export function scoresAsJson(card: Scorecard & Partial<Validation & Unseen>): object {
  const { kind, column, groups, seenShare, rows, metrics, baseline, test, unseen } = card;
  return {
    kind,
    column,
    groups,
    seenShare,
    rows,
    metrics,
    tasks: card.tasks.objects(),
    folds: card.folds.objects(),
    calibration: card.calibration.objects(),
    baseline: baseline && scoresAsJson(baseline),
    test: test && scoresAsJson(test),
    unseen: unseen?.map(scoresAsJson),
  };
}

/** One target's scores with their meanings, then a table of all the ways in which it was scored. */
export function describeScores(result: Validation, targets: readonly string[]): string {
  const { baseline, unseen, test } = result;
  const alone = targets.length > 1 ? "each target alone" : "without cheap values";
  const cards: [string, Scorecard | undefined][] = [
    [test ? "Folds" : "As above", result],
    [`  ${alone}`, baseline],
    ["Rows set aside", test],
    [`  ${alone}`, test?.baseline],
    ...unseen.map((card): [string, Scorecard] => [`Unseen ${nounOf(card)}`, card]),
  ];
  const lines = targets.flatMap((target) =>
    cards.flatMap(([name, card]) => {
      const own = ((card?.tasks.objects() ?? []) as TaskScores[]).find(
        ({ task, split }) => task === target && split === "test",
      );
      if (!own) return [];
      const labels =
        targets.length === 1
          ? [name]
          : card === result
            ? [target]
            : [`  ${name.trim().replace(/^./, (first) => first.toLowerCase())}`];
      return [
        [
          ...labels,
          String(own.n_observed),
          ...[own.RMSE, own.MAE, own.R2, own.NLPD].map(round),
          percent(own.observed_coverage),
        ],
      ];
    }),
  );
  return [
    targets.length === 1 && explainScores(result),
    lines.length > 1 && align([["", "Rows", "RMSE", "MAE", "R2", "NLPD", "Coverage"], ...lines]),
    unseen.length > 0 && unseen.map((card) => `${printable(explainUnseen(card))}\n`).join(""),
  ]
    .filter(Boolean)
    .join("\n");
}

const NOUNS: Readonly<Record<string, string>> = {
  settings: "settings",
  polymer: "polymers",
  molecule: "molecules",
  crystal: "crystals",
  composition: "compositions",
};

const nounOf = ({ kind, column }: Unseen): string =>
  `${NOUNS[kind] ?? "materials"}${column === undefined ? "" : ` (${column})`}`;

const explainUnseen = (card: Unseen): string =>
  `${percent(card.seenShare)} of the held-out rows share ${card.column === undefined ? "all their inputs" : `their ${card.column}`} with a training row. ` +
  `For new ${NOUNS[card.kind] ?? "materials"}, expect the unseen score.`;

function explainScores({ metrics, predictions }: Scorecard): string {
  const rows = predictions.objects() as { split: string; y_true: number }[];
  const [train, test] = ["train", "test"].map((side) =>
    rows.filter(({ split }) => split === side).map(({ y_true }) => y_true),
  );
  const guess = average(train.length > 0 ? train : test);
  const spread = Math.hypot(standardDeviation(test), average(test) - guess);
  const level = percent(metrics.confidence_level);
  return align(
    [
      ["RMSE", round(metrics.RMSE), `always guessing the average gives ${round(spread)}`],
      ["MAE", round(metrics.MAE), "mean absolute error"],
      ["R2", round(metrics.R2), "share of the variance explained"],
      ["r", round(metrics.r), "correlation of predicted with measured"],
      ["NLPD", round(metrics.NLPD), "negative log predictive density; lower is better"],
      ["CRPS", round(metrics.CRPS), "like MAE, but of the whole predicted distribution"],
      [
        "Coverage",
        percent(metrics.observed_coverage),
        `of measurements lie in their ${level} interval`,
      ],
    ],
    1,
    1,
  );
}

/** "in 5 folds by polymer, 3 times over" */
export function describeSplits(
  table: Table,
  { groups, clusters, best }: FoldFlags & { readonly best?: string },
): string {
  const most = (name: string): number =>
    table.columnNames().includes(name) ? new Set(table.array(name)).size : 1;
  const [folds, repeats] = [most("fold"), most("repeat")];
  return (
    (folds > 1
      ? `in ${folds} ${clusters ? "clusters" : "folds"}`
      : best
        ? `for their ${best} values`
        : "in one set") +
    (groups === undefined ? "" : ` by ${groups}`) +
    (repeats > 1 ? `, ${repeats} times over` : "")
  );
}
