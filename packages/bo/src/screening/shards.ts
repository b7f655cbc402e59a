// A search for suggestions on several machines. Each shard makes one pass over its rows. Merging their
// shortlists either settles the batch, or tells the shards what has been found so that they make the next pass.
import {
  checkShard,
  digestOf,
  formatCsv,
  orderShards,
  type Shard,
  shardError,
  type TableLike,
  TableStream,
} from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { refusal } from "../problem/goals.ts";
import { type Suggestion, type SuggestOptions, suggestWith } from "../suggest.ts";
import { combine, type Findings, Unfinished } from "./passes.ts";

type Models = FittedModel | readonly FittedModel[];

/** What the earlier rounds have found. It survives JSON, as a shard's result does. */
export interface SuggestionRound {
  readonly job: string;
  /** For each of them, in a JSON that keeps infinities. */
  readonly known: readonly string[];
}

export interface SuggestionShard {
  readonly shard: Shard;
  readonly job: string;
  /** From 1. */
  readonly round: number;
  readonly count: number;
  readonly findings: string;
  /** What messages call it. */
  readonly name?: string;
}

export type MergedSuggestion =
  | { readonly suggestion: Suggestion; readonly next?: undefined }
  | { readonly suggestion?: undefined; readonly next: SuggestionRound };

/** One shard's part of `suggest`, in the first round or in the one that a merge has asked for. */
export async function suggestShard(
  models: Models,
  {
    shard,
    round,
    ...options
  }: SuggestOptions & { readonly shard: Shard; readonly round?: SuggestionRound },
): Promise<SuggestionShard> {
  checkShard(shard);
  const { job, known } = await resume(models, options, round);
  const outcome = await suggestWith(models, options, {
    sharding: { known: known.map(parse), shard },
  }).catch(unfinished);
  if (!(outcome instanceof Unfinished) || !outcome.part)
    throw shardError("These rounds have settled the batch already. Merge the last one's shards.");
  const { findings, count } = outcome.part;
  return { shard, job, round: known.length + 1, count, findings: stringify(findings) };
}

/** What `suggest` would give, if the shards of a round settle that; or else what the next round needs. */
export async function mergeSuggestions(
  models: Models,
  {
    shards,
    round,
    ...options
  }: SuggestOptions & {
    readonly shards: readonly SuggestionShard[];
    readonly round?: SuggestionRound;
  },
): Promise<MergedSuggestion> {
  const ordered = orderShards(
    shards.map((own, place) => ({
      ...own,
      name: own.name ?? `Result ${place + 1}`,
      job: `${own.job} ${own.round}`,
    })),
  );
  const { job, known } = await resume(models, options, round);
  const [first] = ordered;
  if (shards[0].job !== job) throw mismatch(first.name);
  if (first.round !== known.length + 1)
    throw shardError(
      `${first.name} is of round ${first.round}, but this merge is of round ${known.length + 1}. Give it the round that the shards were given.`,
    );
  const findings = ordered
    .map((own) => parse(own.findings))
    .reduce((all, more) => combine(all, more, first.count));
  const outcome = await suggestWith(models, options, {
    sharding: { known: [...known.map(parse), findings] },
  }).catch(unfinished);
  return outcome instanceof Unfinished
    ? { next: { job, known: [...known, stringify(findings)] } }
    : { suggestion: outcome };
}

const TABLES = new Set(["pending", "failed", "centers", "existing"]);

async function resume(
  models: Models,
  options: SuggestOptions,
  round?: SuggestionRound,
): Promise<SuggestionRound> {
  const { candidates, signal, onProgress: _, screen: __, ...rest } = options;
  if (!candidates) throw refusal("Only a pool can be cut into shards. Give candidates.");
  const sorted = Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const job = await digestOf([
    JSON.stringify([models].flat()),
    JSON.stringify(
      Object.fromEntries(sorted),
      function (this: Record<string, unknown>, key, value) {
        return TABLES.has(key) && typeof value === "object"
          ? formatCsv(this[key] as TableLike)
          : value;
      },
    ),
    await TableStream.from(candidates).digest({ signal }),
  ]);
  if (round && round.job !== job) throw mismatch("The round");
  return { job, known: round?.known ?? [] };
}

const mismatch = (name: string): Error =>
  shardError(
    `${name} was made with another pool, model or options. Use the same for all shards and merges, or start again.`,
  );

function unfinished(error: unknown): Unfinished {
  if (error instanceof Unfinished) return error;
  throw error;
}

/** JSON allows 1e999, which is read as infinity, but never writes it. */
const stringify = (findings: Findings): string =>
  JSON.stringify(findings, (_, value) =>
    value === Infinity || value === -Infinity
      ? `\0${Math.sign(value)}e999`
      : typeof value === "bigint"
        ? String(value)
        : value,
  ).replace(/"\\u0000(-?1e999)"/g, "$1");

const parse = (text: string): Findings => JSON.parse(text);
