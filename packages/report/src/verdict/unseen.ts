// Whether the folds flatter a model, because it had met the held-out materials in other rows.
import type { UnseenEvidence } from "../evidence.ts";
import type { Scored } from "../held-out.ts";
import { html, named } from "../html.ts";
import { capitalized, number, percent, ratio } from "../words.ts";
import { isBetter } from "./accuracy.ts";
import { isNarrow } from "./calibration.ts";
import type { Finding } from "./finding.ts";
import { countUnits, errorRatio, shareInterval } from "./intervals.ts";

/** Factors in RMSE. */
const WORSE = 1.1;
const FAR_WORSE = 1.25;

export function judgeUnseen(model: Scored, unseen: UnseenEvidence): Finding {
  const { rows, scores, constant, unitOf, noun, column, seenShare } = unseen;
  const topic = capitalized(`unseen ${noun}`);
  const loss = scores.RMSE / model.scores.RMSE;
  const level = scores.confidence_level;
  const narrow = isNarrow(level, shareInterval(scores.observed_coverage, countUnits(rows, unitOf)));
  const evidence = html`${percent(seenShare)} of all held-out rows had their ${column === undefined ? "inputs" : named(column)} in a training row. With whole ${noun} held out, R² goes from ${ratio(model.scores.R2)} to ${ratio(scores.R2)}, the RMSE from ${number(model.scores.RMSE)} to ${number(scores.RMSE)}, and the ${percent(level, 1)} intervals hold ${percent(scores.observed_coverage, 1)}${narrow && ", which is too few"}.`;

  if (!(loss > FAR_WORSE)) {
    const [grade, answer] =
      loss > WORSE
        ? (["neutral", "Somewhat less accurate"] as const)
        : (["good", "About as accurate"] as const);
    return narrow
      ? {
          topic,
          grade: "caution",
          answer: `${answer}, and too sure`,
          evidence,
          caveat: `it is too sure of unseen ${noun}`,
        }
      : { topic, grade, answer, evidence };
  }
  return isBetter(errorRatio(rows, constant.rows, unitOf))
    ? {
        topic,
        grade: "caution",
        answer: "Far less accurate: the folds flatter the model",
        evidence,
        caveat: `it is far less accurate on unseen ${noun}`,
      }
    : {
        topic,
        grade: "poor",
        answer: "Not shown to beat a constant: the folds flatter the model",
        evidence,
        caveat: `it may be no use on unseen ${noun}`,
      };
}
