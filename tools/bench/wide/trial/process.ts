// A process that performs the orders on its standard input, with the built package.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { Order, Timing } from "../job.ts";
import { perform } from "./perform.ts";
import { watchMemory } from "./resident.ts";

const timings: Timing[] = [];
for (const order of (await json(process.stdin)) as Order[]) {
  const read = (file: string): Promise<Uint8Array> => readFile(join(order.folder, file));
  timings.push(await perform({ order, read }, watchMemory));
}
console.log(JSON.stringify(timings));
