// npm run bench [-- PATTERN]: times matgpr beside its peers and prints a Markdown table.
import { cpus } from "node:os";
import { average, getThreads, standardDeviation } from "@matgpr/linalg";
import type { Case, Comparison, Result } from "./case.ts";
import { algebraCases } from "./cases/algebra.ts";
import { commandCases } from "./cases/command.ts";
import { compositionCases } from "./cases/composition.ts";
import { crystalCases } from "./cases/crystal.ts";
import { engineCases } from "./cases/engine.ts";
import { explainCases } from "./cases/explain.ts";
import { largeCases } from "./cases/large.ts";
import { moleculeCases } from "./cases/molecule.ts";
import { physicsCases } from "./cases/physics.ts";
import { readingCases } from "./cases/reading.ts";
import { screeningCases } from "./cases/screening.ts";
import { sourceCases } from "./cases/sources.ts";
import { spaceCases } from "./cases/space.ts";
import { suggestCases } from "./cases/suggest.ts";
import { tanimotoCase } from "./cases/tanimoto.ts";
import { printScreening } from "./cases/tfjs.ts";
import { validationCases } from "./cases/validation.ts";
import { printMemory } from "./memory.ts";

const RMSE_ALLOWANCE = 1.02;
const BOUND_ALLOWANCE = 1.15;

const standardError = (values: readonly number[]): number =>
  standardDeviation(values, 1) / Math.sqrt(values.length);

function describe({ seconds, rmse, nlpd, regrets }: Omit<Result, "name">): string {
  const [amount, unit] = seconds < 1 ? [1000 * seconds, "ms"] : [seconds, "s"];
  const regret =
    regrets && ` (regret ${average(regrets).toFixed(3)} ± ${standardError(regrets).toFixed(3)})`;
  return `${Number(amount.toPrecision(3))} ${unit}${rmse === undefined ? (regret ?? "") : ` (RMSE ${rmse.toFixed(3)}${nlpd === undefined ? "" : `, NLPD ${nlpd.toFixed(3)}`})`}`;
}

function row({ name, goal }: Case, { ours, peers, bound }: Comparison): string {
  const ranked = peers.toSorted((a, b) => a.seconds - b.seconds);
  const ratio = ranked[0].seconds / ours.seconds;
  const fastEnough = ratio >= goal || ours.seconds <= BOUND_ALLOWANCE * (bound ?? 0);
  // Regrets are equal while the excess over the same starts is within one standard error.
  const excess = ours.regrets?.map((own, start) => own - (ranked[0].regrets?.[start] ?? 0));
  const accurate = excess
    ? average(excess) <= standardError(excess)
    : (ours.rmse ?? 0) <= RMSE_ALLOWANCE * (ranked[0].rmse ?? 0);
  const cells = [
    name,
    describe(ours) + (bound === undefined ? "" : `; bound ${describe({ seconds: bound })}`),
    ranked.map((peer) => `${peer.name} ${describe(peer)}`).join("; "),
    `${ratio.toFixed(1)}×`,
    `${goal}×${fastEnough ? "" : ", **missed**"}${accurate ? "" : ", **less accurate**"}`,
  ];
  return `| ${cells.join(" | ")} |`;
}

const pattern = new RegExp(process.argv[2] ?? "", "i");
console.log(`${cpus()[0].model}, ${getThreads()} threads, Node ${process.versions.node}\n`);
if (pattern.test("memory")) await printMemory();
if (pattern.test("TensorFlow.js")) await printScreening();
console.log(
  "| Job | matgpr | Peers, fastest first | Ratio | Goal |\n| --- | --- | --- | --- | --- |",
);
// Commands come first, because starting a process takes longer once this one has grown.
for (const benchmark of [
  commandCases,
  screeningCases,
  algebraCases,
  engineCases,
  physicsCases,
  suggestCases,
  spaceCases,
  sourceCases,
  explainCases,
  compositionCases,
  crystalCases,
  moleculeCases,
  tanimotoCase,
  readingCases,
  validationCases,
  largeCases,
].flat()) {
  if (pattern.test(benchmark.name)) console.log(row(benchmark, await benchmark.run()));
}
