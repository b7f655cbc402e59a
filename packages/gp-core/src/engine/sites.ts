import { type BoundKernel, Tile } from "@matgpr/kernels";
import { type Block, blocks, Matrix, range, withWorkspace } from "@matgpr/linalg";
import { startsOf } from "./process.ts";

/** Rows grouped by the point at which they were observed: their site. */
export interface Sites {
  readonly points: Matrix;
  /** For each row. Sites are numbered as they first occur. */
  readonly siteOf: readonly number[];
  /** For each site, its first row. */
  readonly leaders: readonly number[];
}

export function findSites(kernel: BoundKernel, points: Matrix): Sites {
  const sites = groupEqualRows(points);
  return sites.points !== points && tellsRowsApart(kernel, sites.points)
    ? sitesApart(points)
    : sites;
}

export function groupEqualRows(points: Matrix): Sites {
  const { rows, columns, data } = points;
  const words = new Int32Array(data.buffer, data.byteOffset, 2 * data.length);
  const areEqual = (a: number, b: number): boolean => {
    for (let j = 0; j < columns; j++)
      if (data[a * columns + j] !== data[b * columns + j]) return false;
    return true;
  };
  // An open hash table, at most half full.
  const slots = new Int32Array(2 * rows).fill(-1);
  const leaders: number[] = [];
  let latest = 0;
  const siteOf = range(rows).map((row) => {
    if (row > 0 && areEqual(row - 1, row)) return latest;
    let hash = 0;
    for (let at = 2 * row * columns, end = at + 2 * columns; at < end; at++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 0x9e3779b1);
    let slot = ((hash ^ (hash >>> 15)) >>> 1) % slots.length;
    while (slots[slot] >= 0 && !areEqual(leaders[slots[slot]], row))
      slot = (slot + 1) % slots.length;
    if (slots[slot] < 0) slots[slot] = leaders.push(row) - 1;
    latest = slots[slot];
    return latest;
  });
  return { points: leaders.length < rows ? points.selectRows(leaders) : points, siteOf, leaders };
}

/** A site for each row. */
export function sitesApart(points: Matrix): Sites {
  const rows = range(points.rows);
  return { points, siteOf: rows, leaders: rows };
}

const PROBE_ROWS = 16;

/** Whether two observations at one point can differ by more than noise, as under a white kernel. */
function tellsRowsApart(kernel: BoundKernel, points: Matrix): boolean {
  const values = startsOf(kernel);
  const differsAt = (start: number): boolean =>
    withWorkspace((workspace) => {
      const some = workspace.copy(
        points.rowRange(start, Math.min(points.rows, start + PROBE_ROWS)),
      );
      const [same, other] = [new Tile(some, some, 0), new Tile(some, some)].map((tile) => {
        const out = blocks.clear(tile.block(workspace));
        kernel.add(tile, values, 1, out);
        return out;
      });
      return range(some.rows).some((i) => same.row(i)[i] > (1 + 1e-6) * other.row(i)[i]);
    });
  return range(Math.ceil(points.rows / PROBE_ROWS)).some((part) => differsAt(part * PROBE_ROWS));
}

/** The second set's sites stay apart from the first's, so that a factor of the first can be extended. */
export const joinSites = (first: Sites, second: Sites): Sites => ({
  points: first.points.stack(second.points),
  siteOf: [...first.siteOf, ...second.siteOf.map((site) => first.leaders.length + site)],
  leaders: [...first.leaders, ...second.leaders.map((row) => first.siteOf.length + row)],
});

/** Each row of the result holds a row's sums over the observations at each site. */
export function sumBySite({ siteOf, leaders }: Sites, rows: Block | Matrix): Matrix {
  const sums = new Matrix(rows.rows, leaders.length);
  for (let k = 0; k < rows.rows; k++) {
    const [row, sum] = [rows.row(k), sums.row(k)];
    for (let i = 0; i < row.length; i++) sum[siteOf[i]] += row[i];
  }
  return sums;
}
