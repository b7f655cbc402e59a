// The best rows of a grid that is never held in memory.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseCsv } from "@matgpr/data";
import { getThreads, range } from "@matgpr/linalg";
import {
  cartesianGrid,
  createJudge,
  type FittedModel,
  gp,
  type Kernel,
  matern,
  saveArtifact,
  TableStream,
} from "matgpr";
import { COMMAND } from "../../paths.ts";
import { type Case, type Result, time } from "../case.ts";
import { friedman } from "../friedman.ts";
import { timePeers } from "../python.ts";

const [ROWS, COLUMNS, LEVELS, COUNT] = [200, 7, 10, 10];
const MOST_MEGABYTES = 500;
const levels = range(LEVELS).map((level) => level / (LEVELS - 1));
const factors = range(COLUMNS).map((column) => [`feature_${column}`, levels] as const);

/** The whole command, from start to exit, which reports its own peak of memory. */
async function screen(
  fitted: FittedModel,
): Promise<{ seconds: number; megabytes: number; rows: number[] }> {
  const folder = mkdtempSync(join(tmpdir(), "matgpr-bench-"));
  const report =
    "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  const run = (words: string): string =>
    execFileSync(process.execPath, ["--import", report, COMMAND, ...words.split(" ")], {
      cwd: folder,
      encoding: "utf8",
      stdio: "pipe",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
  await saveArtifact(fitted, join(folder, "model.json"));
  run(
    `grid ${factors.map(([name]) => `--factor ${name}=0:1:${levels[1]}`).join(" ")} --out pool.grid`,
  );
  const began = performance.now();
  const lines = run(
    `suggest --model model.json --candidates pool.grid --maximize y --count ${COUNT} --batch top --threads ${getThreads()}`,
  )
    .trimEnd()
    .split("\n");
  const seconds = (performance.now() - began) / 1000;
  rmSync(folder, { recursive: true });
  const megabytes = Number(lines.pop()) / 1024;
  return {
    seconds,
    megabytes,
    rows: Array.from(parseCsv(lines.join("\n")).array("matgpr_candidate_index")),
  };
}

/** Every row's exact score, with no bound and no shortlist. */
async function exhaustively(fitted: FittedModel): Promise<number[]> {
  const judge = await createJudge(fitted, { goal: "maximize", allowRepeats: true });
  let best: { row: number; score: number }[] = [];
  for await (const chunk of TableStream.from(cartesianGrid(Object.fromEntries(factors))).chunks()) {
    const floor = best[COUNT - 1]?.score ?? -Infinity;
    (await judge.score(chunk)).forEach((score, row) => {
      if (score > floor) best.push({ row: chunk.position(row), score });
    });
    best = best.sort((a, b) => b.score - a.score).slice(0, COUNT);
  }
  return best.map(({ row }) => row);
}

let peers: Result[] | undefined;

function screeningCase(model: string, kernel: Kernel | undefined): Case {
  return {
    name: `Screening: best ${COUNT} of 10,000,000 grid rows, n=${ROWS}, d=${COLUMNS}, ${model}`,
    goal: 10,
    async run() {
      const sample = friedman(ROWS, COLUMNS, 1);
      const fitted = await gp({ target: "y", kernel }).fit(sample.x, sample.y);
      const { seconds, megabytes, rows } = await screen(fitted);
      if (megabytes > MOST_MEGABYTES) throw new Error(`Screening took ${megabytes} MB.`);
      const isChecked = kernel !== undefined;
      if (isChecked && rows.join() !== (await exhaustively(fitted)).join())
        throw new Error("Screening missed some of the best rows.");
      console.error(
        `${megabytes.toFixed(0)} MB at most${isChecked ? ", and the same rows as exhaustive scoring" : ""}`,
      );
      peers ??= timePeers(`${LEVELS} ${COUNT}`, { sample }, "screening.py");
      return { ours: { seconds }, peers };
    },
  };
}

const start = (...args: string[]): Promise<number> =>
  time(() => execFileSync(process.execPath, args));

export const screeningCases: Case[] = [
  {
    name: "matgpr --help",
    goal: 0.5,
    run: async () => ({
      ours: { seconds: await start(COMMAND, "--help") },
      peers: [{ name: "an empty Node process", seconds: await start("--eval", "") }],
    }),
  },
  screeningCase("the peer's kernel", matern({ nu: 2.5, ard: true })),
  screeningCase("the default model against the peer's one kernel", undefined),
];
