// The model in words, as it was fitted on all rows.
import type { FittedModel } from "@matgpr/gp-core";
import { taskCorrelationPlot } from "@matgpr/plots";
import { figure } from "../figure.ts";
import { bullets, type Content, facts, firstOf, html, joined, named } from "../html.ts";
import { counted, number } from "../words.ts";
import { describe, describeTerms } from "./describe.ts";
import { estimatesTable, parameterTables } from "./parameters.ts";

export async function modelSection(
  fitted: FittedModel,
  placeOf: (position: number) => string,
): Promise<Content> {
  const { targets, counts, choices, outliers, virtualObservations, search, fit } = fitted;
  const nameOf = ({ target, level }: { target: string; level?: string }): Content => [
    named(target),
    level !== undefined && [" at ", named(level)],
  ];
  const byOutput = (said: readonly (string | undefined)[]): Content =>
    new Set(said).size === 1
      ? said[0]
      : bullets(said.map((one, index) => [nameOf(counts[index]), `: ${one ?? "none"}`]));
  const doubted = outliers.map(({ row, target, value }) => [
    `${placeOf(row)}: `,
    named(target),
    ` = ${number(value, 4)}`,
  ]);
  return [
    html`<p>A Gaussian process, fitted here on all ${counted(fitted.rows, "row")}. Each fold learned its own parameters.</p>\n`,
    facts([
      [
        "Measurements",
        counts.length > 1 &&
          bullets(
            counts.map((output) => [nameOf(output), `: ${output.count.toLocaleString("en")}`]),
          ),
      ],
      [
        "Fidelity",
        fit.spec.fidelity && ["Co-kriging over the levels in ", named(fit.spec.fidelity.column)],
      ],
      ["Kernel", joined((fit.spec.kernel ?? []).map(termByLine), "averaged with")],
      ["Correction kernel", fit.spec.correctionKernel && termByLine(fit.spec.correctionKernel)],
      ["Mean", byOutput(fit.outputs.map(({ mean }) => mean.map(describe).join(" + ")))],
      ["Noise", byOutput(fit.records[0].noise.map((noise) => noise.map(describe).join(" + ")))],
      ["Transform", byOutput(fit.outputs.map(({ link }) => link && describe(link)))],
      [
        "Constraints",
        !!fit.spec.constraints?.length && [
          joined(fit.spec.constraints.map(describe)),
          `: ${counted(virtualObservations, "virtual observation")}, in no score`,
        ],
      ],
      ["Its own choices", choices.length > 0 && bullets(choices)],
      ["Doubted values", doubted.length > 0 && firstOf(doubted, 10, bullets)],
      [
        "Search",
        `${search.converged ? "Converged" : "Stopped"} after ${counted(search.evaluations, "evaluation")}, at a log marginal likelihood of ${number(fitted.logMarginalLikelihood, 4)}`,
      ],
    ]),
    estimatesTable(fitted.estimates),
    parameterTables(fitted),
    targets.length > 1 && [
      html`<h3>How the targets go together</h3>`,
      await figure(
        taskCorrelationPlot(fitted.taskCorrelations),
        "task-correlations",
        "Correlations between the targets' true values, as the model has learned them.",
      ),
    ],
  ];
}

const termByLine = (kernel: object): Content =>
  describeTerms(kernel).map((term) => html`<div>${term}</div>`);
