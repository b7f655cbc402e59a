import type { Evidence } from "../evidence.ts";
import { counted } from "../words.ts";
import { judgeAccuracy, judgeAgainst } from "./accuracy.ts";
import { judgeCalibration } from "./calibration.ts";
import type { Finding, Grade } from "./finding.ts";
import { countUnits } from "./intervals.ts";
import { judgeSetAside, judgeUnseen } from "./unseen.ts";

export interface Verdict {
  readonly grade: Grade;
  readonly headline: string;
  readonly findings: readonly Finding[];
}

const FEW_UNITS = 30;

export function verdictOn({
  model,
  constant,
  linear,
  alone,
  unseen,
  test,
  unitOf,
  unit,
}: Evidence): Verdict {
  const units = countUnits(model.rows, unitOf);
  const accuracy = judgeAccuracy(model, constant, unitOf);
  const findings = [
    accuracy,
    ...(constant.scores.RMSE === 0
      ? []
      : [
          linear && judgeAgainst(model, linear, unitOf, "Linear baseline", "a linear model"),
          alone &&
            judgeAgainst(model, alone, unitOf, "Other sources", "the model of this target alone"),
          judgeCalibration(model, units),
          ...unseen.map((one) => judgeUnseen(model, one)),
          test && judgeSetAside(model, test, unitOf),
        ]),
    units < FEW_UNITS && judgeSize(counted(units, unit)),
  ].filter((finding) => !!finding);

  if (accuracy.grade === "poor")
    return { grade: "poor", headline: `Do not rely on this model: ${accuracy.caveat}.`, findings };
  const caveats = findings.flatMap(({ caveat }) => caveat ?? []);
  return caveats.length > 0
    ? {
        grade: "caution",
        headline: `Use with care: ${new Intl.ListFormat("en").format(new Set(caveats))}.`,
        findings,
      }
    : {
        grade: "good",
        headline: "Predictions and error bars hold up, for rows like those in this table.",
        findings,
      };
}

const judgeSize = (count: string): Finding => ({
  topic: "Sample size",
  grade: "caution",
  answer: `Only ${count}`,
  evidence: "A few more measurements, or other folds, could change every score here.",
  caveat: `it was tested on only ${count}`,
});
