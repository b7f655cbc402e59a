// Which inputs matter, by SHAP values of the model that was fitted on all rows.
import { shapValues } from "@matgpr/analysis";
import { inputOf } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { type Control, MatgprError, total } from "@matgpr/linalg";
import { shapBeeswarmPlot } from "@matgpr/plots";
import { figure } from "../figure.ts";
import { type Content, note } from "../html.ts";
import { counted } from "../words.ts";

const BACKGROUND = 12;
const [FEWEST_ROWS, MOST_ROWS] = [15, 60];
/** Multiplications for all targets: a few seconds. */
const BUDGET = 2e10;

export async function influenceFigure(
  fitted: FittedModel,
  target: string,
  control: Control,
): Promise<Content> {
  const {
    preprocessor: { inputs },
    values,
  } = fitted.fit;
  const varying = inputs.filter(({ scale }) => scale > 0);
  const columns = new Set(varying.map(inputOf)).size;
  // A lone material is explained by its descriptors. The numbers of fingerprint bits would tell a reader nothing.
  const byFeature = columns === 1 && varying.every(({ kind }) => kind !== "counts");
  const players = byFeature ? varying.length : columns;
  if (players < 2) return false;

  // Bits are compared many at a time. Under a transform a mean needs its variance, which costs n² a point.
  const width =
    total(varying.map(({ kind }) => (kind === "counts" ? 1 / 16 : 1))) +
    (fitted.output({ target }).link ? values.length / 4 : 0);
  const maxRows = Math.min(
    MOST_ROWS,
    Math.floor(BUDGET / fitted.targets.length / (BACKGROUND * 2 * players * values.length * width)),
  );
  if (maxRows < FEWEST_ROWS)
    return note("SHAP values would take long for a model of this size. matgpr explain gives them.");
  try {
    const shap = await shapValues(fitted, {
      target,
      maxRows,
      backgroundSize: BACKGROUND,
      exactUpTo: 4,
      permutations: 1,
      groups: byFeature ? "feature" : "column",
      ...control,
    });
    if (shap.importance.numRows() < 2) return false;
    return await figure(
      shapBeeswarmPlot(shap, { maxFeatures: 10, width: 240 }),
      `shap ${target}`,
      `What moves predictions most: SHAP values of ${counted(shap.samples.numRows(), "row")}, in the target's units. They describe the model, and prove no cause.`,
    );
  } catch (error) {
    if (!(error instanceof MatgprError)) throw error;
    return note(`There are no SHAP values: ${error.message}`);
  }
}
