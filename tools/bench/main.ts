// npm run bench [-- PATTERN]: times matgpr beside its peers and prints a Markdown table.
import { average, standardDeviation } from "@matgpr/linalg";
import { type Case, type Comparison, formatTime, type Result, RMSE_ALLOWANCE } from "./case.ts";
import { algebraCases } from "./cases/algebra.ts";
import { commandCases } from "./cases/command.ts";
import { goalCases } from "./cases/goals.ts";
import { largeCases } from "./cases/large.ts";
import { physicsCases } from "./cases/physics.ts";
import { screeningCases } from "./cases/screening.ts";
import { sourceCases } from "./cases/sources.ts";
import { spaceCases } from "./cases/space.ts";
import { printScreening } from "./cases/tfjs.ts";
import { validationCases } from "./cases/validation.ts";
import { describeMachine } from "./machine.ts";
import { printMemory } from "./memory.ts";
import { closePeers } from "./wide/peers.ts";

const BOUND_ALLOWANCE = 1.15;

const standardError = (values: readonly number[]): number =>
  standardDeviation(values, 1) / Math.sqrt(values.length);

function describe({ seconds, stopped, rmse, nlpd, regrets }: Omit<Result, "name">): string {
  if (stopped) return `stopped after ${formatTime(seconds)}`;
  const regret =
    regrets && ` (regret ${average(regrets).toFixed(3)} ± ${standardError(regrets).toFixed(3)})`;
  return `${formatTime(seconds)}${rmse === undefined ? (regret ?? "") : ` (RMSE ${rmse.toFixed(3)}${nlpd === undefined ? "" : `, NLPD ${nlpd.toFixed(3)}`})`}`;
}

function row({ name, goal }: Case, { ours, peers, bound }: Comparison): string {
  const ranked = peers.toSorted((a, b) => a.seconds - b.seconds);
  const ratio = ranked[0].seconds / ours.seconds;
  const fastEnough = ratio >= goal || ours.seconds <= BOUND_ALLOWANCE * (bound ?? 0);
  // Regrets are equal while the excess over the same starts is within one standard error.
  const excess = ours.regrets?.map((own, start) => own - (ranked[0].regrets?.[start] ?? 0));
  const accurate = excess
    ? average(excess) <= standardError(excess)
    : (ours.rmse ?? 0) <= RMSE_ALLOWANCE * (ranked[0].rmse ?? Infinity) &&
      (ours.nlpd ?? -Infinity) <= (ranked[0].nlpd ?? Infinity) + Math.log(RMSE_ALLOWANCE);
  const cells = [
    name,
    describe(ours) + (bound === undefined ? "" : `; bound ${describe({ seconds: bound })}`),
    ranked.map((peer) => `${peer.name} ${describe(peer)}`).join("; "),
    `${ranked[0].stopped ? "over " : ""}${ratio.toFixed(ratio < 3 ? 2 : 1)}×`,
    `${goal}×${fastEnough ? "" : ", **missed**"}${accurate ? "" : ", **less accurate**"}`,
  ];
  return `| ${cells.join(" | ")} |`;
}

/** The other jobs go on. */
function fail(error: unknown): void {
  console.error(error);
  process.exitCode = 1;
}

const pattern = new RegExp(process.argv[2] ?? "", "i");
console.log(`${describeMachine()}\n`);
if (pattern.test("memory")) await printMemory().catch(fail);
if (pattern.test("TensorFlow.js")) await printScreening().catch(fail);
console.log(
  "| Job | matgpr | Peers, fastest first | Ratio | Goal |\n| --- | --- | --- | --- | --- |",
);
// Commands come first, because starting a process takes longer once this one has grown.
for (const benchmark of [
  commandCases,
  screeningCases,
  algebraCases,
  goalCases,
  physicsCases,
  spaceCases,
  sourceCases,
  validationCases,
  largeCases,
].flat()) {
  if (!pattern.test(benchmark.name)) continue;
  try {
    console.log(row(benchmark, await benchmark.run()));
  } catch (error) {
    console.log(`| ${benchmark.name} | **failed** | | | |`);
    fail(error);
  }
}
closePeers();
