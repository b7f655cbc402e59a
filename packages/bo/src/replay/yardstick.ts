// How good some designs are, by outcomes that no strategy sees.
import { pick, range } from "@matgpr/linalg";
import { hypervolume } from "../hypervolume.ts";
import { paretoMask } from "../tables/objectives.ts";
import { utilities } from "../tables/utilities.ts";
import type { Direction } from "./options.ts";

export interface Objective {
  readonly column: string;
  readonly goal: Direction;
  /** By design. */
  readonly values: Float64Array;
}

export interface Yardstick {
  /** The best value among the first 1, 2, … of these designs. */
  trace(designs: readonly number[]): number[];
  /** The best value in the pool, and the designs that have it or, together, make it. */
  readonly optimum: number;
  readonly optima: ReadonlySet<number>;
  /** The designs that a campaign hopes to find. */
  readonly top: ReadonlySet<number>;
}

const TOP_SHARE = 0.05;

export const yardstickFor = (objectives: readonly Objective[]): Yardstick =>
  objectives.length === 1 ? byValue(objectives[0]) : byHypervolume(objectives);

const meritsOf = ({ goal, values }: Objective): Float64Array =>
  goal === "maximize" ? values : values.map((value) => -value);

function byValue(objective: Objective): Yardstick {
  const merits = meritsOf(objective);
  const ranked = range(merits.length).sort((a, b) => merits[b] - merits[a]);
  const asGoodAs = (other: number): Set<number> =>
    new Set(ranked.filter((design) => merits[design] >= merits[other]));
  return {
    trace(designs) {
      let [best] = designs;
      return designs.map((design) => {
        if (merits[design] > merits[best]) best = design;
        return objective.values[best];
      });
    },
    optimum: objective.values[ranked[0]],
    optima: asGoodAs(ranked[0]),
    top: asGoodAs(ranked[Math.ceil(TOP_SHARE * ranked.length) - 1]),
  };
}

/** The share of the pool's hypervolume, which is the same in any units. The top designs are the Pareto front. */
function byHypervolume(objectives: readonly Objective[]): Yardstick {
  const merits = objectives.map((objective) => utilities(meritsOf(objective)));
  const goal = Object.fromEntries(objectives.map((_, place) => [place, "maximize" as const]));
  // A tenth of the range beyond the worst value, as for suggestions.
  const referencePoint = objectives.map(() => -0.1);
  const volumeOf = (designs: readonly number[]): number =>
    hypervolume(Object.fromEntries(merits.map((own, place) => [place, pick(own, designs)])), {
      goal,
      referencePoint,
    });
  const front = paretoMask(merits).flatMap((isOnFront, design) => (isOnFront ? design : []));
  const whole = volumeOf(front);
  const isCovered = (design: number, by: readonly number[]): boolean =>
    by.some((other) => merits.every((own) => own[other] >= own[design]));
  return {
    trace(designs) {
      let [leaders, share]: [number[], number] = [[], 0];
      return designs.map((design) => {
        if (isCovered(design, leaders)) return share;
        leaders = [...leaders.filter((other) => !isCovered(other, [design])), design];
        // Sums in another order would leave a regret of 1e-16.
        share = front.every((own) => isCovered(own, leaders)) ? 1 : volumeOf(leaders) / whole;
        return share;
      });
    },
    optimum: 1,
    optima: new Set(front),
    top: new Set(front),
  };
}
