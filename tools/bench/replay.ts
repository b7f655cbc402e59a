// npm run bench -- replay: closed-loop campaigns beside BoTorch's, 20 of each from the same five random starts.
import { average, formatNumber, type Replay } from "matgpr";
import { botorchOn } from "./replay-peer.ts";
import { experimentsNeeded, WITH_PHYSICS, WITHOUT_PHYSICS } from "./replay-physics.ts";
import { openStudy, REPLAY_STUDIES, replayStudy } from "./replay-studies.ts";

const MEASURES = {
  top_found: "Share of the best 5% found",
  evaluations_to_half_top: "Experiments to half of them",
  final_regret: "Final regret",
};

/** For each measure: the strategies' means, and the first less the second with its paired standard error. */
function row(name: string, { byStrategy, differences }: Replay, strategies: string[]): string {
  const [means, gaps] = [byStrategy, differences].map(
    (table) => table.objects() as Record<string, never>[],
  );
  const cells = Object.keys(MEASURES).map((measure) => {
    const values = strategies.map(
      (strategy) =>
        means.find((own) => own.matgpr_strategy === strategy)?.[`matgpr_${measure}_mean`],
    );
    const [gap] = gaps.filter(
      (own) => own.matgpr_other_strategy === strategies[1] && own.matgpr_measure === measure,
    );
    const paired = [gap.matgpr_difference, gap.matgpr_standard_error].map((own) =>
      formatNumber(own, 2),
    );
    return `${values.map((value) => formatNumber(Number(value), 3)).join(" / ")} (${paired.join(" ± ")})`;
  });
  return `| ${name} | ${cells.join(" | ")} |`;
}

async function printPhysics(): Promise<void> {
  console.log(
    "| Consecutive reactions | Experiments to within 1 point of the best yield | To the best | Never, in 40 |",
  );
  console.log("| --- | --- | --- | --- |");
  for (const [name, model] of [
    ["With the rate law", WITH_PHYSICS],
    ["Without", WITHOUT_PHYSICS],
  ] as const) {
    const { toNear, toBest, misses } = await experimentsNeeded(model, 40);
    console.log(`| ${name} | ${average(toNear)} | ${average(toBest)} | ${misses} |`);
  }
}

export async function printReplays(): Promise<void> {
  await printPhysics();
  console.log(`\n| matgpr / BoTorch / random | ${Object.values(MEASURES).join(" | ")} |`);
  console.log("| --- | --- | --- | --- |");
  for (const given of REPLAY_STUDIES) {
    const study = await openStudy(given);
    const replay = await replayStudy(study, { BoTorch: await botorchOn(study) });
    console.log(row(`${study.name}, ${study.budget}`, replay, ["matgpr", "BoTorch", "random"]));
  }
}
