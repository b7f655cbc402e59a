// A campaign's log and sheets as files.
import { statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import {
  Frame,
  formatCsv,
  quote,
  type ReadOptions,
  readFrame,
  readLog,
  withLog,
  writeWhole,
} from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { refusal } from "../problem/goals.ts";
import type { LogReading } from "./log-files.ts";
import { CAMPAIGN, ITERATION, TIME, TYPE } from "./records.ts";
import type { Log, SheetFile, Store } from "./store.ts";

type LogContent = Awaited<ReturnType<typeof readLog>>;

export const hasLog = (path: string): boolean =>
  Boolean(statSync(path, { throwIfNoEntry: false })?.size);

/** A log without records, so that a new campaign can be told from one whose log is lost. */
export const startLog = (path: string): Promise<void> =>
  writeForExcel(path, Frame.of([CAMPAIGN, ITERATION, TYPE, TIME, "matgpr_seal"], []));

/** Going on without a row that may be whole could hand out its experiment again. */
function checked(content: LogContent, path: string, { lastRow }: LogReading): LogContent {
  if (!content.torn?.mayBeWhole || lastRow) return content;
  throw new MatgprError(
    `Line ${content.torn.line} of ${path} has no line end, so its last value may have been cut short: it ends in ` +
      `${quote(content.torn.text.slice(-30))}. If that is right, set the lastRow option to "keep"; if not, set the lastRow option to "drop".`,
    { code: "open-last-row" },
  );
}

/** Runs a short job on a log, which need not exist yet, while nobody else can add to it. */
export const holdLog = <Result>(
  path: string,
  reading: LogReading,
  job: (log: Log) => Promise<Result>,
): Promise<Result> =>
  withLog(
    path,
    (log) => job({ ...log, read: async () => checked(await log.read(), path, reading) }),
    {
      ...reading,
      sealed: true,
    },
  );

/** Sheets are named by `stem` and their label. */
export function fileStore(logPath: string, stem: string, reading: LogReading): Store {
  // Starting again would give the ids on earlier sheets to other experiments.
  function checkPresent(): void {
    if (hasLog(logPath)) return;
    throw new MatgprError(
      `The campaign's log, ${logPath}, is missing or empty. Put it back, or correct "log" in the spec. To start afresh, init a campaign of another name.`,
      { code: "damaged-campaign" },
    );
  }
  const hold: Store["hold"] = async (job) => {
    checkPresent();
    return holdLog(logPath, reading, job);
  };
  return {
    hold,
    async read() {
      checkPresent();
      const content = await readLog(logPath, reading);
      if (!content.torn) return content;
      // A row that is just being written looks torn, so wait for its writer. A read-only folder has no lock to wait at.
      return hold((log) => log.read()).catch((error) => {
        if (error.code !== "file") throw error;
        return checked(content, logPath, reading);
      });
    },
    sheet(path, label) {
      if (path !== undefined && resolve(path) === resolve(logPath))
        throw refusal(`${path} is the log. Give the sheet another name.`);
      return sheetFile(path ?? `${stem}-${label}.csv`, reading);
    },
    table: async (source, options) =>
      typeof source === "string" ? readSheetFile(source, options, reading) : Frame.from(source),
  };
}

/** One encoding is named for the log and the sheets, of which some are still UTF-8. */
const readSheetFile = (
  path: string,
  options: ReadOptions,
  { encoding }: LogReading,
): Promise<Frame> =>
  readFrame(path, options).catch((error) => {
    if (error.code !== "bad-encoding" || encoding === undefined) throw error;
    return readFrame(path, { ...options, encoding });
  });

function sheetFile(path: string, reading: LogReading): SheetFile {
  if (!/\.[ct]sv$/i.test(path))
    throw refusal(`Cannot write the sheet as ${path}. End the name in .csv or .tsv.`);
  return {
    path,
    async read(options) {
      const file = await stat(path).catch(() => undefined);
      return file && file.size > 0 ? readSheetFile(path, options, reading) : undefined;
    },
    write: (sheet) =>
      writeForExcel(path, sheet).catch((cause) => {
        throw new MatgprError(
          `${cause.message} The experiments are pending in the log, and askAgain writes their sheet.`,
          { code: "file", cause },
        );
      }),
  };
}

/** Without a byte order mark, Excel would show µ as Âµ. */
function writeForExcel(path: string, table: Frame): Promise<void> {
  const text = formatCsv(table, { delimiter: /\.tsv$/i.test(path) ? "\t" : "," });
  return writeWhole(path, /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}
