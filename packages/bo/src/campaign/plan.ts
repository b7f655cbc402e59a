// A spec made ready for use, and a log as seen through it.
import { type Frame, rowKeys, type TableLike, toLabel } from "@matgpr/data";
import type { Model } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { refusal } from "../problem/goals.ts";
import { type History, readHistory } from "./history.ts";
import { countDistinct, type Layout } from "./layout.ts";
import { nearMisses } from "./near-misses.ts";
import {
  CANDIDATE,
  checkSpelling,
  EXPERIMENT,
  ITERATION,
  isOurs,
  type LogRecord,
  rowsOfCampaign,
} from "./records.ts";
import { checkAgainstPool } from "./resume.ts";
import { frameOf, merged, namesIn } from "./rows.ts";
import { completeFromPool } from "./settings.ts";
import type { Source } from "./source.ts";
import type { CampaignSpec } from "./spec.ts";

export interface Plan extends Source {
  readonly spec: CampaignSpec;
  readonly layout: Layout;
  readonly earlier?: Frame;
}

export function checkGoal(goal: CampaignSpec["goal"], models: readonly Model[]): void {
  const targets = models.flatMap((model) => model.targets);
  const odd = Object.keys(goal).find((name) => targets.filter((own) => own === name).length !== 1);
  if (odd === undefined && Object.keys(goal).length > 0) return;
  throw refusal(
    `Each goal needs one model, but ${odd === undefined ? "there is no goal" : `the goal names "${odd}"`} and the models predict "${targets.join('", "')}".`,
  );
}

/** Records that name only a candidate, as the Python package's may, get their settings from the pool. */
export function historyOf({ spec, layout, pool }: Plan, log: TableLike): History {
  const { frame, warnings } = rowsOfCampaign(log, spec.id);
  checkSpelling(frame, [...layout.inputs, ...layout.targets, ...layout.details]);
  const history = readHistory(frame, frame.find(CANDIDATE) ? [CANDIDATE] : layout.inputs);
  const partial = [...history.pending, ...history.results].filter(
    ({ cells }) => !cells.has(EXPERIMENT) && layout.inputs.some((name) => !cells.has(name)),
  );
  if (pool?.find(CANDIDATE) && frame.find(CANDIDATE) && partial.length > 0)
    checkAgainstPool({ frame, records: partial }, pool, [CANDIDATE], true);
  const completed = completeFromPool(
    partial.map(({ cells }) => cells),
    layout,
    pool,
  );
  partial.forEach((record, place) => Object.assign(record, { cells: completed[place] }));
  return { ...history, warnings: [...warnings, ...history.warnings] };
}

/** Records as a table for a model or for people. Its rows keep their lines in the log. */
export function tableOf(
  { layout, examples }: Plan,
  { frame }: History,
  records: readonly (LogRecord & { readonly id: string })[],
): Frame {
  const rows = records.map(({ id, cells }) => merged(cells, new Map([[EXPERIMENT, id]])));
  const { shown, targets, details } = layout;
  const added = namesIn(rows).filter((name) => !isOurs(name));
  const names = new Set([EXPERIMENT, ITERATION, ...shown, ...targets, ...details, ...added]);
  const { name = "the log", lines } = frame.origin ?? {};
  return frameOf(rows, [...names], {
    name,
    // Paths of structures are relative to the pool.
    path: examples.origin?.path,
    unit: lines ? "line" : "record",
    lines: records.map(({ row }) => lines?.[frame.position(row)] ?? frame.position(row) + 1),
    notes: [],
  });
}

export function targetLevel({
  models,
}: Layout): { column: string; level?: string; count: number } | undefined {
  const { column, target, levels } = models.map(({ spec }) => spec.fidelity).find(Boolean) ?? {};
  if (column === undefined) return undefined;
  return { column, level: target ?? levels?.at(-1), count: levels?.length ?? 2 };
}

/** The pool less the candidates that were run with slightly other settings. */
export function withoutNearMisses(
  { layout, pool }: Plan,
  history: History,
  allowRepeats = false,
): Frame | undefined {
  if (!pool) return undefined;
  const columns = layout.inputs.filter((name) => pool.names.includes(name));
  const { column, level } = targetLevel(layout) ?? {};
  // A cheap measurement leaves the real one open.
  const isFinal = ({ cells }: LogRecord): boolean =>
    column === undefined || columns.includes(column) || toLabel(cells.get(column)) === level;
  const runs = [...history.pending, ...history.results].filter(
    (run) =>
      run.type !== "withdrawal" && !(allowRepeats && run.type === "observation") && isFinal(run),
  );
  const spent = nearMisses(runs, history, pool, columns);
  return spent.size > 0 ? pool.subset(range(pool.rowCount).filter((row) => !spent.has(row))) : pool;
}

/** A cheap estimate is no result. */
export function atTargetLevel({ layout }: Plan, observations: Frame): Frame {
  const { column, level } = targetLevel(layout) ?? {};
  if (column === undefined) return observations;
  const levels = Array.from(observations.column(column), toLabel);
  return observations.subset(range(levels.length).filter((row) => levels[row] === level));
}

/** Besides the spec's count of experiments, a model needs two values of each of its targets at each level. */
export function isReadyForModel({ spec, layout }: Plan, observations: Frame): boolean {
  const fidelity = targetLevel(layout);
  const [levels] = rowKeys([observations], fidelity ? [fidelity.column] : []);
  const hasEnough = (target: string): boolean => {
    const own = levels.filter((_, row) => toLabel(observations.column(target)[row]) !== null);
    const repeated = new Set(own.filter((level, row) => own.indexOf(level) < row));
    return repeated.size >= (fidelity?.count ?? 1);
  };
  return (
    countDistinct(observations, layout.inputs) >= spec.initial && layout.targets.every(hasEnough)
  );
}
