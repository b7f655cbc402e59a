import { MatgprError } from "./error.ts";

/** Rows that a transposition takes at a time, so that they stay in cache. */
const BAND = 128;

/** A dense row-major matrix in ordinary, garbage-collected memory. */
export class Matrix {
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly data: Float64Array = new Float64Array(rows * columns),
  ) {
    checkShape(
      data.length === rows * columns,
      `${data.length} values do not fill ${rows}×${columns}`,
    );
  }

  static fromRows(rows: readonly ArrayLike<number>[]): Matrix {
    const matrix = new Matrix(rows.length, rows[0]?.length ?? 0);
    rows.forEach((row, index) => {
      checkShape(
        row.length === matrix.columns,
        `row ${index} has ${row.length} values and row 0 has ${matrix.columns}`,
      );
      matrix.data.set(row, index * matrix.columns);
    });
    return matrix;
  }

  static fromColumns(
    columns: readonly ArrayLike<number>[],
    rows = columns[0]?.length ?? 0,
  ): Matrix {
    const matrix = new Matrix(rows, columns.length);
    const { data, columns: stride } = matrix;
    for (const [j, { length }] of columns.entries())
      checkShape(length === rows, `column ${j} has ${length} values, not ${rows}`);
    for (let start = 0; start < rows; start += BAND) {
      const end = Math.min(rows, start + BAND);
      for (let j = 0; j < stride; j++) {
        const column = columns[j];
        for (let i = start; i < end; i++) data[i * stride + j] = column[i];
      }
    }
    return matrix;
  }

  get(row: number, column: number): number {
    return this.data[row * this.columns + column];
  }

  /** One row, not copied. */
  row(index: number): Float64Array {
    return this.data.subarray(index * this.columns, (index + 1) * this.columns);
  }

  /** A copy of one column. */
  column(index: number): Float64Array {
    const column = new Float64Array(this.rows);
    for (let i = 0; i < this.rows; i++) column[i] = this.data[i * this.columns + index];
    return column;
  }

  /** The rows start ≤ i < end, not copied. */
  rowRange(start: number, end: number): Matrix {
    const { columns, data } = this;
    return new Matrix(end - start, columns, data.subarray(start * columns, end * columns));
  }

  selectRows(indices: ArrayLike<number>): Matrix {
    const selected = new Matrix(indices.length, this.columns);
    for (let i = 0; i < indices.length; i++)
      selected.data.set(this.row(indices[i]), i * this.columns);
    return selected;
  }

  /** This matrix with further rows below it. */
  stack(below: Matrix): Matrix {
    checkShape(below.columns === this.columns, `${below.columns} columns under ${this.columns}`);
    return new Matrix(this.rows + below.rows, this.columns, concatenate(this.data, below.data));
  }

  transposed(): Matrix {
    const { rows, columns, data } = this;
    const out = new Float64Array(data.length);
    for (let start = 0; start < rows; start += BAND) {
      const end = Math.min(rows, start + BAND);
      for (let j = 0; j < columns; j++)
        for (let i = start; i < end; i++) out[j * rows + i] = data[i * columns + j];
    }
    return new Matrix(columns, rows, out);
  }

  toRows(): number[][] {
    return Array.from({ length: this.rows }, (_, index) => Array.from(this.row(index)));
  }
}

export function concatenate(first: Float64Array, second: Float64Array): Float64Array<ArrayBuffer> {
  const joined = new Float64Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

export function checkShape(fits: boolean, problem: string): void {
  if (!fits) throw new MatgprError(`The shapes do not match: ${problem}.`, { code: "shape" });
}
