// Closed-loop campaigns beside BoTorch's, from the same five random starts.
import { average, standardDeviation } from "@matgpr/linalg";
import { formatNumber, type Replay } from "matgpr";
import { botorchOn } from "../replay-peer.ts";
import { experimentsNeeded, WITH_PHYSICS, WITHOUT_PHYSICS } from "../replay-physics.ts";
import {
  LANDSCAPE_STUDIES,
  type OpenStudy,
  openStudy,
  REPLAY_STUDIES,
  replayStudy,
} from "../replay-studies.ts";
import { geometricMean, printTable } from "./text.ts";

const STRATEGIES = ["matgpr", "BoTorch", "random"];
/** Long enough for most campaigns to arrive, so that the counts are seldom cut short. */
const BUDGETS: Readonly<Record<string, number>> = {
  "Crossed barrel": 150,
  "Silver nanoparticles": 60,
  "COF selectivity": 100,
  "Lipids, drug loading": 60,
  "Lipids, encapsulation": 60,
  "Lipids, diameter": 60,
};
const COUNTS = ["evaluations_to_half_top", "evaluations_to_optimum"];
const MEASURES = [...COUNTS, "final_regret"];

/** For each strategy, its value in each campaign. One that never arrives counts as the budget plus one. */
function valuesOf({ summary }: Replay, { budget }: OpenStudy, measure: string): number[][] {
  const runs = summary.objects() as Record<string, number | string | null>[];
  return STRATEGIES.map((strategy) =>
    runs
      .filter((run) => run.matgpr_strategy === strategy)
      .map((run) => Number(run[`matgpr_${measure}`] ?? Number.NaN))
      .map((own) => (Number.isNaN(own) ? budget + 1 : own)),
  );
}

/** The means, and the standard error of the paired difference between the first two. */
function describe(values: readonly number[][]): string {
  const gaps = values[0].map((own, repeat) => own - values[1][repeat]);
  const error = standardDeviation(gaps, 1) / Math.sqrt(gaps.length);
  return `${values.map((own) => formatNumber(average(own), 3)).join(" / ")} (± ${formatNumber(error, 2)})`;
}

async function printPhysics(): Promise<void> {
  const rows = [];
  for (const [name, model] of Object.entries({
    "With the rate law": WITH_PHYSICS,
    Without: WITHOUT_PHYSICS,
  })) {
    const { toNear, toBest, misses } = await experimentsNeeded(model, 40);
    rows.push([name, average(toNear), average(toBest), misses].map(String));
  }
  printTable(
    [
      "Consecutive reactions",
      "Experiments to within 1 point of the best yield",
      "To the best",
      "Never, in 40",
    ],
    rows,
  );
}

export async function printReplays(): Promise<void> {
  const rows: string[][] = [];
  const ratios: number[][] = COUNTS.map(() => []);
  for (const given of [...REPLAY_STUDIES, ...LANDSCAPE_STUDIES]) {
    const budget = BUDGETS[given.name];
    const study = await openStudy(budget ? { ...given, budget, repeats: 10 } : given);
    const replay = await replayStudy(study, { BoTorch: await botorchOn(study) });
    const all = MEASURES.map((measure) => valuesOf(replay, study, measure));
    rows.push([`${study.name}, ${study.budget}`, ...all.map(describe)]);
    if (REPLAY_STUDIES.includes(given) && Object.keys(study.goal).length === 1)
      ratios.forEach((own, count) => own.push(average(all[count][0]) / average(all[count][1])));
  }
  printTable(
    [
      STRATEGIES.join(" / "),
      "Experiments to half of the best 5%",
      "To the single best",
      "Final regret",
    ],
    [
      ...rows,
      [
        "Over BoTorch's, on the tables with one objective",
        ...ratios.map((own) => geometricMean(own).toFixed(2)),
        "",
      ],
    ],
  );
  await printPhysics();
}
