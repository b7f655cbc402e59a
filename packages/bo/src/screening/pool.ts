// A pool as a search goes through it. It is asked for a shortlist of its best candidates by some measure;
// one that is small enough to hold is encoded once, and is its own shortlist.
import type { Frame, TableStream } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { type Control, MatgprError, range } from "@matgpr/linalg";
import type { Ceiling } from "../acquisitions/ceiling.ts";
import { type Candidates, featuresOf, readCandidates } from "../candidates.ts";
import type { PolicyOptions } from "../policies/options.ts";
import { prepareScreen, type Screener } from "../policies/screen.ts";
import type { Experiment } from "../problem/repeats.ts";
import type { Search } from "../problem/search.ts";
import { bestRows, inOrder, lots } from "./best-rows.ts";
import { type Census, type Leader, Passes, type Sharding } from "./passes.ts";
import { sieveFor } from "./sieve.ts";

/** In rows. None of them changes a result. */
export interface Sizes {
  readonly held: number;
  readonly chunk: number;
  readonly shortlist: number;
}

export interface Traversal {
  readonly sharding?: Sharding;
  readonly sizes?: Partial<Sizes>;
}

/** So many rows stand for a larger pool: for deviations, key columns, and acquisitions that look at the whole. */
const SAMPLE_ROWS = 2 ** 14;
/** Features and cells that a ranking of all the rows may hold: 2 GB. */
const MOST_RANKED = 2 ** 28;

type Objection = (experiment: Experiment) => string | undefined;

export interface Request {
  /** Of each eligible candidate: NaN if it does not compete, and as it likes if it is below `floor`. */
  valuesOf(candidates: Candidates, floor: number): Promise<Float64Array> | Float64Array;
  /** No value is higher. */
  readonly ceiling?: Ceiling;
  /** How many rows; by default as many as a shortlist takes. */
  readonly count?: number;
  /** Candidates, by id, that must be on the shortlist and do not compete. They were on the last one. */
  readonly taken?: readonly number[];
  /** Those that it objects to do not compete either. A pool that is held lists them all the same. */
  readonly objection?: Objection;
}

export interface Shortlist {
  readonly candidates: Candidates;
  /** Every row that was left out has less value than this one, or as much and a later place. */
  readonly last?: Pick<Leader, "row" | "value">;
}

export class Pool {
  readonly #passes: Passes;
  readonly #sizes: Sizes;
  readonly #models: readonly FittedModel[];
  readonly #width: number;
  readonly #isHeld: boolean;
  #frame?: Promise<Frame>;
  #screener?: Promise<Screener | undefined>;
  #all?: Promise<Candidates>;
  #listed: readonly Leader[] = [];
  #census?: Census;

