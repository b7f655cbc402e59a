// Whether the folds flatter a model: it may have met their materials in other rows, or been chosen on them.
import type { UnseenEvidence } from "../evidence.ts";
import type { Scored } from "../held-out.ts";
import { html, named } from "../html.ts";
import { capitalized, counted, number, percent, ratio } from "../words.ts";
import { isBetter } from "./accuracy.ts";
import { isNarrow } from "./calibration.ts";
import type { Finding } from "./finding.ts";
import { countUnits, errorRatio, shareInterval, type UnitOf } from "./intervals.ts";

/** Factors in RMSE. */
const WORSE = 1.1;
const FAR_WORSE = 1.25;

export function judgeUnseen(model: Scored, unseen: UnseenEvidence): Finding {
  const { rows, scores, constant, unitOf, noun, column, seenShare } = unseen;
  const topic = capitalized(`unseen ${noun}`);
  const loss = scores.RMSE / model.scores.RMSE;
  const level = scores.confidence_level;
  const narrow = isTooSure(unseen, unitOf);
  const evidence = html`${percent(seenShare, 1)} of all held-out rows had their ${column === undefined ? "inputs" : named(column)} in a training row. With whole ${noun} held out, R² goes from ${ratio(model.scores.R2)} to ${ratio(scores.R2)}, the RMSE from ${number(model.scores.RMSE)} to ${number(scores.RMSE)}, and the ${percent(level, 1)} intervals hold ${percent(scores.observed_coverage, 1)}${narrow && ", which is too few"}.`;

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

/** A few rows give a rough RMSE, so it is their intervals that tell whether they are a surprise. */
export function judgeSetAside(model: Scored, test: Scored, unitOf: UnitOf): Finding {
  const topic = "Rows set aside";
  const { RMSE, confidence_level, observed_coverage } = test.scores;
  const evidence = `On ${counted(test.rows.length, "row")} that no fold used, the RMSE is ${number(RMSE)}, and the ${percent(confidence_level, 1)} intervals hold ${percent(observed_coverage, 1)}.`;
  if (isTooSure(test, unitOf))
    return {
      topic,
      grade: "caution",
      answer: "Too sure",
      evidence,
      caveat: "it is too sure of the rows set aside",
    };
  return RMSE > FAR_WORSE * model.scores.RMSE
    ? { topic, grade: "neutral", answer: "Less accurate, but within its error bars", evidence }
    : { topic, grade: "good", answer: "About as accurate", evidence };
}

const isTooSure = ({ rows, scores }: Scored, unitOf: UnitOf): boolean =>
  isNarrow(
    scores.confidence_level,
    shareInterval(scores.observed_coverage, countUnits(rows, unitOf)),
  );
