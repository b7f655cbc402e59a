// The rules on error bars. docs/report.md states them in words.
import { normalQuantile } from "@matgpr/gp-core";
import type { Scored } from "../held-out.ts";
import { percent } from "../words.ts";
import type { Finding } from "./finding.ts";
import { type Estimated, shareInterval } from "./intervals.ts";

/** Factors in width. At 95%, the first three mean coverages of 92.5%, 86% and 81%. */
const SLIGHTLY = 1.1;
const BADLY = 4 / 3;
const UNCONFIRMED = 1.5;
/** Errors of real measurements have long tails, so the middle of a good model's distribution is a little wide. */
const IN_THE_MIDDLE = 1.25;
const FAR_IN_THE_MIDDLE = 2;

/** How much wider normal intervals would have to be, to hold `level` where they hold `observed`. */
const widening = (level: number, observed: number): number =>
  normalQuantile(0.5 + level / 2) /
  normalQuantile(0.5 + Math.min(Math.max(observed, 1e-9), 1 - 1e-9) / 2);

export const isNarrow = (level: number, { value, upper }: Estimated): boolean =>
  upper < level && widening(level, value) > SLIGHTLY;

const isWide = (level: number, { value, lower }: Estimated, factor: number): boolean =>
  lower > level && widening(level, value) < 1 / factor;

/** `units` is how many independent rows or groups were scored. */
export function judgeCalibration(
  { scores, calibration }: Pick<Scored, "scores" | "calibration">,
  units: number,
): Finding {
  const topic = "Error bars";
  const level = scores.confidence_level;
  const held = shareInterval(scores.observed_coverage, units);
  // Unlike a plain count, the curve allows for a pile of zeros.
  const onCurve = (expected: number, otherwise: number): Estimated =>
    shareInterval(
      calibration.find((row) => row.expected_coverage === expected)?.observed_coverage ?? otherwise,
      units,
    );
  const [half, whole] = [onCurve(0.5, 0.5), onCurve(level, held.value)];
  const evidence =
    `The ${percent(level, 1)} intervals hold ${percent(held.value, 1)} (${percent(held.lower)} to ${percent(held.upper)}) of the measurements` +
    (level === 0.5 ? "." : `, and the 50% intervals ${percent(half.value)}.`);

  if (isNarrow(level, held)) {
    return widening(level, held.value) > BADLY
      ? {
          topic,
          grade: "poor",
          answer: "Far too narrow",
          evidence,
          caveat: "its error bars are far too narrow",
        }
      : {
          topic,
          grade: "caution",
          answer: "Too narrow",
          evidence,
          caveat: "its error bars are too narrow",
        };
  }
  const isMiddleWide = isWide(0.5, half, IN_THE_MIDDLE);
  if (
    isWide(level, whole, SLIGHTLY) ||
    (isMiddleWide && whole.value > level && widening(level, whole.value) < 1 / SLIGHTLY)
  )
    return {
      topic,
      grade: "caution",
      answer: "Too wide",
      evidence,
      caveat: "its error bars are wider than they need be",
    };
  if (widening(level, held.lower) > UNCONFIRMED)
    return {
      topic,
      grade: "caution",
      answer: "Too few to tell",
      evidence,
      caveat: "its error bars are unconfirmed",
    };
  if (!isMiddleWide) return { topic, grade: "good", answer: "About the right width", evidence };
  const longTailed = {
    topic,
    answer: `Right at ${percent(level, 1)}, but wide for most rows`,
    evidence: `${evidence} Most errors are small, and a few are large.`,
  };
  return isWide(0.5, half, FAR_IN_THE_MIDDLE)
    ? {
        ...longTailed,
        grade: "caution",
        caveat: "its error bars do not tell the few large errors from the many small ones",
      }
    : { ...longTailed, grade: "neutral" };
}
