import { listSome, MatgprError, Matrix, range } from "@matgpr/linalg";
import type { ColumnTable } from "arquero";
import type { DecimalMark } from "./numbers.ts";
import { lookupKey, namesNear } from "./spelling.ts";

/** An arquero table. */
export type Table = ColumnTable;
export type Column = ArrayLike<unknown>;
export type MatrixLike = Matrix | readonly ArrayLike<number>[] | { to2DArray(): number[][] };
/** Makes its rows on demand, as a grid of candidates does. */
interface LazyTable {
  toTable(): Table;
}
/** An arquero table, an array of row objects, an object of columns, or a plain matrix. */
export type TableLike =
  Table | Frame | LazyTable | MatrixLike | readonly object[] | Readonly<Record<string, Column>>;

/** Where a table was read from, so that messages can point at a line of the file. */
export interface Origin {
  readonly name: string;
  /** The file, against which paths in its cells are resolved. */
  readonly path?: string;
  /** What `lines` counts, from 1: lines of text by default, rows of a sheet, or records. */
  readonly unit?: "line" | "row" | "record";
  readonly lines: ArrayLike<number>;
  /** In a piece of a file, the position of the row that `lines` starts with. */
  readonly first?: number;
  /** The decimal mark that was given, or that the file's numbers show. */
  readonly decimal?: DecimalMark;
  /** Of a CSV file that was read whole. */
  readonly delimiter?: string;
  /** What the reader decided on the user's behalf. */
  readonly notes: readonly string[];
}

export const origins = new WeakMap<object, Origin>();

/** A read-only view of any kind of table, whose rows remember where they came from. */
export class Frame {
  readonly #read: (name: string) => Column;
  readonly #columns = new Map<string, Column>();
  readonly #names: ReadonlySet<string>;
  /** Null where several names share a key. */
  #byKey?: Map<string, string | null>;
  #remake?: (positions: ArrayLike<number>) => Frame;

  private constructor(
    readonly names: readonly string[],
    readonly rowCount: number,
    read: (name: string) => Column,
    readonly origin?: Origin,
    /** Each row's, or that of the first of consecutive rows. */
    private readonly positions: ArrayLike<number> | number = 0,
  ) {
    this.#read = read;
    this.#names = new Set(names);
  }

  static from(table: TableLike): Frame {
    if (table instanceof Frame) return table;
    if (typeof table !== "object" || table === null || table instanceof Promise) {
      throw new MatgprError(
        "Expected a table: the result of await readTable(…), an array of row objects or an object of columns.",
        { code: "not-a-table" },
      );
    }
    if (has<Table>(table, "columnNames")) {
      return new Frame(
        table.columnNames(),
        table.numRows(),
        (name) => columnOf(table, name),
        origins.get(table),
      );
    }
    if (has<LazyTable>(table, "toTable")) return Frame.from(table.toTable());
    if (table instanceof Matrix) {
      const names = range(table.columns).map((index) => `feature_${index}`);
      const columns = table.transposed();
      return new Frame(names, table.rows, (name) => columns.row(names.indexOf(name)));
    }
    if (has<{ to2DArray(): number[][] }>(table, "to2DArray")) return Frame.from(table.to2DArray());
    return Array.isArray(table)
      ? Frame.#fromRows(table)
      : Frame.#fromColumns(table as Record<string, Column>);
  }

  /** A frame of columns in this order, as a reader gives it. */
  static of(
    names: readonly string[],
    columns: readonly Column[],
    origin?: Origin,
    positions?: ArrayLike<number> | number,
  ): Frame {
    const places = new Map(names.map((name, place) => [name, place]));
    return new Frame(
      names,
      columns[0]?.length ?? 0,
      (name) => columns[places.get(name) as number],
      origin,
      positions,
    );
  }

  /** Rows that are made from their positions, each column only when it is read. */
  static computed(
    names: readonly string[],
    positions: ArrayLike<number>,
    columnsAt: (positions: ArrayLike<number>) => (name: string) => Column,
  ): Frame {
    const frame = new Frame(names, positions.length, columnsAt(positions), undefined, positions);
    frame.#remake = (others) => Frame.computed(names, others, columnsAt);
    return frame;
  }

  /** Chunks of one table, one below the other. */
  static stack(frames: readonly Frame[]): Frame {
    const [{ names, origin }] = frames;
    const positions: number[] = [];
    const lines: number[] = [];
    for (const frame of frames) {
      for (let row = 0; row < frame.rowCount; row++) {
        positions.push(frame.position(row));
        if (origin) lines[frame.position(row)] = frame.line(row) as number;
      }
    }
    const read = (name: string): Column => frames.flatMap((own) => Array.from(own.column(name)));
    return new Frame(
      names,
      positions.length,
      read,
      origin && { ...origin, lines, first: 0 },
      positions,
    );
  }

