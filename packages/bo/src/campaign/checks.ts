// What a sheet must not bring into the log: entries that would be lost, or that no model could learn from.

import { type Frame, quote, readNumbers, toLabel } from "@matgpr/data";
import { type Noise, valueFor } from "@matgpr/gp-core";
import { groupBy, toDigits } from "@matgpr/linalg";
import { ingredientsOf } from "../space/spec.ts";
import { type History, ofType } from "./history.ts";
import type { News } from "./match.ts";
import type { Plan } from "./plan.ts";
import { EXPERIMENT } from "./records.ts";
import { differing, frameOf, isSameCell, type Row } from "./rows.ts";
import { checkSettings } from "./settings.ts";
import type { Told } from "./sheet.ts";

/** A mixture's amounts may miss its total by this share of it, as weighed ones do. */
const TOTAL_TOLERANCE = 0.1;

export async function checkNews(
  plan: Plan,
  history: History,
  sheet: Frame,
  news: readonly News[],
): Promise<void> {
  const { layout, examples } = plan;
  const run = news.filter(({ type }) => type !== "withdrawal");
  const rows = asRun(sheet, run, layout.inputs).withOrigin({ path: examples.origin?.path });
  await checkSettings(rows, layout, examples);
  checkWithinPool(plan, sheet, run);
  checkTotals(plan, sheet, run);
  checkErrorBars(plan, history, sheet, run);
}

/** Some columns of the records, in rows that keep their lines in the sheet. */
function asRun(sheet: Frame, news: readonly News[], names: readonly string[]): Frame {
  const records = frameOf(
    news.map(({ cells }) => cells),
    names,
  );
  return sheet
    .subset(news.map(({ row }) => row))
    .holding(new Map(names.map((name) => [name, records.column(name)])));
}

/** A model that does not read the column of a condition would take a row outside it for one within. */
function checkWithinPool(
  { spec, layout, examples }: Plan,
  sheet: Frame,
  run: readonly News[],
): void {
  for (const [name, values] of Object.entries(spec.pool?.where ?? {})) {
    const column = examples.resolve(name);
    if (layout.inputs.includes(column) || !sheet.find(column)) continue;
    const cells = sheet.column(column);
    const outside = run.find(
      ({ row }) =>
        toLabel(cells[row]) !== null && !values.some((own) => isSameCell(column, own, cells[row])),
    );
    if (!outside) continue;
    const problem = `this is ${quote(cells[outside.row])}, but the campaign is only of ${values.map(quote).join(" and ")}. Remove the row.`;
    throw sheet.cellError(sheet.resolve(column), outside.row, "changed-setting", problem);
  }
}

function checkTotals({ spec }: Plan, sheet: Frame, run: readonly News[]): void {
  for (const mixture of spec.space?.mixtures ?? []) {
    const { total = 1 } = mixture;
    const names = ingredientsOf(mixture);
    const rows = asRun(sheet, run, names);
    const amounts = names.map((name) => readNumbers(rows, name));
    for (let row = 0; row < rows.rowCount; row++) {
      const sum = amounts.reduce((all, own) => all + own[row], 0);
      if (!(Math.abs(sum - total) > TOTAL_TOLERANCE * total)) continue;
      const problem = `${names.join(" + ")} is ${toDigits(sum, 6)}, but the mixture's total is ${total}. Give the amounts on that scale.`;
      throw rows.cellError(names[0], row, "invalid-option", problem);
    }
  }
}

/** Known noise needs a value beside each result, except at a level of fidelity that has none at all. */
function checkErrorBars(
  { layout }: Plan,
  history: History,
  sheet: Frame,
  run: readonly News[],
): void {
  const logged = ofType(history, "observation");
  for (const { spec, targets } of layout.models) {
    const levelOf = ({ cells }: { cells: Row }): string | undefined =>
      (spec.fidelity && toLabel(cells.get(spec.fidelity.column))) ?? undefined;
    for (const target of targets) {
      const results = run.filter(({ type, cells }) => type === "observation" && cells.has(target));
      for (const own of groupBy(results, levelOf)) {
        const level = levelOf(own[0]);
        const peers = [...own, ...logged.filter((one) => levelOf(one) === level)];
        const noises: Noise[] = [valueFor(spec.noise, { target, level }) ?? []].flat();
        for (const bars of noises.flatMap(
          (one) => (one.kind === "known" && one.auxiliary?.()) || [],
        )) {
          const [column] = bars.reads();
          if (!spec.fidelity || peers.some(({ cells }) => cells.has(column)))
            bars.fit(asRun(sheet, own, [column]));
        }
      }
    }
  }
}

/** A withdrawal logs no value, so one beside it must be a result that is being taken back. */
export function checkWithdrawals(
  { layout }: Plan,
  { records }: History,
  sheet: Frame,
  told: readonly Told[],
): void {
  for (const { row, id, cells, withheld = [] } of told) {
    for (const [column, value] of withheld) {
      const isLogged = records.some(
        (record) =>
          (id === undefined
            ? differing(cells, record.cells, layout.inputs).length === 0
            : toLabel(record.cells.get(EXPERIMENT)) === id) &&
          isSameCell(column, value, record.cells.get(column)),
      );
      if (isLogged) continue;
      const problem = `the row is withdrawn, so ${quote(value)} would not be logged. Empty this cell or the status.`;
      throw sheet.cellError(sheet.resolve(column), row, "conflicting-result", problem);
    }
  }
}
