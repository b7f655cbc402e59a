// Each kind of strategy as one function, from what is known to what to measure next.
import { type Frame, toTable } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { MatgprError } from "@matgpr/linalg";
import { suggest } from "../suggest.ts";
import {
  type CheckedStrategy,
  hasScore,
  type ModelStrategy,
  type ScoreStrategy,
  type StrategyFunction,
} from "./options.ts";
import { type Entrant, meansOf, type ReplayPool, type Revealed } from "./pool.ts";
import type { Objective } from "./yardstick.ts";

export interface Turn {
  readonly known: readonly number[];
  /** The other designs, in the repeat's random order, so that ties owe nothing to how the table is sorted. */
  readonly left: readonly number[];
  readonly count: number;
  readonly revealed: Revealed;
  readonly repeat: number;
  readonly seed: number;
  readonly signal?: AbortSignal;
}

export interface Choice {
  readonly design: number;
  readonly score?: number;
}

export type Chooser = (turn: Turn) => Choice[] | Promise<Choice[]>;

export interface Way {
  readonly choose: Chooser;
  /** Its own, if it has one. */
  readonly batchSize?: number;
  /** Whether its picks are the same whatever is measured, so that one turn can make them all. */
  readonly isBlind?: boolean;
}

export function chooserFor(
  strategy: CheckedStrategy,
  pool: ReplayPool,
  objectives: readonly Objective[],
): Way {
  if (strategy === "random") return { choose: atRandom, isBlind: true };
  if (typeof strategy === "function") return { choose: byFunction(strategy, pool) };
  if (hasScore(strategy)) return { choose: byScore(strategy, pool), isBlind: true };
  const { batchSize, ...rest } = strategy;
  return { choose: byModel(rest, pool, objectives), batchSize };
}

const atRandom: Chooser = ({ left, count }) => left.slice(0, count).map((design) => ({ design }));

function byScore({ score, first }: ScoreStrategy, pool: ReplayPool): Chooser {
  const scores = meansOf(pool, score);
  if (scores.every(Number.isNaN))
    throw new MatgprError(`Column "${score}" has no score to rank by. Fill it in.`, {
      code: "missing-value",
      column: score,
    });
  const ranks = scores.map((own) =>
    Number.isNaN(own) ? Number.MAX_VALUE : first === "lowest" ? own : -own,
  );
  return ({ left, count }) =>
    left
      .toSorted((a, b) => ranks[a] - ranks[b])
      .slice(0, count)
      .map((design) => ({ design, score: scores[design] }));
}

const measuredIn = ({ revealed, known }: Turn, cheapRows: readonly number[] = []): Frame =>
  revealed.table.subset([...known.map((design) => revealed.rows[design]), ...cheapRows]);

const candidatesIn = ({ revealed, left }: Turn, { outcomes }: ReplayPool): Frame =>
  revealed.table.without(new Set(outcomes)).subset(left.map((design) => revealed.rows[design]));

function byModel(
  { model, ...options }: ModelStrategy,
  pool: ReplayPool,
  objectives: readonly Objective[],
): Chooser {
  const entrants = [model].flat().map((one) => pool.entrants.get(one) as Entrant);
  const goal = Object.fromEntries(objectives.map((one) => [one.column, one.goal]));
  return async (turn) => {
    const { left, count, seed, signal } = turn;
    const fitted: FittedModel[] = [];
    for (const entrant of entrants)
      fitted.push(await entrant.model.fit(measuredIn(turn, entrant.cheapRows), { signal }));
    const candidates = candidatesIn(turn, pool);
    const request = { ...options, candidates, goal, count, seed, signal };
    const { indices, recommendations } = await suggest(fitted, request);
    return indices.map((index, place) => ({
      design: left[index],
      score: recommendations.get("matgpr_acquisition", place),
    }));
  };
}

function byFunction(choose: StrategyFunction, pool: ReplayPool): Chooser {
  return async (turn) => {
    const { left, count, repeat } = turn;
    const [measured, candidates] = [toTable(measuredIn(turn)), toTable(candidatesIn(turn, pool))];
    const places = await choose({ measured, candidates, count, repeat });
    const designs = new Set<number | undefined>(Array.from(places ?? [], (place) => left[place]));
    if (designs.size === places?.length && designs.size <= count && !designs.has(undefined))
      return places.map((place) => ({ design: left[place] }));
    throw new MatgprError(
      `Its function gave ${JSON.stringify(places)}. Return a list of up to ${count} different places among the candidates, from 0 to ${left.length - 1}.`,
      { code: "invalid-option" },
    );
  };
}
