import {
  type Column,
  Frame,
  type Table,
  type TableSource,
  TableStream,
  toTable,
} from "@matgpr/data";
import { checkCount, MatgprError, range } from "@matgpr/linalg";

/** A grid may have this many rows. Beyond it, a search space does the job without a list. */
const MOST_ROWS = 1_000_000_000;
const MOST_ROWS_AT_ONCE = 10_000_000;
const CHUNK_ROWS = 50_000;
const STREAMED_ROWS = 2 ** 14;

/** For some rows, the column at each place among all but `candidate_id`. */
type ColumnsAt = (rows: ArrayLike<number>) => (place: number) => Column;

/** The rows of a Cartesian grid. A search can rule most of them out from the grid's levels alone. */
export class CartesianStream extends TableStream {
  constructor(
    source: TableSource,
    /** Those that have several levels: for each, the rows that differ from the first in no other factor. */
    readonly axes: () => ReadonlyMap<string, Frame>,
  ) {
    super(source);
  }
}

/** A pool of candidates whose rows are made only when they are asked for. It can stand wherever a table can. */
export class Grid {
  readonly names: readonly string[];

  /** `recipe` holds all that the rows follow from. A Cartesian grid gives the number of `levels` in each column. */
  constructor(
    readonly size: number,
    private readonly idPrefix: string,
    names: readonly string[],
    private readonly recipe: unknown,
    private readonly columnsAt: ColumnsAt,
    private readonly levels?: readonly number[],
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
    if (count > MOST_ROWS_AT_ONCE)
      throw new MatgprError(
        `${count.toLocaleString("en")} rows of a grid would take about ${Math.ceil((count * (8 * this.names.length + 40)) / 2 ** 30)} GB of memory, and the limit is ${MOST_ROWS_AT_ONCE.toLocaleString("en")} rows at once. Take its chunks(), or give the grid to suggest.`,
        { code: "too-large" },
      );
    const frame = this.#at(positionsFrom(start, count));
    const columns = this.names.map((name) => Array.from(frame.column(name)));
    return toTable(Frame.of(this.names, columns));
  }

  toStream(): TableStream {
    const sizes = range(Math.ceil(this.size / STREAMED_ROWS)).map((piece) =>
      Math.min(STREAMED_ROWS, this.size - piece * STREAMED_ROWS),
    );
    const pieceAt = (piece: number): Frame =>
      this.#at(positionsFrom(piece * STREAMED_ROWS, sizes[piece]));
    const source: TableSource = {
      names: this.names,
      sizes,
      canSeek: true,
      *pieces(first, end) {
        for (let piece = first; piece < end; piece++) yield pieceAt(piece);
      },
      content: () => [JSON.stringify([this.idPrefix, this.recipe])],
    };
    const { levels } = this;
    return levels ? new CartesianStream(source, () => this.#axes(levels)) : new TableStream(source);
  }

  #axes(levels: readonly number[]): Map<string, Frame> {
    const axes = new Map<string, Frame>();
    let step = this.size;
    for (const [place, count] of levels.entries()) {
      step /= count;
      if (count > 1)
        axes.set(this.names[place + 1], this.#at(range(count).map((level) => level * step)));
    }
    return axes;
  }

  #at(positions: ArrayLike<number>): Frame {
    const idOf = (row: number): string => `${this.idPrefix}_${String(row + 1).padStart(6, "0")}`;
    return Frame.computed(this.names, positions, (rows) => {
      const columnAt = this.columnsAt(rows);
      return (name) =>
        name === "candidate_id" ? Array.from(rows, idOf) : columnAt(this.names.indexOf(name) - 1);
    });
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

function positionsFrom(start: number, count: number): Int32Array {
  const positions = new Int32Array(count);
  for (let row = 0; row < count; row++) positions[row] = start + row;
  return positions;
}
