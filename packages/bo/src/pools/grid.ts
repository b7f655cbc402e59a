import { type Column, Frame, type Table, toTable } from "@matgpr/data";
import { checkCount, MatgprError, range } from "@matgpr/linalg";

/** A grid may have this many rows. Beyond it, a search space does the job without a list. */
const MOST_ROWS = 10_000_000;
const CHUNK_ROWS = 50_000;

/** A pool of candidates whose rows are made only when they are asked for. It can stand wherever a table can. */
export class Grid {
  readonly names: readonly string[];

  /** `cellsOf` gives a row's cells from its index, for all the columns but `candidate_id`. */
  constructor(
    readonly size: number,
    private readonly idPrefix: string,
    names: readonly string[],
    private readonly cellsOf: (row: number) => readonly unknown[],
  ) {
    if (size > MOST_ROWS) {
      throw new MatgprError(
        `This grid would have ${size.toExponential(2).replace(/\.?0*e\+/, "e")} rows, and the limit is ${MOST_ROWS.toLocaleString("en")}. Use fewer levels or a coarser step, or a search space.`,
        { code: "too-large" },
      );
    }
    this.names = ["candidate_id", ...names];
    const twice = this.names.find((name, place) => this.names.indexOf(name) < place);
    if (twice !== undefined)
      throw new MatgprError(`This grid would have two columns "${twice}". Rename one.`, {
        code: "duplicate-column",
        column: twice,
      });
  }

  /** The rows start ≤ i < end. */
  slice(start = 0, end = this.size): Table {
    checkCount("The first row", start, 0);
    const count = Math.max(0, Math.min(end, this.size) - start);
    const columns: unknown[][] = this.names.map(() => new Array(count));
    for (let row = 0; row < count; row++) {
      columns[0][row] = `${this.idPrefix}_${String(start + row + 1).padStart(6, "0")}`;
      this.cellsOf(start + row).forEach((cell, place) => (columns[place + 1][row] = cell));
    }
    return toTable(Frame.of(this.names, columns as Column[]));
  }

  /** All the rows at once. */
  toTable(): Table {
    return this.slice();
  }

  /** All the rows, a table at a time. */
  *chunks(rows = CHUNK_ROWS): Generator<Table> {
    checkCount("The size of a chunk", rows, 1);
    for (const chunk of range(Math.ceil(this.size / rows)))
      yield this.slice(chunk * rows, (chunk + 1) * rows);
  }
}
