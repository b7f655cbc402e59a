// Campaigns that are kept in files: a spec, and beside it the log and the sheets.
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import {
  Frame,
  readBytes,
  readFrame,
  rowsWhere,
  type TableLike,
  withLog,
  writeTable,
  writeWhole,
} from "@matgpr/data";
import { checkOptionNames, MatgprError } from "@matgpr/linalg";
import { Campaign } from "./campaign.ts";
import { fileStore, hasLog, startLog } from "./file-store.ts";
import type { LogReading } from "./log-files.ts";
import { historyOf } from "./plan.ts";
import { type CampaignSpec, checkSpec, type PoolFile } from "./spec.ts";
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

function checkAbsent(path: string | undefined, fix: string): void {
  if (path === undefined || !existsSync(path)) return;
  throw new MatgprError(`${path} exists already, and is not replaced. ${fix}`, { code: "file" });
}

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
  const copies = new Map<string, TableLike>();
  const beside = (own: string): string => relative(dirname(path), own).replaceAll("\\", "/");
  function placed(source: TableOrFile | undefined, label: string): PoolFile | undefined {
    if (!source) return undefined;
    const file = fileOf(source) ?? { path: `${stem}-${label}.csv` };
    if (!fileOf(source)) copies.set(file.path, source as TableLike);
    return { ...file, path: beside(file.path) };
  }
  const files = {
    log: beside(logPath),
    pool: placed(rest.candidates, "pool"),
    earlier: placed(rest.earlier, "earlier"),
  };
  function checkFree(): void {
    checkAbsent(path, "Go on with that campaign, or choose another name.");
    for (const copy of copies.keys())
      checkAbsent(copy, "Give its path in place of the table, or choose another name.");
    checkAbsent(sharedLog ? undefined : logPath, "To take it up, name it in the log option.");
  }
  checkFree();

  const plan = await start.newPlan({ ...options, id: rest.id ?? basename(stem) });
  const { format, version, id, ...choices } = plan.spec;
  const spec: CampaignSpec = { format, version, id, ...files, ...choices };
  const store = fileStore(logPath, stem, { encoding, lastRow });
  const campaign = new Campaign({ ...plan, spec }, store);
  // Bad measurements are refused before there is any file that a second try would find in its way.
  const measured = Frame.from(rest.measured ?? []);
  const logged = hasLog(logPath) ? (await store.read()).rows : [];
  await recordsOfSheet({ ...plan, spec }, historyOf(plan, logged), measured);
  await withLog(logPath, async () => {
    checkFree();
    for (const [copy, table] of copies) await writeTable(table, copy);
    await writeWhole(path, `${JSON.stringify(spec, null, 2)}\n`);
    if (!hasLog(logPath)) await startLog(logPath);
  });
  await campaign.tell(measured);
  return campaign;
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
  return new Campaign(await start.planOf(spec, { candidates, earlier }, options), store);
}

async function readJson(path: string): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(path));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new MatgprError(
      `${path} is not valid JSON: ${(cause as Error).message}. Give the spec that init wrote, or correct it.`,
      { code: "damaged-campaign", cause },
    );
  }
}
