// Most of a grid's rows can be ruled out before they are made, since a model's points for them follow from those of the grid's levels.
import type { MissingValueReport, TableStream } from "@matgpr/data";
import { type Matrix, PointGrid } from "@matgpr/linalg";
import type { Ceiling } from "../acquisitions/ceiling.ts";
import { CartesianStream } from "../pools/grid.ts";
import type { Search } from "../problem/search.ts";

/** With more levels than this, listing a chunk is as quick as going through them. */
const MOST_LEVELS = 4096;

export interface Sieve {
  /** Those of `count` rows from `start` on that could reach the floor, counted from `start`. */
  open(ceiling: Ceiling, floor: number, start: number, count: number): number[];
  /** What reading so many rows would have reported. */
  report(rows: number): MissingValueReport;
}

/** Undefined unless the pool is a Cartesian grid, each of the model's features follows from one factor, and no row needs a word said of it. */
export async function sieveFor(
  stream: TableStream,
  { problem: { outcomes }, reader }: Search,
): Promise<Sieve | undefined> {
  if (!(stream instanceof CartesianStream) || outcomes.length > 1) return undefined;
  const { spec, preprocessor } = outcomes[0].fitted.fit;
  if (spec.mean || spec.fidelity || preprocessor.features.length > preprocessor.inputs.length)
    return undefined;
  const { header } = stream;
  const factors = stream.axes();
  const isFactor = (column: string): boolean => factors.has(header.find(column) ?? column);
  if (preprocessor.encoders.some((encoder) => encoder.reads().filter(isFactor).length > 1))
    return undefined;

  const axes: Matrix[] = [];
  let clean: MissingValueReport | undefined;
  for (const levels of factors.values()) {
    if (levels.rowCount > MOST_LEVELS) return undefined;
    const { sites, missing, warnings } = await reader.read(levels);
    if (warnings.length + missing.droppedRows + missing.rowsWithMissingFeatures > 0)
      return undefined;
    axes.push(sites.points[0]);
    clean = missing;
  }
  const grid = new PointGrid(axes);
  return (
    clean && {
      open(ceiling, floor, start, count) {
        const ceilings = ceiling(grid.rowRange(start, start + count), floor);
        const rows: number[] = [];
        for (let row = 0; row < count; row++) if (!(ceilings[row] < floor)) rows.push(row);
        return rows;
      },
      report: (rows) => ({ ...clean, inputRows: rows, outputRows: rows }),
    }
  );
}
