// One of several consecutive parts of a table, for one machine to work on.
import { listSome, MatgprError, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";

export interface Shard {
  /** From 1 to `count`. */
  readonly index: number;
  readonly count: number;
}

/** What a shard's result says of itself. */
export interface ShardLabel {
  /** What messages call it. */
  readonly name: string;
  readonly shard: Shard;
  /** A digest of all that decides the result. */
  readonly job: string;
}

const MOST_SHARDS = 100_000;
const whole = z.int().check(z.positive(), z.lte(MOST_SHARDS));
const schema = z
  .strictObject({ index: whole, count: whole })
  .check(z.refine(({ index, count }) => index <= count, "its index must not exceed its count"));

export const checkShard = (shard: unknown): Shard => validate(schema, shard, "The shard");

export const shardError = (message: string): MatgprError =>
  new MatgprError(message, { code: "bad-shard" });

/** The results of all the shards of one job, in order. A missing, repeated or mismatched one is an error. */
export function orderShards<Result extends ShardLabel>(results: readonly Result[]): Result[] {
  const [first] = results;
  if (!first) throw shardError("There are no shards to merge. Give the result of each.");
  const { count } = first.shard;
  const byIndex = new Map<number, Result>();
  for (const result of results) {
    const { name, shard, job } = result;
    if (shard.count !== count)
      throw shardError(
        `${name} is one of ${shard.count} shards, but ${first.name} is one of ${count}. Merge the shards of one run.`,
      );
    if (job !== first.job)
      throw shardError(
        `${name} and ${first.name} differ in their table, model, options or round. Merge the shards of one run.`,
      );
    const twin = byIndex.get(shard.index);
    if (twin)
      throw shardError(
        `Shard ${shard.index}/${count} is given twice, as ${twin.name} and ${name}. Give it once.`,
      );
    byIndex.set(shard.index, result);
  }
  const indices = range(count).map((place) => place + 1);
  const missing = indices.filter((index) => !byIndex.has(index)).map((own) => `${own}/${count}`);
  if (missing.length > 0)
    throw shardError(`These shards are missing: ${listSome(missing, 10)}. Run them, then merge.`);
  return indices.map((index) => byIndex.get(index) as Result);
}