  constructor(
    readonly stream: TableStream,
    private readonly search: Search,
    private readonly options: PolicyOptions & Control,
    { sharding, sizes }: Traversal,
  ) {
    this.#models = search.problem.outcomes.map(({ fitted }) => fitted);
    this.#width = widthOf(stream, this.#models);
    const rowsIn = (cells: number, most: number): number =>
      Math.min(most, Math.ceil(cells / this.#width));
    this.#sizes = {
      held: rowsIn(2 ** 25, 2 ** 16),
      chunk: rowsIn(2 ** 22, 2 ** 14),
      shortlist: rowsIn(2 ** 22, 2 ** 13),
      ...sizes,
    };
    this.#isHeld = !sharding && stream.rowCount <= this.#sizes.held;
    this.#passes = new Passes(stream, this.#sizes.chunk, options, sharding);
  }

  /** Of all the rows. It is known once a shortlist has been made. */
  get census(): Census {
    return this.#census as Census;
  }

  /** Progress within a shortlist is all the progress there is only if the pool is held. */
  get control(): Control {
    const { signal, onProgress } = this.options;
    return { signal, onProgress: this.#isHeld ? onProgress : undefined };
  }

  /** How long a shortlist should be to give so many picks, with room for repeats. */
  shortFor(picks: number): number {
    return picks + Math.ceil(this.#sizes.shortlist / 128);
  }

  async shortlist({
    valuesOf,
    ceiling,
    taken = [],
    objection,
    ...wanted
  }: Request): Promise<Shortlist> {
    if (this.#isHeld) return { candidates: await this.all() };
    const { count = this.#sizes.shortlist } = wanted;
    checkRankable(this.stream, this.#models, count);
    const isTaken = new Set(taken);
    const screener = await this.#screening();
    const sieve = ceiling && !screener ? await sieveFor(this.stream, this.search) : undefined;
    const { leaders, ...census } = await this.#passes.run(count, async (chunk, start, floor) => {
      const open =
        ceiling && floor > -Infinity && sieve?.open(ceiling, floor, start, chunk.rowCount);
      const whole = open && { missing: sieve?.report(chunk.rowCount) };
      if (open && open.length === 0) return { values: new Float64Array(), ...whole };
      const candidates = await (open
        ? this.#read(chunk.subset(open), screener, (row) => start + open[row])
        : this.#read(chunk, screener, (row) => start + row));
      const own = await valuesOf(candidates, floor);
      const values = new Float64Array(chunk.rowCount).fill(Number.NaN);
      let found = 0;
      for (const site of bestRows(own, own.length, floor > -Infinity ? floor : undefined)) {
        const row = candidates.indexOf(site) - start;
        if (!Number.isNaN(values[row]) || isTaken.has(candidates.idOf(site))) continue;
        if (objection?.(candidates.experiment(site))) continue;
        values[row] = own[site];
        if (++found === count) break;
      }
      return { values, ...censusOf(candidates), ...whole };
    });
    this.#census ??= census;
    const takenRows = new Set(taken.map((id) => Math.floor(id / this.search.reader.mostOffers)));
    const kept = [...this.#listed.filter(({ row }) => takenRows.has(row)), ...leaders];
    const listed = [...new Map(kept.map((one) => [one.row, one])).values()];
    this.#listed = listed.sort((a, b) => a.row - b.row);
    const frame = this.#passes.frameOf(listed);
    return {
      candidates: await this.#read(frame, screener, (row) => listed[row].row),
      last: leaders[count - 1],
    };
  }

  /** Eligible candidates that stand for them all, and the shortlist that they are on. */
  async sample(): Promise<{ candidates: Candidates; rows: number[] }> {
    const valuesOf = ({ eligible, positionOf }: Candidates): Float64Array =>
      lots(eligible.count, positionOf);
    const count = Math.min(SAMPLE_ROWS, Math.ceil(2 ** 24 / this.#width));
    const { candidates } = await this.shortlist({ valuesOf, count });
    const all = candidates.eligible.count;
    return {
      candidates,
      rows: all > count ? inOrder(bestRows(valuesOf(candidates), count)) : range(all),
    };
  }

  /** How many eligible candidates there is each objection to, apart from those taken. */
  async tally(objection: Objection, taken: readonly number[]): Promise<Census["counts"]> {
    const isTaken = new Set(taken);
    function countsIn({ eligible, experiment, idOf }: Candidates): Census["counts"] {
      const counts = new Map<string, number>();
      for (let site = 0; site < eligible.count; site++) {
        const reason = isTaken.has(idOf(site)) ? undefined : objection(experiment(site));
        if (reason) counts.set(reason, (counts.get(reason) ?? 0) + 1);
      }
      return [...counts];
    }
    if (this.#isHeld) return countsIn(await this.all());
    const screener = await this.#screening();
    const { counts } = await this.#passes.run(1, async (chunk, start) => ({
      values: new Float64Array(),
      counts: countsIn(await this.#read(chunk, screener, (row) => start + row)),
    }));
    return counts;
  }

  async all(): Promise<Candidates> {
    if (!this.#isHeld) checkRankable(this.stream, this.#models);
    this.#all ??= Promise.all([this.#whole(), this.#screening()]).then(([frame, screener]) =>
      this.#read(frame, screener, Number),
    );
    const candidates = await this.#all;
    this.#census ??= censusOf(candidates);
    return candidates;
  }

  #whole(): Promise<Frame> {
    return (this.#frame ??= this.stream.collect({ signal: this.options.signal }));
  }

  #read(
    frame: Frame,
    screener: Screener | undefined,
    rowOf: (row: number) => number,
  ): Promise<Candidates> {
    return readCandidates(this.search, frame, screener, rowOf);
  }

  #screening(): Promise<Screener | undefined> {
    return (this.#screener ??= prepareScreen(
      this.options,
      () => this.#anyRows(),
      (table) => featuresOf(this.search, table),
    ));
  }

  /** Rows that stand for them all, eligible or not. */
  async #anyRows(): Promise<Frame> {
    const lotsOf = (frame: Frame): Float64Array =>
      lots(frame.rowCount, (row) => frame.position(row));
    if (!this.#isHeld) {
      const { leaders } = await this.#passes.run(SAMPLE_ROWS, async (chunk) => ({
        values: lotsOf(chunk),
      }));
      return this.#passes.frameOf(leaders.toSorted((a, b) => a.row - b.row));
    }
    const frame = await this.#whole();
    if (frame.rowCount <= SAMPLE_ROWS) return frame;
    return frame.subset(inOrder(bestRows(lotsOf(frame), SAMPLE_ROWS)));
  }
}

/** The numbers that a row of a pool takes: its cells, and its points for each model. */
const widthOf = ({ header }: TableStream, models: readonly FittedModel[]): number =>
  models.reduce((sum, { fit }) => sum + fit.posterior.measuredPoints.columns, header.names.length);

/** Refuses to rank more of a pool's rows than fit in memory: by default all, as `rankedCandidates` does. */
export function checkRankable(
  pool: TableStream,
  models: readonly FittedModel[],
  most = Infinity,
): void {
  const rows = Math.min(most, pool.rowCount);
  // Each row gets some 40 further numbers on its way into the table.
  const numbers = rows * (widthOf(pool, models) + 40);
  if (numbers <= MOST_RANKED) return;
  throw new MatgprError(
    `Ranking ${rows.toLocaleString("en")} candidates would take about ${Math.ceil(numbers / 2 ** 27)} GB of memory. ` +
      'Ask for fewer, with the batch "top", or predict the pool, which goes a chunk at a time.',
    { code: "too-large" },
  );
}

const censusOf = ({ removed, missing, warnings }: Candidates): Census => ({
  counts: [...removed],
  missing,
  warnings,
});
