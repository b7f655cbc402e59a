// Run first, and in this order, because the core's peak only ever rises.
import { gp, memoryUsage } from "matgpr";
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

export async function printMemory(): Promise<void> {
  console.log("| Memory, default model | Measured |\n| --- | --- |");
  console.log(`| Whole process, fits of 60 to 99 rows | ${await manyFits()} |`);
  console.log(`| Peak for 100,000 predictions, n=500 | ${await prediction()} |`);
  console.log(`| Peak for a fit, n=2,000 | ${await largeFit()} |\n`);
}
