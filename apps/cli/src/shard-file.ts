// What a shard writes: a line of JSON that says which shard of which job it is, its result, and a last line that shows it whole.
import { dirname, resolve } from "node:path";
import {
  type ByteSource,
  digestOf,
  openSlices,
  type Shard,
  shardError,
  type TableStream,
} from "@matgpr/data";

export interface ShardHeader {
  readonly command: "featurize" | "predict" | "suggest";
  readonly shard: Shard;
  readonly job: string;
  /** The folder that paths in its cells are relative to. */
  readonly folder?: string;
  /** What `suggest` was given, for the merge to go on with. */
  readonly data?: string;
  readonly flags?: object;
}

export interface ShardFile extends ShardHeader {
  readonly name: string;
  body(): AsyncGenerator<Uint8Array>;
}

const FORMAT = "matgpr-shard-1";
const END = "# end of shard\n";
const SLICE_BYTES = 2 ** 20;

export async function* asShard(
  header: ShardHeader,
  body: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, ...header })}\n`;
  yield* body;
  yield END;
}

/** The flags that decide a result, rather than where and how it is worked out. */
export function decidingFlags(flags: object): object {
  const OTHERS = ["out", "shard", "round", "threads", "cache", "pretty", "ranked"];
  const entries = Object.entries(flags).filter(([name]) => !OTHERS.includes(name));
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** For a command that writes a row for each row of a table. Undefined without --shard. */
export async function headerFor(
  command: ShardHeader["command"],
  flags: { readonly shard?: Shard },
  table: TableStream,
  model: unknown = null,
): Promise<ShardHeader | undefined> {
  const { shard } = flags;
  if (!shard) return undefined;
  const given = JSON.stringify([command, decidingFlags(flags), model]);
  return { command, shard, job: await digestOf([given, await table.digest()]) };
}

export const folderOf = (out?: string): string => (out === undefined ? "" : dirname(resolve(out)));

export async function openShard(name: string): Promise<ShardFile> {
  const file = await openSlices(name);
  const head = file && Buffer.from(await file.slice(0, SLICE_BYTES));
  const start = (head?.indexOf("\n") ?? -1) + 1;
  if (!file || !head?.toString("utf8", 0, 100).startsWith(`{"format":"${FORMAT}"`))
    throw shardError(`${name} is not the result of a shard. Give the files that --shard wrote.`);
  const end = Math.max(0, file.byteLength - END.length);
  const damaged = shardError(`${name} is cut short or damaged. Run that shard again.`);
  if (Buffer.from(await file.slice(end)).toString() !== END) throw damaged;
  try {
    return {
      ...JSON.parse(head.toString("utf8", 0, start)),
      name,
      body: () => between(file, start, end),
    };
  } catch {
    throw damaged;
  }
}

async function* between(file: ByteSource, start: number, end: number): AsyncGenerator<Uint8Array> {
  for (let at = start; at < end; at += SLICE_BYTES)
    yield new Uint8Array(await file.slice(at, Math.min(end, at + SLICE_BYTES)));
}
