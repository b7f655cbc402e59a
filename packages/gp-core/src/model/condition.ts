// A fit given further measured rows, without learning its kernel, noise or scaling again.
import { type Frame, mergeReports, type Preprocessor } from "@matgpr/data";
import { type Control, concatenate, type Matrix, paceSteps, range } from "@matgpr/linalg";
import { joinObservations } from "../engine/process.ts";
import type { Fit } from "./fit.ts";
import {
  measuredRows,
  readMeasurements,
  rowsIn,
  toLatent,
  withUnmeasured,
} from "./measurements.ts";
import { forOutput } from "./predict.ts";
import { withMeansRefitted } from "./refit-means.ts";
import { targetsOf } from "./spec.ts";

export async function conditionOn(fit: Fit, table: Frame, control: Control): Promise<Fit> {
  const { spec, preprocessor, posterior, outputs } = fit;
  const targets = targetsOf(spec);
  const present = targets.filter((target) => table.find(target) !== undefined);
  const measured = rowsIn(table, measuredRows(table, present.length > 0 ? present : targets));
  const { points, rows, identify, missing, warnings } = await preprocessor.encode(
    measured,
    control,
  );
  const frame = rowsIn(measured, rows);
  checkLabelsAreKnown(preprocessor, points, frame);
  const all = readMeasurements(spec, frame);
  const more = all.map((own, output) => ({
    points: forOutput(posterior, points.selectRows(own.rows), output, () => frame.subset(own.rows)),
    targets: toLatent(own, frame, outputs[output].link),
  }));
  control.signal?.throwIfAborted();
  const added = all.flatMap((own) => own.rows);
  const given = {
    ...fit,
    posterior: await paceSteps(posterior.condition(more.reduce(joinObservations)), control),
    hurdle: fit.hurdle && (await paceSteps(fit.hurdle.condition(more[0]), control)),
    measured: [...fit.measured, ...added.map(identify)],
    positions: [
      ...fit.positions,
      ...added.map((row) => fit.data.missing.inputRows + frame.position(row)),
    ],
    values: [fit.values, ...all.map(({ values }) => values)].reduce(concatenate),
    data: {
      ...fit.data,
      missing: mergeReports(
        fit.data.missing,
        withUnmeasured(missing, table.rowCount - measured.rowCount),
      ),
      warnings: [...new Set([...fit.data.warnings, ...warnings])],
    },
  };
  return paceSteps(withMeansRefitted(given), control);
}

/** All labels that training never saw have the same features, so measuring one would speak for them all. */
function checkLabelsAreKnown({ inputs }: Preprocessor, points: Matrix, frame: Frame): void {
  const categories = inputs.filter(({ kind, scale }) => kind === "category" && scale > 0);
  for (const source of new Set(categories.map((feature) => feature.source))) {
    const indicators = categories.filter((feature) => feature.source === source);
    const row = range(points.rows).find((point) =>
      indicators.every(({ index }) => points.get(point, index) === 0),
    );
    if (row !== undefined)
      throw frame.cellError(
        source,
        row,
        "unknown-label",
        "the model was not fitted with this label. Fit it again on all the rows.",
      );
  }
}
