// The rules on accuracy. docs/report.md states them in words.
import type { Contender } from "../held-out.ts";
import { number, percent, ratio } from "../words.ts";
import type { Finding } from "./finding.ts";
import { type Estimated, errorRatio, type UnitOf } from "./intervals.ts";

/** A smaller gain or loss in RMSE is no difference, however many rows show it. */
const LEAST_GAIN = 0.05;
/** This share of the constant's RMSE leaves half of its squared error. */
const HALF_EXPLAINED = Math.SQRT1_2;

export const isBetter = ({ value, upper }: Estimated): boolean =>
  upper < 1 && value < 1 - LEAST_GAIN;
const isWorse = ({ value, lower }: Estimated): boolean => lower > 1 && value > 1 + LEAST_GAIN;

export function judgeAccuracy(model: Contender, constant: Contender, unitOf: UnitOf): Finding {
  const topic = "Accuracy";
  const { RMSE, R2 } = model.scores;
  if (constant.scores.RMSE === 0) {
    const caveat = "all measurements are equal";
    return {
      topic,
      grade: "poor",
      answer: "Nothing to learn",
      evidence: "All measurements are equal.",
      caveat,
    };
  }
  const share = errorRatio(model.rows, constant.rows, unitOf);
  const evidence = `${Number.isNaN(R2) ? "The" : `R² is ${ratio(R2)}. The`} RMSE of ${number(RMSE)} is ${shareOf(share)} of the ${number(constant.scores.RMSE)} from always guessing the average.`;
  if (isBetter(share)) {
    // Held-out rows far from the rest make the constant look worse than R² does.
    const isClose = share.value <= HALF_EXPLAINED && !(R2 < 0.5);
    if (isClose && share.upper <= HALF_EXPLAINED)
      return { topic, grade: "good", answer: "Far better than a constant", evidence };
    return isClose
      ? {
          topic,
          grade: "caution",
          answer: "Better than a constant, but perhaps rough",
          evidence,
          caveat: "it may explain less than half of the variation",
        }
      : {
          topic,
          grade: "caution",
          answer: "Better than a constant, but rough",
          evidence,
          caveat: "it explains only part of the variation",
        };
  }
  return share.value < 1 - LEAST_GAIN
    ? {
        topic,
        grade: "poor",
        answer: "Not shown to beat a constant",
        evidence,
        caveat: "these rows do not show that it beats guessing the average",
      }
    : {
        topic,
        grade: "poor",
        answer: "No better than a constant",
        evidence,
        caveat: "it does no better than guessing the average",
      };
}

/** `rival` names the other model in a sentence. To tie with it is no reason for distrust, and to lose is. */
export function judgeAgainst(
  model: Contender,
  other: Contender,
  unitOf: UnitOf,
  topic: string,
  rival: string,
): Finding {
  const share = errorRatio(model.rows, other.rows, unitOf);
  const evidence = `The RMSE is ${shareOf(share)} of that model's ${number(other.scores.RMSE)}.`;
  if (isBetter(share)) return { topic, grade: "good", answer: `Better than ${rival}`, evidence };
  if (isWorse(share))
    return {
      topic,
      grade: "caution",
      answer: `Worse than ${rival}`,
      evidence,
      caveat: `${rival} does better`,
    };
  return {
    topic,
    grade: "neutral",
    answer: `${share.value < 1 - LEAST_GAIN ? "Not shown to beat" : "No better than"} ${rival}`,
    evidence,
  };
}

function shareOf({ value, lower, upper }: Estimated): string {
  if (!Number.isFinite(value)) return "no share";
  const text = (share: number): string => (share < 10 ? percent(share) : "over 1,000%");
  return value < 0.005 ? "under 1%" : `${text(value)} (${text(lower)} to ${text(upper)})`;
}
