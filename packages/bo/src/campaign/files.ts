// Campaigns that are kept in files: a spec, and beside it the log and the sheets.
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import {
  Frame,
  readBytes,
  readFrame,
  rowsWhere,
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

export interface CampaignFileOptions extends Omit<start.CampaignOptions, "candidates">, LogReading {
  /** Of the spec. Without it, the campaign is kept in memory. */
  readonly path?: string;
  /** A table is saved beside the spec. A file is read afresh at every step, so it can grow. */
  readonly candidates?: start.CampaignOptions["candidates"] | string | PoolFile;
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

function checkAbsent(path: string | undefined, fix: string): void {
  if (path === undefined || !existsSync(path)) return;
  throw new MatgprError(`${path} exists already, and is not replaced. ${fix}`, { code: "file" });
}

export async function initCampaign(given: CampaignFileOptions): Promise<Campaign> {
  const { path, log: sharedLog, encoding, lastRow, candidates: source, ...rest } = given;
  const file = typeof source === "string" ? { path: source } : isFile(source) ? source : undefined;
  const candidates = file ? await readPool(file) : (source as start.CampaignOptions["candidates"]);
  if (path === undefined) {
    checkOptionNames(given, start.OPTIONS, "A campaign without a path");
    return start.initCampaign({ ...rest, candidates });
  }
  const stem = stemOf(path);
  const logPath = sharedLog ?? `${stem}-log.csv`;
  const copy = candidates && !file ? `${stem}-pool.csv` : undefined;
  function checkFree(): void {
    checkAbsent(path, "Go on with that campaign, or choose another name.");
    checkAbsent(copy, "Give its path as the candidates, or choose another name.");
    checkAbsent(sharedLog ? undefined : logPath, "To take it up, name it in the log option.");
  }
  checkFree();

  const plan = await start.newPlan({ ...rest, id: rest.id ?? basename(stem), candidates });
  const pool = copy ? { path: copy } : file;
  const beside = (own: string): string => relative(dirname(path), own).replaceAll("\\", "/");
  const { format, version, id, ...choices } = plan.spec;
  const files = { log: beside(logPath), pool: pool && { ...pool, path: beside(pool.path) } };
  const spec: CampaignSpec = { format, version, id, ...files, ...choices };
  const store = fileStore(logPath, stem, { encoding, lastRow });
  const campaign = new Campaign({ ...plan, spec }, store);
  // Bad measurements are refused before there is any file that a second try would find in its way.
  const measured = Frame.from(rest.measured ?? []);
  const logged = hasLog(logPath) ? (await store.read()).rows : [];
  await recordsOfSheet({ ...plan, spec }, historyOf(plan, logged), measured);
  await withLog(logPath, async () => {
    checkFree();
    if (copy) await writeTable(plan.examples, copy);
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
  const pool = spec.pool && (await readPool({ ...spec.pool, path: find(spec.pool.path) }));
  const logPath = spec.log === undefined ? `${stemOf(source)}-log.csv` : find(spec.log);
  const store = fileStore(logPath, stemOf(source), { encoding, lastRow });
  return new Campaign(await start.planOf(spec, pool, options), store);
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
