// Campaigns that are kept in files: a spec, and beside it the log and the sheets.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import {
  Frame,
  formatCsv,
  readBytes,
  readFrame,
  rowsWhere,
  type TableLike,
  writeWhole,
} from "@matgpr/data";
import { checkOptionNames, MatgprError } from "@matgpr/linalg";
import { Campaign } from "./campaign.ts";
import { fileStore, hasLog, holdLog, startLog } from "./file-store.ts";
import type { LogReading } from "./log-files.ts";
import { historyOf, type Plan } from "./plan.ts";
import { frameOf, type Row } from "./rows.ts";
import { checkSpec, type PoolFile } from "./spec.ts";
import * as start from "./start.ts";
import { recordsOfSheet } from "./tell.ts";

type TableOrFile = TableLike | string | PoolFile;

export interface CampaignFileOptions
  extends Omit<start.CampaignOptions, "candidates" | "earlier">,
    LogReading {
  /** Of the spec. Without it, the campaign is kept in memory. */
  readonly path?: string;
  /** A table is saved beside the spec. A file is read afresh at every step, so it can grow. */
  readonly candidates?: TableOrFile;
  readonly earlier?: TableOrFile;
  /** By default a new file beside the spec. One that exists is taken up where it ends. */
  readonly log?: string;
}

const stemOf = (path: string): string => path.replace(/\.json$/i, "");

const isFile = (candidates: unknown): candidates is PoolFile =>
  typeof (candidates as PoolFile | undefined)?.path === "string";

async function readPool({ path, where = {}, ...options }: PoolFile): Promise<Frame> {
  return Object.entries(where).reduce(
    (rows, [column, values]) => rows.subset(rowsWhere(rows, column, values)),
    await readFrame(path, options),
  );
}

const fileOf = (source: TableOrFile | undefined): PoolFile | undefined =>
  typeof source === "string" ? { path: source } : isFile(source) ? source : undefined;

async function load(source: TableOrFile | undefined): Promise<TableLike | undefined> {
  const file = fileOf(source);
  return file ? readPool(file) : (source as TableLike | undefined);
}

const inTheWay = (path: string, fix: string): MatgprError =>
  new MatgprError(`${path} exists already, and is not replaced. ${fix}`, { code: "file" });

export async function initCampaign(given: CampaignFileOptions): Promise<Campaign> {
  const { path, log: sharedLog, encoding, lastRow, ...rest } = given;
  const [candidates, earlier] = await Promise.all([rest.candidates, rest.earlier].map(load));
  const options = { ...rest, candidates, earlier };
  if (path === undefined) {
    checkOptionNames(given, start.OPTIONS, "A campaign without a path");
    return start.initCampaign(options);
  }
  const stem = stemOf(path);
  const logPath = sharedLog ?? `${stem}-log.csv`;
  const copies = new Map<string, string>();
  const beside = (own: string): string => relative(dirname(path), own).replaceAll("\\", "/");
  function placed(source: TableOrFile | undefined, label: string): PoolFile | undefined {
    if (!source) return undefined;
    const file = fileOf(source) ?? { path: `${stem}-${label}.csv` };
    if (!fileOf(source)) copies.set(file.path, formatCsv(source as TableLike));
    return { ...file, path: beside(file.path) };
  }
  const files = {
    log: beside(logPath),
    pool: placed(rest.candidates, "pool"),
    earlier: placed(rest.earlier, "earlier"),
  };
  const checkFree = (): void => {
    if (existsSync(path)) throw inTheWay(path, "Go on with that campaign, or choose another name.");
    for (const [copy, text] of copies)
      if (existsSync(copy) && readFileSync(copy, "utf8") !== text)
        throw inTheWay(copy, "Give its path in place of the table, or choose another name.");
  };
  checkFree();

  const fresh = await start.newPlan({ ...options, id: rest.id ?? basename(stem) });
  const { format, version, id, ...choices } = fresh.spec;
  const plan = { ...fresh, spec: { format, version, id, ...files, ...choices } };
  const measured = Frame.from(rest.measured ?? []);
  // Bad measurements are refused before anything is written.
  const first = await recordsOfSheet(plan, historyOf(plan, []), measured);
  const reading = { encoding, lastRow };
  // The spec comes last. So a campaign that opens is whole, and a start that was cut short can be repeated.
  await holdLog(logPath, reading, async (log) => {
    checkFree();
    const logged = Frame.from((await log.read()).rows);
    const told =
      logged.rowCount === 0
        ? first
        : await (sharedLog
            ? recordsOfSheet(plan, historyOf(plan, logged), measured)
            : repeated(plan, logged, measured, logPath));
    for (const [copy, text] of copies) await writeWhole(copy, text);
    if (!hasLog(logPath)) await startLog(logPath);
    await log.append(frameOf(told.records));
    await writeWhole(path, `${JSON.stringify(plan.spec, null, 2)}\n`);
  });
  return new Campaign(plan, fileStore(logPath, stem, reading));
}

/** A log that nobody named is taken up only if it holds just these measurements. */
async function repeated(
  plan: Plan,
  logged: Frame,
  measured: Frame,
  path: string,
): Promise<{ records: Row[] }> {
  try {
    const { records, report } = await recordsOfSheet(plan, historyOf(plan, logged), measured);
    if (records.length === 0 && report.known === logged.rowCount) return { records };
  } catch (error) {
    if (!(error instanceof MatgprError)) throw error;
  }
  throw inTheWay(path, "To take it up, name it in the log option.");
}

/** From the path of its spec, or from tables. */
export async function openCampaign(
  source: string | start.CampaignTables,
  { encoding, lastRow, ...options }: start.OpenCampaignOptions & LogReading = {},
): Promise<Campaign> {
  checkOptionNames(options, ["modelFromJson"], "openCampaign");
  if (typeof source !== "string") return start.openCampaign(source, options);
  const spec = checkSpec(await readJson(source), source);
  const find = (path: string): string => (isAbsolute(path) ? path : join(dirname(source), path));
  const [candidates, earlier] = await Promise.all(
    [spec.pool, spec.earlier].map((file) => file && readPool({ ...file, path: find(file.path) })),
  );
  const logPath = spec.log === undefined ? `${stemOf(source)}-log.csv` : find(spec.log);
  const store = fileStore(logPath, stemOf(source), { encoding, lastRow });
  return new Campaign(await start.planOf(spec, { candidates, earlier }, options, source), store);
}

async function readJson(path: string): Promise<unknown> {
  const bytes = await readBytes(path);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new MatgprError(
      `${path} is not valid JSON: ${(cause as Error).message}. Give the spec that init wrote, or correct it and save it as UTF-8.`,
      { code: "damaged-campaign", cause },
    );
  }
}
