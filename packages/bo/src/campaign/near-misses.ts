// Candidates that were run with other numbers than the pool's, as when 1/3 is weighed out as 0.3333.
import { type Frame, rowKeys, toLabel } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import type { History } from "./history.ts";
import { CANDIDATE, type LogRecord, NAMED_CANDIDATE } from "./records.ts";
import { differing, frameOf, type Row, rowsOf } from "./rows.ts";

/**
 * Their rows of the pool, going by the settings in `columns`. One is free again if another candidate, or
 * another material, was made in its place.
 */
export function nearMisses(
  runs: readonly (LogRecord & { readonly id: string })[],
  { experiments }: History,
  pool: Frame,
  columns: readonly string[],
): Set<number> {
  let ids: Map<string | null, number> | undefined;
  function meantBy(id: string, cells: Row): Row {
    if (!cells.has(NAMED_CANDIDATE) || !pool.find(CANDIDATE))
      return experiments.get(id)?.selection?.cells ?? cells;
    ids ??= new Map(Array.from(pool.column(CANDIDATE), (cell, row) => [toLabel(cell), row]));
    const row = ids.get(toLabel(cells.get(NAMED_CANDIDATE)));
    return row === undefined ? cells : rowsOf(pool.subset([row]))[0];
  }
  const moved = runs
    .map(({ id, cells }) => ({ meant: meantBy(id, cells), made: cells }))
    .filter(({ meant, made }) => {
      const changed = differing(meant, made, columns);
      return changed.length > 0 && changed.every((name) => typeof made.get(name) === "number");
    });
  if (moved.length === 0) return new Set();
  const sides = (["meant", "made"] as const).map((side) =>
    frameOf(
      moved.map((one) => one[side]),
      columns,
    ),
  );
  const [keys, meantKeys, madeKeys] = rowKeys([pool, ...sides], columns);
  const listed = new Set(keys);
  const spent = new Set(meantKeys.filter((_, place) => !listed.has(madeKeys[place])));
  return new Set(range(pool.rowCount).filter((row) => spent.has(keys[row])));
}
