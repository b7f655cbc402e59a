import { Matrix } from "./matrix.ts";
import { range } from "./vector.ts";

/**
 * Consecutive points of a Cartesian grid, whose last axis moves fastest. An axis has a row for each of its levels:
 * the point at that level, and at the first of every other axis. No column may depend on two axes.
 */
export class PointGrid {
  /** For each axis, how many points lie between its levels. */
  readonly steps: readonly number[];

  constructor(
    readonly axes: readonly Matrix[],
    readonly start = 0,
    readonly rows = sizeOf(axes),
  ) {
    this.steps = axes.map((_, axis) => sizeOf(axes.slice(axis + 1)));
  }

  /** For each axis, the columns that it moves. The first also has those that never move. */
  get columnsByAxis(): number[][] {
    const owners = range(this.axes[0].columns).map((column) => {
      const moves = (axis: Matrix): boolean =>
        axis.column(column).some((value) => value !== axis.get(0, column));
      return Math.max(0, this.axes.findIndex(moves));
    });
    return this.axes.map((_, axis) => range(owners.length).filter((own) => owners[own] === axis));
  }

  rowRange(start: number, end: number): PointGrid {
    return new PointGrid(this.axes, this.start + start, end - start);
  }

  selectRows(rows: readonly number[]): Matrix {
    const points = new Matrix(rows.length, this.axes[0].columns);
    this.columnsByAxis.forEach((columns, place) => {
      const [axis, step] = [this.axes[place], this.steps[place]];
      for (const column of columns) {
        const values = axis.column(column);
        for (let i = 0; i < rows.length; i++)
          points.data[i * points.columns + column] =
            values[(((this.start + rows[i]) / step) | 0) % values.length];
      }
    });
    return points;
  }
}

const sizeOf = (axes: readonly Matrix[]): number => axes.reduce((all, { rows }) => all * rows, 1);
