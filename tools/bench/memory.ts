// Run first, and in this order, because the core's peak only ever rises.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryUsage, range } from "@matgpr/linalg";
import { formatCsv, gp } from "matgpr";
import { COMMAND } from "../paths.ts";
import { friedman } from "./friedman.ts";

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;

async function manyFits(): Promise<string> {
  async function residentAfter(fits: number): Promise<number> {
    for (let round = 0; round < fits; round++) {
      const { x, y } = friedman(60 + (round % 40), 8, round);
      await gp().fit(x, y);
    }
    globalThis.gc?.();
    return process.memoryUsage.rss();
  }
  const before = await residentAfter(1000);
  return `${megabytes(before)} after 1,000 fits, ${megabytes(await residentAfter(1000))} after 2,000`;
}

async function prediction(): Promise<string> {
  const { x, y } = friedman(500, 13, 1);
  await (await gp().fit(x, y)).predict(friedman(100_000, 13, 2).x);
  return `${megabytes(memoryUsage().peak)} in the core; pool × n would be ${megabytes(8 * 500 * 100_000)}`;
}

async function largeFit(): Promise<string> {
  const { x, y } = friedman(2000, 20, 1);
  await gp().fit(x, y);
  return `${(memoryUsage().peak / (8 * x.rows ** 2)).toFixed(1)} n×n matrices in the core, and 1 in the fitted model`;
}

/** The peak of a whole `matgpr featurize` process, which reports it as it exits. */
function featurizing(count: number): string {
  const folder = mkdtempSync(join(tmpdir(), "matgpr-bench-"));
  const groups = ["C", "N", "O", "S", "C(F)", "C(=O)", "c1ccc(cc1)"];
  const smiles = range(count).map(
    (index) => `C${[...index.toString(7)].map((digit) => groups[Number(digit)]).join("")}C`,
  );
  writeFileSync(join(folder, "pool.csv"), formatCsv({ smiles }));
  const report =
    "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  const args = ["--import", report, COMMAND, "featurize", "pool.csv", "--out", "features.csv"];
  const kilobytes = Number(
    execFileSync(process.execPath, args, {
      cwd: folder,
      encoding: "utf8",
      stdio: "pipe",
      env: { ...process.env, FORCE_COLOR: "0" },
    }),
  );
  rmSync(folder, { recursive: true });
  return `${megabytes(1024 * kilobytes)} for ${count.toLocaleString("en")}`;
}

export async function printMemory(): Promise<void> {
  console.log("| Memory | Measured |\n| --- | --- |");
  console.log(
    `| Peak of \`matgpr featurize\`, distinct molecules | ${[25_000, 100_000].map(featurizing).join(", ")} |`,
  );
  console.log(`| Whole process, fits of 60 to 99 rows | ${await manyFits()} |`);
  console.log(`| Peak for 100,000 predictions, n=500 | ${await prediction()} |`);
  console.log(`| Peak for a fit, n=2,000 | ${await largeFit()} |\n`);
}
