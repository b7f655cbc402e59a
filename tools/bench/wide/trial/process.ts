// A process that performs the order on its standard input, with the built package.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { Order } from "../job.ts";
import { perform } from "./perform.ts";
import { watchMemory } from "./resident.ts";

const order = (await json(process.stdin)) as Order;
const read = (file: string): Promise<Uint8Array> => readFile(join(order.folder, file));
console.log(JSON.stringify(await perform({ order, read }, watchMemory)));
