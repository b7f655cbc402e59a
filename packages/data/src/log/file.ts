// CSV logs on disk, to which several processes may add rows.
import { isUtf8 } from "node:buffer";
import { stat } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { quote } from "../cells.ts";
import { frameOfRecords } from "../csv/grid.ts";
import { readIfThere } from "../files/read.ts";
import { appendText, writeWhole } from "../files/write.ts";
import type { ReadOptions } from "../formats/options.ts";
import { decodeText } from "../formats/text.ts";
import { Frame, type Table, type TableLike } from "../frame.ts";
import { toTable } from "../table.ts";
import { extendLog } from "./extend.ts";
import { SEAL, unseal, withSeals } from "./seal.ts";
import { type LogText, splitLog, type TornRow } from "./text.ts";
import { inTurn } from "./turns.ts";

export interface LogOptions extends Pick<ReadOptions, "decimal" | "typed"> {
  /** Of a log that is not UTF-8. The next write makes it UTF-8. */
  readonly encoding?: string;
  /** For a last row that has all its fields but no line end. "drop", the default, takes it as cut short. */
  readonly lastRow?: "keep" | "drop";
  /** Ends new rows with a cell that shows them whole, and that guards ids such as 007 against spreadsheets. */
  readonly sealed?: boolean;
}

export interface LogReport {
  /** About a row that was cut short, or a choice that reading made. */
  readonly warnings: readonly string[];
}

export interface LogContent extends LogReport {
  readonly rows: Table;
  readonly torn?: TornRow;
}

/** A log that no other writer can change for now. */
export interface HeldLog {
  read(): Promise<LogContent>;
  append(table: TableLike): Promise<LogReport>;
}

const optionsSchema = z.strictObject({
  encoding: z.optional(z.string()),
  decimal: z.optional(z.enum([".", ","])),
  typed: z.optional(z.array(z.string())),
  lastRow: z.optional(z.enum(["keep", "drop"])),
  sealed: z.optional(z.boolean()),
});

const LINE_FEED = 10;

/** Where rows that were cut short are kept once the log has grown past them. */
const tornPath = (path: string): string => `${path}.torn`;

const describeTorn = ({ line, text, mayBeWhole }: TornRow, path: string): string =>
  `Line ${line} of ${path} has no line end, ${mayBeWhole ? "so it may have been" : "and was"} cut short: ${quote(text)}.`;

const describeOpen = ({ openLine }: LogText, path: string): string | undefined =>
  openLine === undefined
    ? undefined
    : `Line ${openLine} of ${path} has no line end. It is read, with its last cell empty.`;

async function load(
  path: string,
  options: LogOptions,
): Promise<{ log: LogText; bytes: Uint8Array; isRecoded: boolean }> {
  const { encoding, lastRow } = validate(optionsSchema, options, "The log's options");
  const bytes = (await readIfThere(path)) ?? new Uint8Array();
  // An encoding that was right before the last write must not garble the log now.
  const isUtf16 = getBOMEncoding(bytes)?.startsWith("utf-16") ?? false;
  const isRecoded = isUtf16 || (encoding !== undefined && (!isUtf8(bytes) || bytes.includes(0)));
  const source = { name: path, encoding: isRecoded ? encoding : undefined };
  const text = decodeText(bytes, source, { mayBeCut: true });
  return { log: splitLog(text, path, lastRow === "keep"), bytes, isRecoded };
}

/** The whole rows of a log. One that does not exist yet has none. */
export async function readLog(path: string, options: LogOptions = {}): Promise<LogContent> {
  const { log } = await load(path, options);
  const frame = log.records.length === 0 ? Frame.from([]) : frameOf(log, path, options);
  const { torn } = log;
  const remedy = torn?.mayBeWhole ? ' If it is whole, set the lastRow option to "keep".' : "";
  const warnings = [
    ...(frame.origin?.notes ?? []),
    describeOpen(log, path),
    torn && `${describeTorn(torn, path)} It is left out.${remedy}`,
    (await readIfThere(tornPath(path))) &&
      `Rows that were cut short are in ${tornPath(path)}. Put back any that are whole, then delete it.`,
  ];
  return { rows: toTable(frame), torn, warnings: warnings.filter((one) => one !== undefined) };
}

function frameOf(log: LogText, name: string, options: LogOptions): Frame {
  const { records, texts } = unseal(log.records);
  const { delimiter } = log;
  const decimal = options.decimal ?? (delimiter === "," ? undefined : log.decimal);
  const source = { name, unit: "line", isLog: true, notes: [], delimiter, decimal } as const;
  const read = (typed?: readonly string[]): Frame => frameOfRecords(records, { ...source, typed });
  const typed = options.typed ?? (texts.size > 0 ? read([]).names : undefined);
  return read(typed?.filter((column) => !texts.has(column))).without(new Set([SEAL]));
}

/** Adds rows to a log, and columns for whatever is new in them. Calls that overlap take turns. */
export async function appendLog(
  path: string,
  table: TableLike,
  options: LogOptions = {},
): Promise<LogReport> {
  const rows = Frame.from(table);
  return withLog(path, (log) => log.append(rows), options);
}

/** Runs a short job, such as adding rows that depend on those there, while other writers wait. */
export async function withLog<Result>(
  path: string,
  job: (log: HeldLog) => Promise<Result>,
  options: LogOptions = {},
): Promise<Result> {
  if (!/^[^.]*$|\.(csv|tsv|txt|log)$/i.test(path.split(/[\\/]/).at(-1) as string)) {
    throw new MatgprError(`Cannot log to ${path}: a log is text. End the name in .csv or .tsv.`, {
      code: "bad-format",
    });
  }
  return inTurn(path, () =>
    job({
      read: () => readLog(path, options),
      append: (table) => append(path, Frame.from(table), options),
    }),
  );
}

async function append(path: string, rows: Frame, options: LogOptions): Promise<LogReport> {
  if (rows.rowCount * rows.names.length === 0) return { warnings: [] };
  const { log, bytes, isRecoded } = await load(path, options);
  const { earlier, added, isWider } = extendLog(log, options.sealed ? withSeals(rows) : rows, path);
  if (log.torn) await appendText(tornPath(path), `${log.torn.text}\n`);
  // Without its byte order mark, Excel would take the file for another encoding.
  const mark = isRecoded || getBOMEncoding(bytes) ? "\ufeff" : "";
  const confirm = (): Promise<void> => checkUnchanged(path, bytes.length);
  if (isWider || isRecoded || bytes.at(-1) !== LINE_FEED)
    await writeWhole(path, mark + earlier + added, confirm);
  else await confirm().then(() => appendText(path, added));
  const moved = log.torn && `${describeTorn(log.torn, path)} It was moved to ${tornPath(path)}.`;
  return { warnings: [moved, describeOpen(log, path)].filter((one) => one !== undefined) };
}

/** A process that was suspended may have lost its turn, and another may have written since. */
async function checkUnchanged(path: string, size: number): Promise<void> {
  if (((await stat(path).catch(() => undefined))?.size ?? 0) === size) return;
  throw new MatgprError(
    `${path} changed while rows were being added to it, so none were. Try again.`,
    { code: "file" },
  );
}
