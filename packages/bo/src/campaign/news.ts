// Which rows of a sheet are news to the log, and of which experiments.
import { quote, rowKeys } from "@matgpr/data";
import { groupBy } from "@matgpr/linalg";
import { idsAfter } from "./history.ts";
import { type Filled, match, type News, type Telling } from "./match.ts";
import { CANDIDATE, EXPERIMENT, NAMED_CANDIDATE } from "./records.ts";
import { findReplanned } from "./replan.ts";
import { frameOf, merged, only, type Row } from "./rows.ts";
import { checkChange, completeFromPool, overlay, statedIn } from "./settings.ts";
import type { Told } from "./sheet.ts";

export function findNews(
  told: readonly Told[],
  campaignId: string,
  context: Omit<Telling, "taken">,
): { news: News[]; warnings: string[] } {
  const telling: Telling = { ...context, taken: new Set() };
  const filled = told.filter((one): one is Filled => one.type !== undefined);
  const groups = groupBy(
    filled.filter(({ id }) => id),
    ({ id }) => id,
  );
  const named = groups.flatMap((rows) => newsById(rows, telling));
  const newId = idsAfter(campaignId, [
    ...context.history.experiments.keys(),
    ...told.map(({ id = "" }) => id),
  ]);
  const answered = new Set(named.map(({ id }) => id));
  const bare = newsBySettings(
    filled.filter(({ id }) => !id),
    answered,
    newId,
    telling,
  );
  const { news: replanned, warnings } = findReplanned(told, telling);
  const news = [...named, ...bare, ...replanned].sort((a, b) => a.row - b.row);
  return { news: withSettings(news, telling), warnings };
}

const settingsIn = (row: Row, { layout }: Telling): Row =>
  only(row, (name) => layout.shown.includes(name));

/** The rows of one experiment. Those beyond the first are replicates. */
function newsById(rows: readonly Filled[], telling: Telling): News[] {
  const { history, layout, sheet } = telling;
  const id = rows[0].id as string;
  const { selection, planned, results = [] } = history.experiments.get(id) ?? {};
  const known = [...results.values()];
  const base = known.at(-1) ?? planned;
  if (!base && settingsIn(rows[0].cells, telling).size === 0) {
    const problem = `the log has no experiment ${quote(id)}. Correct the id, or give the settings too.`;
    throw sheet.cellError(EXPERIMENT, rows[0].row, "unknown-experiment", problem);
  }
  const stated = rows.map((one) => ({
    ...one,
    cells: statedIn(one.cells, selection?.cells, layout),
  }));
  const { revised, fresh } = match(stated, known, telling);
  const last = Math.max(0, ...known.map(({ replicate }) => replicate));
  const added = fresh.map(
    (one, place): News => ({
      ...one,
      id,
      kind: last + place > 0 ? "replicate" : selection ? "asked" : "unasked",
      before: settingsIn(base?.cells ?? rows[0].cells, telling),
      iteration: last === 0 && selection ? selection.iteration + 1 : history.nextIteration,
      replicate: last + place + 1,
      revision: 1,
    }),
  );
  return [...revised, ...added];
}

/** Rows without an id belong to the pending or finished experiments that have their settings. */
function newsBySettings(
  bare: readonly Filled[],
  answered: ReadonlySet<string>,
  newId: () => string,
  telling: Telling,
): News[] {
  const { history, layout, pool } = telling;
  const cellsOf = ({ cells }: { cells: Row }): Row => cells;
  const settings = completeFromPool(bare.map(cellsOf), layout, pool);
  const pending = history.pending.filter(({ id }) => !answered.has(id));
  const lists = [settings, history.results.map(cellsOf), pending.map(cellsOf)];
  const frames = lists.map((rows) => frameOf(rows, layout.inputs));
  const [keys, resultKeys, pendingKeys] = rowKeys(frames, layout.inputs);
  const byKey = <Item>(items: readonly Item[], own: readonly string[]): Map<string, Item[]> =>
    new Map(
      groupBy(own.keys(), (at) => own[at]).map((ats) => [own[ats[0]], ats.map((at) => items[at])]),
    );
  const [results, open] = [byKey(history.results, resultKeys), byKey(pending, pendingKeys)];
  const completed = bare.map((one, place) => ({ ...one, cells: settings[place] }));

  return [...byKey(completed, keys)].flatMap(([key, rows]) => {
    const waiting = open.get(key) ?? [];
    const { revised, fresh } = match(rows, results.get(key) ?? [], telling, waiting.length);
    const added = fresh.map((one, place): News => {
      const asked = waiting.at(place);
      return {
        ...one,
        id: asked?.id ?? newId(),
        kind: asked ? "asked" : "unasked",
        before: asked && settingsIn(asked.cells, telling),
        iteration: asked ? asked.iteration + 1 : history.nextIteration,
        replicate: 1,
        revision: 1,
      };
    });
    return [...revised, ...added];
  });
}

/** Each record holds all its settings, so that the log is enough to train on. */
function withSettings(news: readonly News[], telling: Telling): News[] {
  const { history, layout, pool } = telling;
  const rows = news.map(({ before = new Map(), cells, type, row }) => {
    checkChange(before, cells, row, telling);
    const all = overlay(before, cells, layout);
    // A candidate's id holds only as long as the settings are that candidate's.
    const isLookedUp = pool?.find(CANDIDATE) && layout.inputs.every((name) => all.has(name));
    return only(all, (name) =>
      layout.targets.includes(name)
        ? type === "observation" || cells.has(name)
        : !(isLookedUp && name === CANDIDATE),
    );
  });
  const completed = completeFromPool(rows, layout, pool);
  return news.map((one, place) => {
    const earlier = history.experiments.get(one.id)?.results.get(1)?.cells;
    const named = one.cells.get(CANDIDATE) ?? earlier?.get(NAMED_CANDIDATE);
    const isLost = named !== undefined && !completed[place].has(CANDIDATE);
    return {
      ...one,
      cells: merged(completed[place], new Map(isLost ? [[NAMED_CANDIDATE, named]] : [])),
    };
  });
}