  static #fromRows(rows: readonly Record<string, unknown>[]): Frame {
    const keys = new Set<string>();
    rows.forEach((row, index) => {
      if (typeof row !== "object" || row === null) {
        throw new MatgprError(
          `Row ${index} is ${row}, but each row must be an object or an array.`,
          {
            code: "not-a-table",
            row: index,
          },
        );
      }
      if (!isList(row)) for (const key in row) keys.add(key);
      else for (let key = keys.size; key < row.length; key++) keys.add(`feature_${key}`);
    });
    const names = [...keys];
    return new Frame(names, rows.length, (name) => {
      const place = names.indexOf(name);
      return rows.map((row) => (isList(row) ? row[place] : cellAt(row, name)));
    });
  }

  static #fromColumns(columns: Readonly<Record<string, Column>>): Frame {
    const names = Object.keys(columns);
    const rowCount = columns[names[0]]?.length ?? 0;
    const odd = names.find((name) => !isList(columns[name]) || columns[name].length !== rowCount);
    if (odd !== undefined) {
      throw new MatgprError(`Column "${odd}" must be an array as long as every other column.`, {
        code: "not-a-table",
        column: odd,
      });
    }
    return new Frame(names, rowCount, (name) => columns[name]);
  }

  /** This table's spelling of a column's name, if it has the column. Letter case and stray spaces are forgiven. */
  find(name: string): string | undefined {
    if (this.#names.has(name)) return name;
    if (!this.#byKey) {
      this.#byKey = new Map();
      for (const own of this.names) {
        const key = lookupKey(own);
        this.#byKey.set(key, this.#byKey.has(key) ? null : own);
      }
    }
    return this.#byKey.get(lookupKey(name)) ?? undefined;
  }

  /** Like `find`, but a column that is absent is an error. */
  resolve(name: string): string {
    const found = this.find(name);
    if (found !== undefined) return found;
    const quoted = (names: readonly string[]): string[] => names.map((own) => `"${own}"`);
    const listed = listSome(quoted(this.names), 30);
    const near = quoted(namesNear(name, this.names).slice(0, 3));
    throw new MatgprError(
      `There is no column "${name}" in ${this.origin?.name ?? "the table"}. ` +
        (near.length > 0 ? `Did you mean ${near.join(" or ")}? ` : "") +
        (listed ? `Add it, or use one of: ${listed}.` : "It is empty."),
      { code: "unknown-column", column: name },
    );
  }

  column(name: string): Column {
    const own = this.resolve(name);
    const column = this.#columns.get(own) ?? this.#read(own);
    this.#columns.set(own, column);
    return column;
  }

  subset(rows: ArrayLike<number>): Frame {
    return this.#part(rows, (column) => {
      const cells = new Array<unknown>(rows.length);
      for (let place = 0; place < rows.length; place++) cells[place] = column[rows[place]];
      return cells;
    });
  }

  /** The rows start ≤ i < end. */
  slice(start: number, end: number): Frame {
    const rows = range(Math.min(end, this.rowCount) - start).map((row) => start + row);
    // A native copy keeps numbers unboxed.
    return this.#part(rows, (column) =>
      column instanceof Float64Array
        ? column.slice(start, end)
        : Array.prototype.slice.call(column, start, end),
    );
  }

  #part(rows: ArrayLike<number>, cut: (column: Column) => Column): Frame {
    const positions = range(rows.length).map((place) => this.position(rows[place]));
    if (this.#remake) return this.#remake(positions);
    const read = (name: string): Column => cut(this.column(name));
    return new Frame(this.names, rows.length, read, this.origin, positions);
  }

  /** This frame with further columns on its right. They replace any of the same names. */
  withColumns(columns: Readonly<Record<string, Column>>): Frame {
    const isNew = (name: string): boolean => Object.hasOwn(columns, name);
    const names = [...this.names.filter((name) => !isNew(name)), ...Object.keys(columns)];
    const read = (name: string): Column => (isNew(name) ? columns[name] : this.column(name));
    return new Frame(names, this.rowCount, read, this.origin, this.positions);
  }

  /** This frame's rows, holding these columns in place of its own. */
  holding(columns: ReadonlyMap<string, Column>): Frame {
    const read = (name: string): Column => columns.get(name) as Column;
    return new Frame([...columns.keys()], this.rowCount, read, this.origin, this.positions);
  }

  without(names: ReadonlySet<string>): Frame {
    const kept = this.names.filter((name) => !names.has(name));
    return this.holding(new Map(kept.map((name) => [name, this.column(name)])));
  }

  /** This frame with some facts about its origin replaced. */
  withOrigin(changes: Partial<Origin>): Frame {
    const origin = this.origin && { ...this.origin, ...changes };
    return new Frame(
      this.names,
      this.rowCount,
      (name) => this.column(name),
      origin,
      this.positions,
    );
  }

  /** A row's index in the table that the user gave, from 0. */
  position(row: number): number {
    return typeof this.positions === "number" ? this.positions + row : this.positions[row];
  }

  /** A row's line in its file, if it came from one. */
  line(row: number): number | undefined {
    return this.origin?.lines[this.position(row) - (this.origin.first ?? 0)];
  }

  /** "line 7 of steels.csv", or "row 5" for a table that came from no file. */
  place(row: number): string {
    return this.origin
      ? `${this.origin.unit ?? "line"} ${this.line(row)} of ${this.origin.name}`
      : `row ${this.position(row)}`;
  }

  /** An error about one cell. */
  cellError(column: string, row: number, code: string, problem: string): MatgprError {
    return new MatgprError(`Column "${column}", ${this.place(row)}: ${problem}`, {
      code,
      column,
      row: this.position(row),
    });
  }
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** Every object inherits a `constructor`, which is no cell. */
const cellAt = (row: Record<string, unknown>, name: string): unknown =>
  name in Object.prototype && !Object.hasOwn(row, name) ? undefined : row[name];

function has<Type>(value: object, method: keyof Type): value is object & Type {
  return typeof (value as Type)[method] === "function";
}

function columnOf(table: Table, name: string): Column {
  const stored = table.column(name);
  return isList(stored) && !table.isFiltered() && !table.isOrdered() ? stored : table.array(name);
}
