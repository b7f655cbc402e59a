// Candidates that were run with other numbers than the pool's, as when 1/3 is weighed out as 0.3333.
import { type Frame, rowKeys, toLabel } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import type { History } from "./history.ts";
import { type Plan, targetLevel } from "./plan.ts";
import { CANDIDATE, type LogRecord, NAMED_CANDIDATE } from "./records.ts";
import { differing, frameOf, type Row } from "./rows.ts";
import { completeFromPool } from "./settings.ts";

/** The pool less those candidates. One is free again if another candidate, or another material, was made in its place. */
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
  const meant = completeFromPool(
    runs.map(({ id, cells }): Row => {
      const asked = history.experiments.get(id)?.selection?.cells;
      const named = cells.get(NAMED_CANDIDATE);
      return named === undefined ? (asked ?? cells) : new Map([[CANDIDATE, named]]);
    }),
    layout,
    pool,
  );
  const made = runs.map(({ cells }) => cells);
  const moved = range(runs.length).filter((place) => {
    const changed = differing(meant[place], made[place], columns);
    return changed.length > 0 && changed.every((name) => typeof made[place].get(name) === "number");
  });
  if (moved.length === 0) return pool;
  const [keys, meantKeys, madeKeys] = rowKeys(
    [pool, frameOf(meant, columns), frameOf(made, columns)],
    columns,
  );
  const listed = new Set(keys);
  const spent = new Set(moved.filter((at) => !listed.has(madeKeys[at])).map((at) => meantKeys[at]));
  return pool.subset(range(pool.rowCount).filter((row) => !spent.has(keys[row])));
}
