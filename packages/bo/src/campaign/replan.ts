// Rows that have no result yet, but other settings than the log's.
import { quote, toLabel } from "@matgpr/data";
import { groupBy } from "@matgpr/linalg";
import { revisionOf } from "./history.ts";
import type { News, Telling } from "./match.ts";
import { EXPERIMENT } from "./records.ts";
import { differing, only } from "./rows.ts";
import { statedIn } from "./settings.ts";
import type { Told } from "./sheet.ts";

/** A pending experiment is selected anew with them, so that a result told by its id alone gets them. */
export function findReplanned(
  told: readonly Told[],
  telling: Telling,
): { news: News[]; warnings: string[] } {
  const { history, layout } = telling;
  const [news, warnings]: [News[], string[]] = [[], []];
  for (const rows of groupBy(told, ({ id }) => id)) {
    const [{ id, row }] = rows;
    const experiment = id === undefined ? undefined : history.experiments.get(id);
    if (id === undefined || !experiment || rows.some(({ type }) => type)) continue;
    const result = [...experiment.results.values()].at(-1);
    const latest = result ?? experiment.planned;
    if (!latest) continue;
    const stated = statedIn(rows[0].cells, experiment.selection?.cells, layout);
    const cells = only(stated, (name) => layout.shown.includes(name));
    const [column] = differing(latest.cells, cells, layout.inputs);
    if (column === undefined) continue;
    // An older copy of the sheet must not undo a change.
    const isOld = history.records.some(
      (record) =>
        toLabel(record.cells.get(EXPERIMENT)) === id &&
        differing(record.cells, cells, layout.inputs).length === 0,
    );
    if (!result && (!isOld || telling.differing === "correct")) {
      const before = only(latest.cells, (name) => layout.shown.includes(name));
      const [{ iteration }, revision] = [latest, revisionOf(latest) + 1];
      news.push({ row, id, type: "selection", kind: "plan", iteration, revision, cells, before });
    } else if (!result || !isOld) {
      warnings.push(
        `${id} keeps ${column} ${quote(latest.cells.get(column))}, not ${quote(cells.get(column))}. ` +
          `To change that, ${result ? "give its result too and " : ""}set the differing option to "correct".`,
      );
    }
  }
  return { news, warnings };
}
