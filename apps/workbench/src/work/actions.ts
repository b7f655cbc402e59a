// What the buttons do. Nothing changes until a job has succeeded.
import { ignoring, type Role, type Settings, targetsOf, withRole } from "../settings.ts";
import type { Entry } from "../worker/rounds.ts";
import type { OpenTable, Source } from "../worker/tables.ts";
import type { Demo } from "./demos.ts";
import { problem, run } from "./jobs.ts";
import {
  type Batch,
  batchKeyOf,
  currentFit,
  effectsKeyOf,
  keyOf,
  replace,
  shownOf,
  stored,
  trialKeyOf,
  update,
  type Work,
  work,
} from "./store.ts";

export const hasResult = (entry: Entry): boolean =>
  targetsOf(work.value.settings).some((target) => entry.get(target)?.trim());

const hasEntries = (batch?: Batch): boolean =>
  batch?.entries.some((entry) => [...entry.values()].some(Boolean)) ?? false;

const mayLose = (hasResults: boolean): boolean =>
  !hasResults || confirm("This discards results that you entered on this page. Go on?");

const mayDiscardWork = (): boolean =>
  mayLose(Boolean(stored.value?.added) || hasEntries(stored.value?.batch));

/** Until the user says otherwise, the target is the last column of numbers. */
function startWith(data: OpenTable, target?: string): Work {
  const settings = { columns: data.columns.map(({ name, role }) => ({ name, role })) };
  const chosen = target ?? data.columns.findLast(({ role }) => role === "number")?.name;
  return {
    step: "Data",
    data,
    settings: chosen === undefined ? settings : withRole(settings, chosen, "target"),
    request: { count: 5 },
    added: 0,
  };
}

export async function openData(source: Source): Promise<void> {
  const refused = { source, retry: openData };
  const data = await run("Reading the table", (jobs) => jobs.open(source), refused);
  if (!data) return;
  const shapeOf = (table?: OpenTable): string =>
    JSON.stringify(table?.columns.map(({ name, role }) => [name, role]));
  // A corrected or longer copy of the table keeps its roles, candidates and batch.
  if (shapeOf(data) !== shapeOf(stored.value?.data)) {
    if (mayDiscardWork()) replace(startWith(data));
  } else if (mayLose(work.value.added > 0))
    update({ step: "Data", data, added: 0, undo: undefined });
}

export async function openDemo({
  files,
  target,
  ignore,
  goal,
  equation,
  space,
}: Demo): Promise<void> {
  const tables = await run("Reading the table", (jobs) =>
    Promise.all(
      Object.entries(files).map(async ([name, url]) =>
        jobs.open({ file: new File([await (await fetch(url)).blob()], name) }),
      ),
    ),
  );
  if (!tables) return;
  const start = startWith(tables[0], target);
  replace({
    ...start,
    settings: ignore ? withRole(start.settings, ignore, "ignore") : start.settings,
    request: { ...start.request, goals: new Map([[target, goal]]) },
    pool: tables[1],
    draft: equation,
    space,
  });
}

export function startOver(): void {
  if (!mayDiscardWork()) return;
  problem.value = undefined;
  replace(undefined);
}

export const change = (changes: Partial<Settings>): void =>
  update({ settings: { ...work.value.settings, ...changes } });

/** A column that only restates the level of fidelity is no input. */
export function assign(name: string, role: Role): void {
  const { data, settings } = work.value;
  const { twins = [] } = data.columns.find((column) => column.name === name) ?? {};
  change(ignoring(withRole(settings, name, role), role === "fidelity" ? twins : []));
}

/** Gives whether it worked. The settings are taken up only then. */
async function fitWith(settings: Settings): Promise<boolean> {
  const { data } = work.value;
  const before = keyOf(work.value);
  const fit = await run("Fitting and cross-validating", (jobs, control) =>
    jobs.fit(data, settings, control),
  );
  if (!fit || !stored.value || keyOf(work.value) !== before) return false;
  update({ settings, fit: { ...fit, key: keyOf({ data, settings }) } });
  return true;
}

