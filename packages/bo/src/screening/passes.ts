// Passes over a pool, each of which keeps only the rows of the highest value. What two stretches of the pool
// give combines into what both would, so a pass gives the same whether chunks follow each other or shards run apart.
import {
  distinctWarnings,
  Frame,
  type MissingValueReport,
  mergeReports,
  type Shard,
  type TableStream,
} from "@matgpr/data";
import { type Control, range } from "@matgpr/linalg";
import { bestRows, lots } from "./best-rows.ts";

/** A row that has been taken out of its chunk. */
export interface Leader {
  /** Its index in the pool. */
  readonly row: number;
  readonly value: number;
  readonly cells: readonly unknown[];
  readonly position: number;
  readonly line?: number;
}

/** What is said of all the rows, leading or not. */
export interface Census {
  /** How many rows are left out, by reason. */
  readonly counts: readonly (readonly [string, number])[];
  readonly missing?: MissingValueReport;
  readonly warnings: readonly string[];
}

export interface Findings extends Census {
  /** Best first, and in the pool's order among equals. */
  readonly leaders: readonly Leader[];
}

/** Gives a value to each row of a chunk: NaN to those that do not compete, and as it likes to those below `floor`. */
export type Inspector = (
  chunk: Frame,
  start: number,
  floor: number,
) => Promise<Partial<Census> & { readonly values: Float64Array }>;

const NOTHING: Findings = { leaders: [], counts: [], warnings: [] };

const MOST_STRIPES = 1024;

const best = (
  some: readonly Leader[],
  more: readonly Leader[],
  count: number,
): readonly Leader[] =>
  more.length === 0
    ? some
    : [...some, ...more].sort((a, b) => b.value - a.value || a.row - b.row).slice(0, count);

/** What rows from `start` on must exceed to take the place of the last leader. Earlier ones need only equal it. */
function floorAt(start: number, last?: Leader): number | undefined {
  if (!last || start > last.row) return last?.value;
  const below = last.value - Math.abs(last.value) * Number.EPSILON - Number.MIN_VALUE;
  return below < last.value ? below : undefined;
}

/** Of two stretches of the pool, in their order. */
export function combine(first: Findings, second: Findings, count: number): Findings {
  const counts = new Map(first.counts);
  for (const [reason, many] of second.counts) counts.set(reason, (counts.get(reason) ?? 0) + many);
  const { missing } = second;
  return {
    leaders: best(first.leaders, second.leaders, count),
    counts: [...counts],
    missing:
      first.missing && missing ? mergeReports(first.missing, missing) : (first.missing ?? missing),
    warnings: distinctWarnings([...first.warnings, ...second.warnings]),
  };
}

/** Thrown where a sharded search needs a pass that the shards have not all made. */
export class Unfinished extends Error {
  constructor(
    /** What this process's shard gave, and how many leaders count. */
    readonly part?: { readonly findings: Findings; readonly count: number },
  ) {
    super("The search needs another pass.");
  }
}

/** A search is deterministic, so one that is given the findings of its earlier passes takes up where it stopped. */
export interface Sharding {
  readonly known: readonly Findings[];
  /** Without one, no pass is made. */
  readonly shard?: Shard;
}

export class Passes {
  #made = 0;

  constructor(
    private readonly stream: TableStream,
    private readonly chunkRows: number,
    private readonly control: Control,
    private readonly sharding?: Sharding,
  ) {}

  async run(count: number, inspect: Inspector): Promise<Findings> {
    const { stream, sharding } = this;
    const pass = this.#made++;
    if (sharding?.known[pass]) return sharding.known[pass];
    if (sharding && !sharding.shard) throw new Unfinished();
    const { shard } = sharding ?? {};
    const { signal, onProgress } = this.control;
    const { start: first, end } = stream.spanOf(shard);
    const stripes = this.#stripes(first, end);
    const censuses = stripes.map(() => NOTHING);
    let leaders: readonly Leader[] = [];
    let done = 0;
    // Values often rise along a grid. Taken in a scattered order, its stripes set a high floor early.
    for (const stripe of bestRows(
      lots(stripes.length, (place) => place + 1),
      stripes.length,
    )) {
      let { start } = stripes[stripe];
      for await (const chunk of stream.chunks({
        rows: this.chunkRows,
        span: stripes[stripe],
        signal,
      })) {
        const floor = floorAt(start, leaders[count - 1]);
        const { values, ...census } = await inspect(chunk, start, floor ?? -Infinity);
        leaders = best(
          leaders,
          detach(chunk, start, values, bestRows(values, count, floor)),
          count,
        );
        censuses[stripe] = combine(censuses[stripe], { ...NOTHING, ...census }, count);
        start += chunk.rowCount;
        done += chunk.rowCount / (end - first);
        // How many passes there will be is not known, so each takes half of what is left.
        onProgress?.({ stage: "suggest", fraction: shard ? done : 1 - (1 - done / 2) / 2 ** pass });
      }
    }
    const findings = {
      ...censuses.reduce((all, more) => combine(all, more, count), NOTHING),
      leaders,
    };
    if (shard) throw new Unfinished({ findings, count });
    return findings;
  }

  #stripes(start: number, end: number): { start: number; end: number }[] {
    if (!this.stream.canSeek) return [{ start, end }];
    const height = this.chunkRows * Math.ceil((end - start) / this.chunkRows / MOST_STRIPES);
    return range(Math.ceil((end - start) / height) || 0).map((stripe) => ({
      start: start + stripe * height,
      end: Math.min(end, start + (stripe + 1) * height),
    }));
  }

  /** Leaders as rows of a table again. */
  frameOf(leaders: readonly Leader[]): Frame {
    const { names, origin } = this.stream.header;
    const lines: number[] = [];
    for (const { position, line } of leaders) if (line !== undefined) lines[position] = line;
    return Frame.of(
      names,
      names.map((_, column) => leaders.map(({ cells }) => cells[column])),
      origin && { ...origin, lines, first: 0 },
      leaders.map(({ position }) => position),
    );
  }
}

function detach(chunk: Frame, start: number, values: Float64Array, rows: number[]): Leader[] {
  const some = chunk.subset(rows);
  const columns = rows.length > 0 ? some.names.map((name) => some.column(name)) : [];
  // A text that was cut from a piece of a file would keep all of that piece in memory.
  const copy = (cell: unknown): unknown =>
    typeof cell === "string" && chunk.origin ? JSON.parse(JSON.stringify(cell)) : cell;
  return rows.map((row, place) => ({
    row: start + row,
    value: values[row],
    cells: columns.map((cells) => copy(cells[place])),
    position: some.position(place),
    line: some.line(place),
  }));
}
