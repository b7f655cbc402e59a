// What was made of the user's tables, for standard error.
import { type InvalidRow, listInvalid, type MissingValueReport } from "@matgpr/data";
import { type DataReport, type FittedModel, type Model, valueFor } from "@matgpr/gp-core";
import { listSome } from "@matgpr/linalg";
import { inTermsOfFlags } from "./advice.ts";
import { note, plural } from "./terminal.ts";

export function reportData(
  { inputs, materials, leftOut, missing }: DataReport,
  { targets, spec }: Model,
  warnings: readonly string[],
): void {
  const described = inputs.map((column) =>
    Object.hasOwn(materials, column) ? `${column} (${materials[column]})` : column,
  );
  note(
    `Learning ${targets.join(", ")} from ${plural(missing.outputRows, "row")} and ${plural(inputs.length, "input")}: ${listInputs(described)}`,
  );
  reportLeftOut(leftOut);
  const unmeasured = `${plural(missing.rowsWithMissingTarget, "row")} with no ${targets.length > 1 ? "target" : targets[0]}`;
  const isDelta = targets.some((target) =>
    [valueFor(spec.mean, { target })].flat().some((mean) => mean?.cheapColumn),
  );
  if (missing.rowsWithMissingTarget > 0)
    note(isDelta ? `Took ${unmeasured} as cheap only.` : `Left out ${unmeasured}.`);
  reportRows(missing, warnings);
}

export const listInputs = (inputs: readonly string[]): string => listSome(inputs, 60);

export function reportLeftOut(leftOut: DataReport["leftOut"]): void {
  if (leftOut.length > 0)
    note(`Left out: ${leftOut.map(({ column, reason }) => `${column} (${reason})`).join(", ")}`);
}

/** What a fit observed, where that is more than one value a row. */
export function reportObservations({
  counts,
  virtualObservations,
}: Pick<FittedModel, "counts" | "virtualObservations">): void {
  const each = counts.map(
    ({ target, level, count }) =>
      `${count} of ${target}${level === undefined ? "" : ` at level ${level}`}`,
  );
  if (counts.length > 1) note(`Values: ${each.join(", ")}`);
  if (virtualObservations > 0)
    note(`The constraints add ${plural(virtualObservations, "virtual observation")}.`);
}

/** Notes what became of invalid materials and of gaps in the inputs, and any warnings. */
export function reportRows(missing: MissingValueReport, warnings: readonly string[]): void {
  const {
    rowsWithMissingFeatures: count,
    policy,
    stage,
    featureMissingCounts,
    imputationStrategy,
    invalid,
  } = missing;
  const dropping = stage === "fit" ? "Left out" : "Made no prediction for";
  reportInvalid(invalid, dropping);
  if (count > 0) {
    const action =
      policy === "impute"
        ? `Filled in the training ${imputationStrategy}, or commonest label, for`
        : dropping;
    const columns = Object.entries(featureMissingCounts).map(
      ([column, gaps]) => `${column}: ${gaps}`,
    );
    note(`${action} ${plural(count, "row")} with gaps (${columns.join(", ")}).`);
  }
  reportWarnings(warnings);
}

export function reportWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) note(`warning: ${inTermsOfFlags(warning)}`);
}

export function reportInvalid(invalid: readonly InvalidRow[], action: string): void {
  if (invalid.length === 0) return;
  note(
    `${action} ${plural(new Set(invalid.map(({ index }) => index)).size, "row")} that cannot be featurized:`,
  );
  for (const line of listInvalid(invalid)) note(`  ${inTermsOfFlags(line)}`);
}
