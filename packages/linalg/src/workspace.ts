import { allocate, free, heap, type Range } from "./heap.ts";
import { Matrix } from "./matrix.ts";

/** A row-major matrix in the core's memory, or a view of part of one. It lives as long as its workspace. */
export class Block {
  constructor(
    /** Position of the first entry in `data`. */
    readonly offset: number,
    readonly rows: number,
    readonly columns: number,
    /** Entries from the start of one row to the start of the next. */
    readonly stride: number,
  ) {}

  /** All of the core's memory: entry (i, j) is `data[offset + i * stride + j]`. */
  get data(): Float64Array {
    return heap();
  }

  get address(): number {
    return 8 * this.offset;
  }

  get strideBytes(): number {
    return 8 * this.stride;
  }

  view(row: number, column: number, rows: number, columns: number): Block {
    return new Block(this.offset + row * this.stride + column, rows, columns, this.stride);
  }

  /** One row, seen as this many equal rows. */
  repeatRow(index: number, rows: number): Block {
    return new Block(this.offset + index * this.stride, rows, this.columns, 0);
  }

  /** One row, not copied. */
  row(index: number): Float64Array {
    const start = this.offset + index * this.stride;
    return heap().subarray(start, start + this.columns);
  }

  /** Position in `data` of the diagonal entry in a row. */
  diagonalAt(row: number): number {
    return this.offset + row * (this.stride + 1);
  }

  fill(value: number): this {
    const { offset, rows, columns, stride, data } = this;
    if (stride === columns) data.fill(value, offset, offset + rows * columns);
    else
      for (let i = 0, at = offset; i < rows; i++, at += stride) data.fill(value, at, at + columns);
    return this;
  }

  /** Copies in a matrix of the same shape. */
  set(source: Matrix): this {
    const { offset, rows, columns, stride, data } = this;
    if (stride === columns) data.set(source.data, offset);
    else for (let i = 0; i < rows; i++) data.set(source.row(i), offset + i * stride);
    return this;
  }

  /** A copy that outlives the workspace. */
  toMatrix(): Matrix {
    const { offset, rows, columns, stride, data } = this;
    const copy = new Matrix(rows, columns);
    if (stride === columns) copy.data.set(data.subarray(offset, offset + rows * columns));
    else for (let i = 0; i < rows; i++) copy.data.set(this.row(i), i * columns);
    return copy;
  }
}

/** Hands out blocks for the length of one job. */
export class Workspace {
  readonly #ranges: Range[] = [];

  /** A block with undefined contents. */
  block(rows: number, columns: number): Block {
    // Rows that lie a multiple of 2 kB apart would evict each other from the cache.
    const stride = columns % 256 === 0 ? columns + 8 : columns;
    const range = allocate(8 * rows * stride);
    this.#ranges.push(range);
    return new Block(range.start / 8, rows, columns, stride);
  }

  copy(source: Matrix): Block {
    return this.block(source.rows, source.columns).set(source);
  }

  /** A copy of a square matrix's lower triangle. The entries above it are undefined. */
  copyLower(source: Matrix): Block {
    const block = this.block(source.rows, source.rows);
    for (let i = 0; i < source.rows; i++) block.row(i).set(source.row(i).subarray(0, i + 1));
    return block;
  }

  /** A copy of a vector, as a block of one row. */
  vector(source: ArrayLike<number>): Block {
    const block = this.block(1, source.length);
    heap().set(source, block.offset);
    return block;
  }

  release(): void {
    while (this.#ranges.length > 0) free(this.#ranges.pop() as Range);
  }
}

/** Runs a job with a workspace, and takes its blocks back when the job ends or its promise settles. */
export function withWorkspace<Result>(job: (workspace: Workspace) => Result): Result {
  const workspace = new Workspace();
  let result: Result | undefined;
  try {
    result = job(workspace);
    return result instanceof Promise
      ? (result.finally(() => workspace.release()) as Result)
      : result;
  } finally {
    if (!(result instanceof Promise)) workspace.release();
  }
}
