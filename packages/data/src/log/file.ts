// CSV logs on disk, to which several processes may add rows.
import { MatgprError } from "@matgpr/linalg";
import { quote } from "../cells.ts";
import { frameOfRecords } from "../csv/grid.ts";
import { appendText, readIfThere, withLock, writeWhole } from "../files.ts";
import { checkReadOptions, type ReadOptions } from "../formats/options.ts";
import { decodeText } from "../formats/text.ts";
import { Frame, type Table, type TableLike } from "../frame.ts";
import { toTable } from "../table.ts";
import { extendLog } from "./extend.ts";
import { type LogText, splitLog } from "./text.ts";

export interface LogReport {
  /** About a row that was cut short, or a choice that reading made. */
  readonly warnings: readonly string[];
}

/** Where rows that were cut short are kept once the log has grown past them. */
const tornPath = (path: string): string => `${path}.torn`;

const describeTorn = ({ line, text }: NonNullable<LogText["torn"]>, path: string): string =>
  `Line ${line} of ${path} has no line end, so it may have been cut short: ${quote(text)}.`;

const decodeLog = (bytes: Uint8Array | undefined, name: string, encoding?: string): LogText =>
  splitLog(bytes ? decodeText(bytes, { name, encoding }, { mayBeCut: true }) : "", name);

/** The whole rows of a log. One that does not exist yet has none. */
export async function readLog(
  path: string,
  options: Pick<ReadOptions, "encoding" | "decimal" | "typed"> = {},
): Promise<LogReport & { readonly rows: Table }> {
  const checked = checkReadOptions({ ...options, name: path });
  const { records, torn, delimiter, decimal } = decodeLog(
    await readIfThere(path),
    path,
    checked.encoding,
  );
  const source = { unit: "line", isLog: true, notes: [], delimiter } as const;
  const frame =
    records.length === 0
      ? Frame.from([])
      : frameOfRecords(records, { ...(delimiter !== "," && { decimal }), ...checked, ...source });
  const warnings = [
    ...(frame.origin?.notes ?? []),
    torn && `${describeTorn(torn, path)} It is left out. If it is whole, add a line end.`,
    (await readIfThere(tornPath(path))) &&
      `Rows that were cut short are in ${tornPath(path)}. Put back any that are whole, then delete it.`,
  ];
  return { rows: toTable(frame), warnings: warnings.filter((warning) => warning !== undefined) };
}

/** Adds rows to a log, and columns for whatever is new in them. Calls that overlap take turns. */
export async function appendLog(path: string, table: TableLike): Promise<LogReport> {
  const rows = Frame.from(table);
  if (!/^[^.]*$|\.(csv|tsv|txt|log)$/i.test(path.split(/[\\/]/).at(-1) as string)) {
    throw new MatgprError(`Cannot log to ${path}: a log is text. End the name in .csv or .tsv.`, {
      code: "bad-format",
    });
  }
  if (rows.rowCount * rows.names.length === 0) return { warnings: [] };
  return withLock(path, async () => {
    const bytes = await readIfThere(path);
    const log = decodeForAppending(bytes, path);
    const { earlier, added, isWider } = extendLog(log, rows, path);
    if (log.torn) await appendText(tornPath(path), `${log.torn.text}\n`);
    // Without its byte order mark, Excel would take the file for another encoding.
    const mark = bytes?.subarray(0, 3).join() === "239,187,191" ? "\ufeff" : "";
    if (isWider || bytes?.at(-1) !== LINE_FEED) await writeWhole(path, mark + earlier + added);
    else await appendText(path, added);
    const moved = log.torn && `${describeTorn(log.torn, path)} It was moved to ${tornPath(path)}.`;
    return { warnings: moved ? [moved] : [] };
  });
}

const LINE_FEED = 10;

/** Only UTF-8 is written, so naming another encoding would be no fix. */
function decodeForAppending(bytes: Uint8Array | undefined, path: string): LogText {
  try {
    return decodeLog(bytes, path);
  } catch (cause) {
    if ((cause as MatgprError).code !== "bad-encoding") throw cause;
    throw new MatgprError(
      `Cannot add to ${path}, which is not UTF-8 text or holds a NUL. Save it as "CSV UTF-8", or log to another file.`,
      { code: "bad-encoding", cause },
    );
  }
}
