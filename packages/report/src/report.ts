import { type CrossValidationOptions, crossValidate, type Validation } from "@matgpr/analysis";
import { Frame, type TableLike } from "@matgpr/data";
import { checkModel, type FittedModel, type Model } from "@matgpr/gp-core";
import { type Control, checkOptionNames, forStep, MatgprError } from "@matgpr/linalg";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { html } from "./html.ts";
import { page, type Section } from "./page.ts";
import { dataSection } from "./sections/data.ts";
import { summaryOf, titleFor } from "./sections/heading.ts";
import { influenceFigure } from "./sections/influence.ts";
import { modelSection } from "./sections/model.ts";
import { shareToDraw, validationFigures } from "./sections/plots.ts";
import { scoresTable } from "./sections/scores.ts";
import { verdictSection } from "./sections/verdicts.ts";
import { type DrawMolecule, worstRows } from "./sections/worst-rows.ts";
import { sourceOf } from "./source.ts";

export interface ReportOptions extends CrossValidationOptions {
  readonly title?: string;
  /** A finished validation of this model on this table, to report in place of a new one. */
  readonly validation?: Validation;
  /** How rows were held out, in words for the heading, such as "for their highest values". */
  readonly heldOut?: string;
  /** Without it, molecules are only listed. The package `matgpr` passes its own. */
  readonly drawMolecule?: DrawMolecule;
}

/** Validates a model, and gives the text of one HTML page that says how far to trust it. */
export async function htmlReport(
  model: Model,
  table: TableLike,
  options: ReportOptions = {},
): Promise<string> {
  checkModel(model);
  const { title, validation: given, heldOut, drawMolecule, ...scheme } = options;
  if (given)
    checkOptionNames(
      scheme,
      ["groups", "id", "signal", "onProgress"],
      "The report of a finished validation",
    );
  const { targets } = model;
  const frame = Frame.from(table);
  const skipped = given ? 1 : 0;
  const step = (index: number): Control =>
    forStep(options, "validate", index - skipped, 3 - skipped);
  const validation =
    given ?? (await crossValidate(model, frame, { unseen: true, ...scheme, ...step(0) }));
  checkValidation(validation);

  // Columns that the validation kept out, such as its groups, stay out of every other fit.
  const { data } = validation;
  const dataset = await model.dataset(frame, {
    reserved: frame.names.filter((name) => !data.inputs.includes(name)),
    signal: options.signal,
  });
  const source = sourceOf(dataset, data, scheme.id);
  const all: Evidence[] = [];
  for (const [index, target] of targets.entries()) {
    const control = forStep(step(1), "validate", index, targets.length);
    all.push(
      await gatherEvidence(validation, dataset, source, target, {
        groups: scheme.groups,
        ...control,
      }),
    );
  }
  const lastSteps = (index: number): Control =>
    forStep(step(2), "validate", index, targets.length + 1);
  const fitted = await model
    .with({ features: dataset.features, useOtherColumns: false })
    .fit(frame, lastSteps(0));

  const results: Section[] = [];
  for (const [index, evidence] of all.entries()) {
    const figures = [
      await validationFigures(evidence, source.placeOf, shareToDraw(all)),
      await influenceFigure(fitted, evidence.target, lastSteps(index + 1)),
    ];
    results.push({
      heading: targets.length > 1 ? evidence.target : "Scores and plots",
      content: html`${scoresTable(evidence)}<div class="figures">${figures}</div>
<h3>Worst predictions</h3>
${await worstRows(evidence.model, source, drawMolecule)}`,
    });
  }

  return page(title ?? titleFor(targets), summaryOf(source, validation, { ...scheme, heldOut }), [
    {
      heading: "Verdict",
      content: verdictSection(all, warningsOf(fitted, validation, all).map(source.withoutFolders)),
    },
    { heading: "Data", content: dataSection(source, data, targets) },
    ...results,
    { heading: "Model", content: await modelSection(fitted, source.placeOf) },
  ]);
}

/** A fold's warning is left out if the fit on all rows gives the same one. */
function warningsOf(
  fitted: FittedModel,
  validation: Validation,
  all: readonly Evidence[],
): string[] {
  const warnings = new Set([fitted, validation, ...all].flatMap((one) => one.warnings));
  return [...warnings].filter((one) => !fitted.warnings.some((own) => one.endsWith(`: ${own}`)));
}

function checkValidation(validation: Validation): void {
  if (validation?.predictions && validation.unseen) return;
  throw new MatgprError(
    "The validation option takes the result of await crossValidate(…) or evaluateTrainTestSplit(…).",
    { code: "invalid-option" },
  );
}
