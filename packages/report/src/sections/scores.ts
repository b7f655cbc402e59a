import type { Evidence } from "../evidence.ts";
import type { Contender } from "../held-out.ts";
import { type Content, html, named, note, table } from "../html.ts";
import { counted, number, percent, ratio } from "../words.ts";

export function scoresTable({ model, constant, linear, alone, unseen, test }: Evidence): Content {
  const line = (name: Content, { scores }: Contender): Content[] => {
    const {
      RMSE,
      MAE,
      R2,
      r,
      observed_coverage = Number.NaN,
      NLPD = Number.NaN,
      CRPS = Number.NaN,
    } = scores;
    // The correlation of a constant is only an artefact of the folds.
    return [
      name,
      number(RMSE),
      number(MAE),
      ratio(R2),
      scores === constant.scores ? "–" : ratio(r),
      percent(observed_coverage, 1),
      number(NLPD),
      number(CRPS),
    ];
  };
  const scored = new Set(model.rows.map(({ sample_position }) => sample_position)).size;
  return [
    table(
      [
        "",
        "RMSE",
        "MAE",
        "R²",
        "r",
        `In ${percent(model.scores.confidence_level, 1)} interval`,
        "NLPD",
        "CRPS",
      ],
      [
        line(html`<strong>This model</strong>`, model),
        ...[alone, linear, constant].filter((one) => !!one).map((one) => line(one.name, one)),
        ...unseen.map((one) =>
          line(
            [
              `This model on unseen ${one.noun}`,
              unseen.some((other) => other !== one && other.noun === one.noun) && [
                " in ",
                named(one.column ?? ""),
              ],
            ],
            one,
          ),
        ),
        ...(test
          ? [line(`This model on ${counted(test.rows.length, "row")} set aside`, test)]
          : []),
      ],
    ),
    note([
      `Scores pool the held-out predictions of ${counted(scored, "row")}. Baselines use the same splits. `,
      alone && "Target alone: this model without other targets or cheaper values. ",
      linear && "Linear: ridge regression on the same features and transform. ",
      "Constant: the average of the training rows. RMSE, MAE and CRPS are in the target's units. NLPD and CRPS also score the error bars; lower is better.",
    ]),
  ];
}
