import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import {
  suggest as choose,
  mergeSuggestions,
  type SuggestionRound,
  type SuggestionShard,
  suggestShard,
} from "@matgpr/bo";
import { readBytes, shardError } from "@matgpr/data";
import { withProgress } from "../job.ts";
import { checkTableOutput, emit, emitPieces } from "../output.ts";
import { asShard, decidingFlags, type ShardFile } from "../shard-file.ts";
import { note } from "../terminal.ts";
import { usageError } from "../usage.ts";
import type { MergeFlags } from "./merge.ts";
import { emitSuggestion, jobOf, type SuggestFlags } from "./suggest-job.ts";

/** The exit status of a merge after which the shards must run again. */
const ANOTHER_ROUND = 3;

export async function suggest(path: string | undefined, flags: SuggestFlags): Promise<void> {
  const { shard, out } = flags;
  if (!shard && flags.round !== undefined) throw usageError("--round needs --shard.");
  if (shard && flags.candidates === undefined)
    throw usageError("Only a pool can be cut into shards. Give --candidates.");
  if (!shard) checkTableOutput(flags);
  const job = await jobOf(path, flags);
  const { models, options } = job;
  if (!shard)
    return emitSuggestion(
      await withProgress((control) => choose(models, { ...options, ...control })),
      job,
      flags,
    );
  const round = await readRound(flags.round);
  const result = await withProgress((control) =>
    suggestShard(models, { ...options, ...control, shard, round }),
  );
  const header = {
    command: "suggest",
    shard,
    job: `${result.job} ${result.round}`,
    data: path,
    flags: decidingFlags(flags),
  } as const;
  await emitPieces(asShard(header, [`${JSON.stringify(result)}\n`]), out);
}

/** The merge of a round's shards, which goes on with what the first was given. */
export async function finishSuggesting(
  files: readonly ShardFile[],
  own: MergeFlags,
): Promise<void> {
  const flags: SuggestFlags = { ...decidingFlags(files[0].flags ?? {}), ...own };
  const job = await jobOf(files[0].data, flags);
  const round = await readRound(own.round);
  const shards: SuggestionShard[] = [];
  for (const { name, body } of files)
    shards.push({ ...(await jsonIn<SuggestionShard>(body(), name)), name });
  const { suggestion, next } = await mergeSuggestions(job.models, {
    ...job.options,
    shards,
    round,
  });
  if (suggestion) return emitSuggestion(suggestion, job, flags);
  if (own.round === undefined)
    throw usageError(
      "This batch needs another round. Merge again with --round FILE, and give the shards that too.",
    );
  await emit(JSON.stringify(next), own.round);
  note(
    `This batch needs another round. Run the shards again with --round ${own.round}, then merge again.`,
  );
  process.exitCode = ANOTHER_ROUND;
}

/** Before the first merge there is no such file. */
const readRound = async (path?: string): Promise<SuggestionRound | undefined> =>
  path !== undefined && existsSync(path) ? jsonIn([await readBytes(path)], path) : undefined;

const jsonIn = <Value>(
  bytes: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  name: string,
): Promise<Value> =>
  json(Readable.from(bytes)).catch(() => {
    throw shardError(`${name} is damaged. Remove it, and run the shards again.`);
  }) as Promise<Value>;
