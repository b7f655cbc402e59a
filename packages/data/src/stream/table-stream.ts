// A table that is read a chunk at a time, as often as need be, and so may be larger than memory.
import { type Control, checkCount, checkpoint, MatgprError, total } from "@matgpr/linalg";
import { formatCsv } from "../csv/format.ts";
import { checkCellCount } from "../formats/limits.ts";
import { Frame, type Origin, type TableLike } from "../frame.ts";
import { digestOf } from "./digest.ts";
import { checkShard, type Shard } from "./shard.ts";

/** Where a stream's rows come from: consecutive pieces, each of which fits in memory. */
export interface TableSource {
  readonly names: readonly string[];
  readonly origin?: Origin;
  /** How many rows each piece has. */
  readonly sizes: readonly number[];
  /** The pieces first ≤ i < end. */
  pieces(first: number, end: number): Iterable<Frame> | AsyncIterable<Frame>;
  /** Whether a piece far down comes as quickly as the first. */
  readonly canSeek?: boolean;
  /** What determines the rows, if that is quicker to go through than they are. */
  content?(): Iterable<string> | AsyncIterable<Uint8Array>;
}

interface Span {
  readonly start: number;
  readonly end: number;
}

export interface ChunkOptions extends Control {
  /** At most this many in a chunk; 16,384 by default. */
  readonly rows?: number;
  /** Only this part of the table. */
  readonly shard?: Shard;
  /** Or else only the rows start ≤ i < end. */
  readonly span?: Span;
}

const CHUNK_ROWS = 2 ** 14;

export class TableStream {
  readonly rowCount: number;

  constructor(private readonly source: TableSource) {
    this.rowCount = total(source.sizes);
  }

  /** Any kind of table as a stream. A grid's rows are not made until they are read. */
  static from(table: TableLike | TableStream): TableStream {
    if (table instanceof TableStream) return table;
    if (isStreamable(table)) return table.toStream();
    const frame = Frame.from(table);
    const { names, origin, rowCount } = frame;
    return new TableStream({ names, origin, sizes: [rowCount], pieces: () => [frame] });
  }

  get canSeek(): boolean {
    return this.source.canSeek ?? false;
  }

  /** Its columns and its origin, without any rows. */
  get header(): Frame {
    const { names, origin } = this.source;
    return Frame.of(
      names,
      names.map(() => []),
      origin,
    );
  }

  /** A shard's rows: start ≤ i < end. */
  spanOf(shard: Shard = { index: 1, count: 1 }): Span {
    const { index, count } = checkShard(shard);
    const edge = (shards: number): number => Math.floor((this.rowCount * shards) / count);
    return { start: edge(index - 1), end: edge(index) };
  }

  /** The rows in order. Each keeps its place in the whole table, for messages. */
  async *chunks({
    rows = CHUNK_ROWS,
    shard,
    span,
    ...control
  }: ChunkOptions = {}): AsyncGenerator<Frame> {
    checkCount("The size of a chunk", rows, 1);
    const { start, end } = span ?? this.spanOf(shard);
    const { sizes } = this.source;
    let [first, last, at] = [0, 0, 0];
    for (let passed = 0; last < sizes.length && passed < end; last++) {
      passed += sizes[last];
      if (passed <= start) [first, at] = [last + 1, passed];
    }
    if (start === end) return;
    for await (const piece of this.source.pieces(first, last)) {
      const stop = Math.min(piece.rowCount, end - at);
      await checkpoint({ signal: control.signal }, { stage: "read", fraction: 0 });
      for (let from = Math.max(0, start - at); from < stop; from += rows) {
        await checkpoint(control, { stage: "read", fraction: (at + from - start) / (end - start) });
        const to = Math.min(stop, from + rows);
        yield to - from === piece.rowCount ? piece : piece.slice(from, to);
      }
      at += piece.rowCount;
    }
  }

  /** The rows that `keep` lists of each chunk. It goes through the table once, to count them. */
  async where(keep: (chunk: Frame) => readonly number[], control?: Control): Promise<TableStream> {
    const { source } = this;
    const sizes: number[] = [];
    for await (const piece of source.pieces(0, source.sizes.length)) {
      const done = sizes.push(keep(piece).length);
      await checkpoint(control ?? {}, { stage: "read", fraction: done / source.sizes.length });
    }
    async function* pieces(first: number, end: number): AsyncGenerator<Frame> {
      for await (const piece of source.pieces(first, end)) yield piece.subset(keep(piece));
    }
    return new TableStream({ ...source, sizes, pieces, content: undefined });
  }

  /** The first rows, up to so many. */
  async head(rows: number): Promise<Frame> {
    const frames = [this.header];
    let left = rows;
    for await (const chunk of this.chunks({ rows })) {
      frames.push(chunk.rowCount > left ? chunk.slice(0, left) : chunk);
      if ((left -= chunk.rowCount) <= 0) break;
    }
    return frames.length === 2 ? frames[1] : Frame.stack(frames);
  }

  /** All the rows at once, if they fit in memory. `fix` says what to do if they do not. */
  async collect(control: Control = {}, fix = "Go through it in chunks"): Promise<Frame> {
    const { names, origin, sizes } = this.source;
    if (sizes.length > 1)
      checkCellCount(this.rowCount, names.length, origin?.name ?? "The table", fix);
    const frames: Frame[] = [];
    for await (const frame of this.chunks({ ...control, rows: Math.max(1, this.rowCount) }))
      frames.push(frame);
    return frames.length === 1 ? frames[0] : Frame.stack([this.header, ...frames]);
  }

  /** A text that is the same for the same table. */
  async digest({ signal }: Control = {}): Promise<string> {
    const chunks = this.chunks({ signal });
    async function* texts(): AsyncGenerator<string> {
      for await (const chunk of chunks) yield formatCsv(chunk);
    }
    const content = await digestOf(this.source.content?.() ?? texts(), signal);
    return digestOf([content, JSON.stringify([this.source.names, this.source.sizes])]);
  }

  /** Whatever takes only a table in memory asks for this. */
  toTable(): never {
    throw new MatgprError(
      "This needs a table in memory, and got a stream. Give it the stream's chunks(), or await its collect().",
      { code: "not-a-table" },
    );
  }
}

const isStreamable = (table: unknown): table is { toStream(): TableStream } =>
  typeof (table as { toStream?: unknown } | undefined)?.toStream === "function";
