// Tables of experiments, read as sites: with each row's level of fidelity and its cost.
import { type EncodedRows, type Frame, quote, type RowPolicy, readNumbers } from "@matgpr/data";
import { type Fidelity, readLevels } from "@matgpr/gp-core";
import { type Control, Matrix, range } from "@matgpr/linalg";
import { type Outcome, refusal } from "./goals.ts";
import type { Experiment } from "./repeats.ts";
import { type CheapLevel, encodeForAll, Sites } from "./sites.ts";

/** A column that holds each candidate's cost, or the cost of each level of fidelity that can be run. */
export type Cost = string | Readonly<Record<string, number>>;

export interface Experiments extends Pick<EncodedRows, "rows" | "missing" | "warnings"> {
  /** One for each of `rows`. */
  readonly sites: Sites;
  experiment(site: number): Experiment;
}

export class Reader {
  readonly fidelity?: Fidelity;

  constructor(
    private readonly outcomes: readonly Outcome[],
    private readonly options: RowPolicy & Control & { readonly cost?: Cost },
  ) {
    this.fidelity = outcomes.map(({ fitted }) => fitted.fit.spec.fidelity).find(Boolean);
    if (typeof options.cost === "object") checkLevels(options.cost, this.fidelity);
  }

  /** What to do about unusable rows, and when to stop. */
  get policy(): RowPolicy & Control {
    const { missing, skipInvalid, signal } = this.options;
    return { missing, skipInvalid, signal };
  }

  get none(): Sites {
    return new Sites(
      this.outcomes.map(({ fitted }) => new Matrix(0, fitted.fit.posterior.measuredPoints.columns)),
    );
  }

  /** At how many levels a row can be offered. */
  get mostOffers(): number {
    const { cost } = this.options;
    return typeof cost === "object" ? Object.keys(cost).length : 1;
  }

  /** The experiments that a pool offers: with a cost for each level, each row at each of them. */
  offers(pool: Frame): Frame {
    const { fidelity } = this;
    const { cost } = this.options;
    if (!fidelity) return pool;
    const column = pool.find(fidelity.column);
    if (cost === undefined)
      return column === undefined ? pool : atLevels(pool, column, [fidelity.target as string]);
    if (column !== undefined || typeof cost === "string") return pool;
    return atLevels(pool, fidelity.column, Object.keys(cost));
  }

  /** Rows without a level of fidelity are at the one that is predicted. Only candidates have costs. */
  async read(frame: Frame, areCandidates = false): Promise<Experiments> {
    const { fidelity } = this;
    const encoded = await encodeForAll(this.outcomes, frame, this.policy);
    const [{ rows }] = encoded;
    const stated =
      fidelity && frame.find(fidelity.column) !== undefined ? readLevels(fidelity, frame) : [];
    const levels: CheapLevel[] =
      stated.length > 0
        ? rows.map((row) => (stated[row] === fidelity?.target ? undefined : stated[row]))
        : new Array(rows.length).fill(undefined);
    const costs = areCandidates ? this.#costs(frame, stated) : undefined;
    return {
      rows,
      sites: new Sites(
        encoded.map(({ points }) => points),
        levels,
        costs && Float64Array.from(rows, (row) => costs[row]),
      ),
      experiment: (site) => ({
        identities: encoded.map(({ identify }) => identify(site)),
        level: levels[site],
      }),
      missing: encoded.reduce((worst, own) =>
        own.missing.droppedRows > worst.missing.droppedRows ? own : worst,
      ).missing,
      warnings: [...new Set(encoded.flatMap(({ warnings }) => warnings))],
    };
  }

  #costs(frame: Frame, levels: readonly string[]): ArrayLike<number> | undefined {
    const { cost } = this.options;
    if (cost === undefined) return undefined;
    if (typeof cost === "string")
      return readNumbers(frame, cost).map((own, row) => {
        if (own > 0) return own;
        throw frame.cellError(
          cost,
          row,
          "invalid-cost",
          "a cost must be above 0. Correct the cell.",
        );
      });
    return range(frame.rowCount).map((row) => {
      const level = levels[row] ?? this.fidelity?.target;
      if (Object.hasOwn(cost, level)) return cost[level];
      throw refusal(`The level ${quote(level)} of ${frame.place(row)} has no cost. Give it one.`);
    });
  }
}

function atLevels(pool: Frame, column: string, levels: readonly string[]): Frame {
  const rows = range(pool.rowCount);
  return pool
    .subset(levels.flatMap(() => rows))
    .withColumns({ [column]: levels.flatMap((level) => rows.map(() => level)) });
}

function checkLevels(costs: Readonly<Record<string, number>>, fidelity?: Fidelity): void {
  if (!fidelity)
    throw refusal(
      "Costs by level need a model with levels of fidelity. For a cost of each candidate, name its column.",
    );
  const { levels = [], target = "" } = fidelity;
  if (!Object.hasOwn(costs, target) || Object.keys(costs).some((level) => !levels.includes(level)))
    throw refusal(
      `Give costs for levels among ${levels.map(quote).join(", ")}, and one for ${quote(target)}.`,
    );
}
