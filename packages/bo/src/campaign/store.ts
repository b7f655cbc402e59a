// Where a campaign keeps its log and its sheets: in memory here, and in Node in files.
import { Frame, type ReadOptions, type TableLike } from "@matgpr/data";
import { refusal } from "../problem/goals.ts";
import { frameOf, rowsOf } from "./rows.ts";

export interface Log {
  read(): Promise<{ readonly rows: TableLike; readonly warnings: readonly string[] }>;
  append(records: Frame): Promise<{ readonly warnings: readonly string[] }>;
}

export interface SheetFile {
  readonly path: string;
  /** Nothing if there is no such file. */
  read(options: ReadOptions): Promise<Frame | undefined>;
  write(sheet: Frame): Promise<void>;
}

export interface Store {
  read: Log["read"];
  /** Runs a short job while nobody else can add to the log. */
  hold<Result>(job: (log: Log) => Promise<Result>): Promise<Result>;
  /** The file at a path, or else the one that the campaign names by a label. */
  sheet(path: string | undefined, label: string): SheetFile | undefined;
  table(source: string | TableLike, options: ReadOptions): Promise<Frame>;
}

export function memoryStore(start: TableLike = []): Store {
  let rows = Frame.from(start);
  let queue: Promise<unknown> = Promise.resolve();
  const log: Log = {
    read: async () => ({ rows, warnings: [] }),
    async append(records) {
      rows = frameOf([...rowsOf(rows), ...rowsOf(records)]);
      return { warnings: [] };
    },
  };
  return {
    read: log.read,
    hold(job) {
      const result = queue.then(() => job(log));
      queue = result.catch(() => {});
      return result;
    },
    sheet(path) {
      if (path === undefined) return undefined;
      throw refusal(
        "This campaign is kept in memory, so it writes no file. Use the sheet that ask returns.",
      );
    },
    table: async (source) => Frame.from(source as TableLike),
  };
}
