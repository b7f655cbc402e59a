// Adds rows to a log's text. Cells that are there already are never read as values, so they cannot change.
import { MatgprError } from "@matgpr/linalg";
import { quote, toText } from "../cells.ts";
import { formatCsv } from "../csv/format.ts";
import { findLayout } from "../csv/layout.ts";
import { Frame } from "../frame.ts";
import { SEAL } from "./seal.ts";
import type { LogText } from "./text.ts";

export interface Extension {
  /** The log's whole rows, with room for any new columns. */
  readonly earlier: string;
  readonly added: string;
  readonly isWider: boolean;
}

export function extendLog(log: LogText, rows: Frame, name: string): Extension {
  const { records, delimiter, decimal } = log;
  const cellsByName = columnsByName(rows);
  if (records.length === 0) {
    const added = formatCsv(Frame.of([...cellsByName.keys()], [...cellsByName.values()]), {
      delimiter,
    });
    return { earlier: "", added, isWider: true };
  }

  const layout = findLayout(records, { name, unit: "line", isLog: true });
  const { header } = layout;
  const places = new Map(layout.columns.map((column) => [column.name, column.place]));
  const fresh = [...cellsByName.keys()].filter((column) => !places.has(column));
  const width = header.cells.length + fresh.length;
  // The seal stays last.
  const isSealed = header.cells.at(-1) === SEAL;
  const first = header.cells.length - Number(isSealed);
  fresh.forEach((column, index) => places.set(column, first + index));
  if (isSealed) places.set(SEAL, width - 1);

  const lines = [...log.lines];
  const lineEnd = lines[0].endsWith("\r") ? "\r\n" : "\n";
  if (lineEnd === "\r\n") lines.push((lines.pop() as string).replace(/\r?$/, "\r"));
  const append = (line = 0, text = ""): void => {
    const own = lines[line - 1];
    const at = isSealed ? own.lastIndexOf(delimiter) : own.search(/\r?$/);
    lines[line - 1] = own.slice(0, at) + text + own.slice(at);
  };
  if (fresh.length > 0) {
    const names = formatCsv(Frame.of(fresh, []), { delimiter }).slice(0, -1);
    append(header.lastLine, delimiter + names);
    for (const { lastLine, cells } of layout.rows)
      append(lastLine, delimiter.repeat(Math.max(0, width - cells.length)));
  }

  const columns = new Array(width).fill(new Array(rows.rowCount));
  for (const [column, cells] of cellsByName) columns[places.get(column) as number] = cells;
  const added = formatCsv(Frame.of(Object.keys(columns), columns), {
    delimiter,
    decimal,
    header: false,
    lineEnd,
  });
  return { earlier: `${lines.join("\n")}\n`, added, isWider: fresh.length > 0 };
}

/** Under the names that reading gives them back. Refuses what would make the log unreadable. */
function columnsByName(rows: Frame): Map<string, ArrayLike<unknown>> {
  const columns = new Map<string, ArrayLike<unknown>>();
  for (const given of rows.names) {
    const [name, cells] = [given.trim().normalize(), rows.column(given)];
    const problem =
      (name === "" && "has no name. Name it") ||
      (columns.has(name) && "is there twice. Rename one") ||
      ([name, ...Array.from(cells, toText)].some((text) => text.includes("\0")) &&
        "holds a NUL character. Remove it");
    if (problem) {
      throw new MatgprError(`Column ${quote(given)} cannot be logged, as it ${problem}.`, {
        code: "invalid-option",
        column: given,
      });
    }
    columns.set(name, cells);
  }
  return columns;
}