export async function fitModel(settings = work.value.settings): Promise<void> {
  if (!(await fitWith(settings))) return;
  if (work.value.step === "Data") update({ step: "Model" });
  if (work.value.step === "Model") await findEffects();
}

export async function findEffects(): Promise<void> {
  const [{ settings }, key, fit] = [work.value, effectsKeyOf(work.value), currentFit.value];
  const effects =
    fit &&
    (await run("Finding feature effects", (jobs, control) =>
      jobs.explain(fit.model, settings, shownOf(work.value), control),
    ));
  if (effects) update({ effects: { ...effects, key } });
}

export async function tryEquation(equation: string): Promise<void> {
  const [{ data, settings }, key] = [work.value, trialKeyOf(work.value)];
  const trial = await run("Testing the equation", (jobs, control) =>
    jobs.tryEquation(data, { ...settings, equation }, control),
  );
  if (trial) update({ trial: { ...trial, key } });
}

export async function openPool(source: Source): Promise<void> {
  const refused = { source, retry: openPool };
  const pool = await run("Reading the candidates", (jobs) => jobs.open(source), refused);
  if (pool) update({ pool });
}

export async function generatePool(typed: string[][]): Promise<void> {
  const { data, settings } = work.value;
  const pool = await run("Generating candidates", (jobs) => jobs.generate(data, settings, typed));
  if (pool) update({ pool });
}

export async function poolUnmeasured(): Promise<void> {
  const { data, settings } = work.value;
  const pool = await run("Reading the candidates", (jobs) => jobs.unmeasured(data, settings));
  if (pool) update({ pool });
}

/** Gives whether there is a new batch. */
export async function suggestBatch(): Promise<boolean> {
  const { pool, settings, request, batch } = work.value;
  const [key, fit] = [batchKeyOf(work.value), currentFit.value];
  if (!fit || !pool || !mayLose(hasEntries(batch))) return false;
  const chosen = await run("Choosing experiments", (jobs, control) =>
    jobs.choose(fit.model, pool, settings, request, control),
  );
  if (chosen)
    update({ batch: { ...chosen, key, request, entries: chosen.sheet.rows.map(() => new Map()) } });
  return chosen !== undefined;
}

export function enter(batch: Batch, row: number, column: string, text: string): void {
  const entry = new Map(batch.entries[row]).set(column, text);
  update({ batch: { ...batch, entries: batch.entries.with(row, entry) } });
}

/** Rows that lack a result of any target stay in the batch. */
export async function addResults(batch: Batch): Promise<void> {
  const { data, settings, added, fit, effects } = work.value;
  const rowsWhere = (from: Batch, isKept: (row: number) => boolean): Batch => {
    const keeps = (_: unknown, row: number): boolean => isKept(row);
    const sheet = { ...from.sheet, rows: from.sheet.rows.filter(keeps) };
    return { ...from, sheet, entries: from.entries.filter(keeps), told: from.told?.filter(keeps) };
  };
  const done = rowsWhere(batch, (row) => hasResult(batch.entries[row]));
  const told = batch.entries.map((entry, row): Entry => {
    const fresh = hasResult(entry) ? [...entry].filter(([, text]) => text.trim()) : [];
    return new Map([...(batch.told?.[row] ?? []), ...fresh]);
  });
  const entries = batch.entries.map((entry): Entry => (hasResult(entry) ? new Map() : entry));
  const left = rowsWhere({ ...batch, entries, told }, (row) =>
    targetsOf(settings).some((target) => !told[row].has(target)),
  );
  const grown = await run("Adding the results", (jobs) =>
    jobs.addResults(data, settings, done.sheet, done.entries),
  );
  if (!grown) return;
  update({
    data: grown,
    batch: left.entries.length > 0 ? left : undefined,
    added: added + done.entries.length,
    undo: { data, batch, added, fit, effects },
  });
  await fitModel();
}

export function undoResults(): void {
  const { batch, undo } = work.value;
  if (mayLose(hasEntries(batch))) update({ ...undo, undo: undefined });
}
