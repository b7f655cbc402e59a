import { orderShards } from "@matgpr/data";
import { prepare } from "../job.ts";
import { checkChunkedOutput, emitPieces, isTsvPath } from "../output.ts";
import { folderOf, openShard, type ShardFile } from "../shard-file.ts";
import { usageError } from "../usage.ts";

export interface MergeFlags {
  readonly out?: string;
  readonly round?: string;
  readonly threads?: number;
}

export async function merge(paths: readonly string[], flags: MergeFlags): Promise<void> {
  const { out } = flags;
  checkChunkedOutput("merge", out);
  await prepare(flags, paths);
  const given: ShardFile[] = [];
  for (const path of paths) given.push(await openShard(path));
  const shards = orderShards(given);
  if (shards[0].command === "suggest")
    return (await import("./suggest.ts")).finishSuggesting(shards, flags);
  const moved = shards.find(({ folder }) => folder !== undefined && folder !== folderOf(out));
  if (moved)
    throw usageError(
      `The paths of structures in ${moved.name} were written for another folder. Give the shards and the merge an --out in one folder.`,
    );
  async function* bodies(): AsyncGenerator<Uint8Array> {
    for (const { body } of shards) yield* isTsvPath(out) ? withTabs(body()) : body();
  }
  await emitPieces(bodies(), out);
}

const [QUOTE, COMMA, TAB] = Buffer.from('",\t');

/** The same cells are quoted in CSV as in TSV, so only the separators differ. */
async function* withTabs(csv: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let isQuoted = false;
  for await (const bytes of csv)
    yield bytes.map((byte) => {
      if (byte === QUOTE) isQuoted = !isQuoted;
      return byte === COMMA && !isQuoted ? TAB : byte;
    });
}
