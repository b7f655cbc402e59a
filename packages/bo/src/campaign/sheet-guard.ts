import { MatgprError } from "@matgpr/linalg";
import type { History } from "./history.ts";
import type { Plan } from "./plan.ts";
import { EXPERIMENT } from "./records.ts";
import { type Row, rowsOf } from "./rows.ts";
import { idOf, typingOf } from "./sheet.ts";
import type { SheetFile } from "./store.ts";
import { recordsOfSheet } from "./tell.ts";

/** A file's rows that await results, which its next version keeps. Refuses a file that has anything else to lose. */
export async function stillOpenIn(
  file: SheetFile | undefined,
  plan: Plan,
  history: History,
): Promise<Row[]> {
  if (!file) return [];
  const refuse = (problem: string, cause?: unknown): MatgprError =>
    new MatgprError(`${file.path} ${problem}, or name another file in the out option.`, {
      code: "sheet-in-use",
      cause,
    });
  const unread = (cause: unknown): never => {
    if (!(cause instanceof MatgprError) || cause.code === "file") throw cause;
    throw refuse("holds something that the log does not. Tell it or move it", cause);
  };
  const sheet = await file.read(typingOf(plan.layout)).catch(unread);
  if (!sheet) return [];
  if (!sheet.names.includes(EXPERIMENT)) throw refuse("exists, and is no sheet. Move it");
  const { records, blanks } = await recordsOfSheet(plan, history, sheet).catch(unread);
  if (records.length > 0)
    throw refuse("holds results or settings that are not in the log yet. Tell it first");
  const isDone = (row: Row): boolean => (history.experiments.get(idOf(row))?.results.size ?? 0) > 0;
  return rowsOf(sheet.subset(blanks)).filter((row) => !isDone(row));
}
