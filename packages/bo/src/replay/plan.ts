// How long each campaign is, and where it starts.
import { MatgprError } from "@matgpr/linalg";
import { refusal } from "../problem/goals.ts";
import type { ReplayOptions } from "./options.ts";
import type { ReplayPool } from "./pool.ts";

const MOST_EXPERIMENTS = 1_000_000;

interface Plan {
  readonly budget: number;
  startOf(order: readonly number[]): readonly number[];
  readonly notes: readonly string[];
}

export function planFor(
  { designs, entrants }: ReplayPool,
  options: ReplayOptions,
  campaigns: number,
): Plan {
  const size = designs.length;
  const { initial = entrants.size > 0 ? 5 : 0 } = options;
  const designOf = (row: number): number => {
    const design = designs.findIndex((rows) => rows.includes(row));
    if (design >= 0) return design;
    throw refusal(`Initial row ${row} is not in the pool. Give measured rows, counted from 0.`);
  };
  const fixed = typeof initial === "number" ? undefined : [...new Set(initial.map(designOf))];
  const starts = fixed?.length ?? (initial as number);
  const { budget: wanted = Math.max(starts + 1, Math.min(50, Math.ceil(size / 2))) } = options;
  if (entrants.size > 0 && starts < 2)
    throw refusal(`A model needs at least 2 initial experiments, not ${starts}. Give more.`);
  if (starts >= size)
    throw refusal(
      `${starts} initial experiments leave none of the ${size} designs to choose. Give fewer.`,
    );
  if (starts >= wanted)
    throw refusal(
      `The budget of ${wanted} includes the ${starts} initial experiments, which leaves none to choose. Raise it.`,
    );
  const budget = Math.min(wanted, size);
  if (campaigns * budget > MOST_EXPERIMENTS)
    throw new MatgprError(
      `${campaigns} campaigns of ${budget} experiments are more than a replay holds: ${MOST_EXPERIMENTS.toLocaleString("en")} in all. Lower the budget or the repeats.`,
      { code: "too-large" },
    );
  return {
    budget,
    startOf: (order) => fixed ?? order.slice(0, starts),
    notes: wanted > size ? [`The budget of ${wanted} was cut to the pool's ${size} designs.`] : [],
  };
}
