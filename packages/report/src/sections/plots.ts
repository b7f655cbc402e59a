// The plots of one target's held-out predictions. Each has one panel, so that it can be read on a phone.
import { median, seededRandom, total } from "@matgpr/linalg";
import { calibrationPlot, foldScoresPlot, parityPlot, uncertaintyErrorPlot } from "@matgpr/plots";
import type { Evidence } from "../evidence.ts";
import { figure } from "../figure.ts";
import { accuracyOf, type Contender, foldsOf, type Scored } from "../held-out.ts";
import { type Content, type Html, named } from "../html.ts";
import { counted, percent } from "../words.ts";

const SIZE = { width: 300, height: 300 };
/** With more folds, each has too few rows for its score to mean much. */
const MOST_FOLDS = 30;
/** Values above 0 get log axes if half of them would crowd into this share of a plain one. */
const CROWDED = 0.1;
/** In all plots together, at about 750 bytes each. */
const MOST_POINTS = 6500;

export function shareToDraw(all: readonly Evidence[]): number {
  const drawn = all.flatMap(({ model, unseen }) => [model, model, ...unseen]);
  return Math.min(1, MOST_POINTS / total(drawn.map(({ rows }) => rows.length)));
}

export async function validationFigures(
  { target, model, constant, linear, alone, unseen }: Evidence,
  placeOf: (position: number) => string,
  share: number,
): Promise<Html[]> {
  /** The title travels with a saved figure, and a caption does not. */
  function sampleOf({ rows }: Scored): {
    rows: { y_true: number; y_pred: number }[];
    title: string;
  } {
    const count = Math.ceil(share * rows.length);
    const some =
      count < rows.length
        ? seededRandom()
            .shuffle([...rows])
            .slice(0, count)
        : rows;
    return {
      rows: some.map(({ sample_position, y_true, y_pred, y_std, y_lower, y_upper }) => ({
        sample_label: placeOf(sample_position),
        y_true,
        y_pred,
        y_std,
        y_lower,
        y_upper,
      })),
      title:
        some === rows
          ? ""
          : `A random ${count.toLocaleString("en")} of ${counted(rows.length, "prediction")}`,
    };
  }
  const parity = (scored: Scored, name: string, caption: Content): Promise<Html> => {
    const { rows, title } = sampleOf(scored);
    const values = rows.flatMap(({ y_true, y_pred }) => [y_true, y_pred]);
    const log = Math.min(...values) > 0 && median(values) < CROWDED * Math.max(...values);
    const titles = {
      title: `${scored === model ? "" : scored.name}\n${title}`.trim(),
      xTitle: `Measured ${target}`,
      yTitle: `Predicted ${target}`,
    };
    return figure(
      parityPlot(rows, { ...SIZE, ...titles, log, scores: !title }),
      `${name} ${target}`,
      caption,
    );
  };

  const sample = sampleOf(model);
  const curves = [model, ...unseen].flatMap(({ name, calibration }) =>
    calibration.map((row) => ({ ...row, model: name })),
  );
  const folds = [model, constant, linear, alone].flatMap((one) => (one ? foldScores(one) : []));
  const foldCount = new Set(folds.map(({ fold }) => fold)).size;
  return Promise.all([
    parity(
      model,
      "parity",
      `Held-out predictions, with their ${percent(model.scores.confidence_level, 1)} intervals.`,
    ),
    ...unseen.map((one) =>
      parity(one, `parity unseen ${one.noun}`, [
        `The same for unseen ${one.noun}`,
        one.column !== undefined && [" in ", named(one.column)],
        ".",
      ]),
    ),
    figure(
      calibrationPlot(curves, SIZE),
      `calibration ${target}`,
      "The share of measurements that intervals hold, against the share that they promise. Below the diagonal they are too narrow.",
    ),
    figure(
      uncertaintyErrorPlot(sample.rows, { ...SIZE, title: sample.title }),
      `uncertainty ${target}`,
      "Whether larger error bars go with larger errors.",
    ),
    ...(foldCount > 1 && foldCount <= MOST_FOLDS
      ? [
          figure(
            foldScoresPlot(folds, SIZE),
            `folds ${target}`,
            "The error in each fold, beside the baselines'.",
          ),
        ]
      : []),
  ]);
}

const foldScores = ({
  name,
  rows,
}: Contender): { model: string; repeat?: number; fold: number; test_RMSE: number }[] =>
  foldsOf(rows).map((own) => ({
    model: name,
    repeat: own[0].repeat,
    fold: own[0].fold,
    test_RMSE: accuracyOf(own).RMSE,
  }));
