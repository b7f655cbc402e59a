import {
  distinctWarnings,
  Frame,
  type InvalidRow,
  invalidRowsError,
  type TableLike,
} from "@matgpr/data";
import { featurize as featurizeTable } from "@matgpr/fingerprints";
import { range } from "@matgpr/linalg";
import type { CommonFlags, MaterialFlags, ShardFlags } from "../flags/shared.ts";
import { passingThrough } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportInvalid, reportWarnings } from "../notes.ts";
import { materialFeaturizers } from "../options/materials.ts";
import { checkChunkedOutput, emitChunks } from "../output.ts";
import { chunksOf, openData } from "../pool-input.ts";
import { headerFor } from "../shard-file.ts";
import { usageError } from "../usage.ts";

/** Rows are featurized and written in chunks of about this many cells, so memory does not grow with their number. */
const CHUNK_CELLS = 8_000_000;
const MOST_ROWS = 2 ** 14;
/** What the columns hold is learned from so many rows, the same for every shard. */
const HEAD_ROWS = 100_000;

export async function featurize(
  path: string,
  flags: CommonFlags & MaterialFlags & ShardFlags,
): Promise<void> {
  await prepare(flags, [path]);
  if (!flags.shard) checkChunkedOutput("featurize", flags.out);
  const inputs = [
    ...(flags.element ?? []),
    ...(flags.share ?? []).map((text) => text.slice(text.lastIndexOf("=") + 1)),
  ];
  const data = await openData(path, flags, passingThrough(inputs));
  const frame = await data.head(HEAD_ROWS);
  const encoders = materialFeaturizers(frame, flags, frame.names).map((featurizer) =>
    featurizer.fit(frame),
  );
  if (encoders.length === 0)
    throw usageError(
      "Name a column of materials in --formula, --structure, --smiles or --polymer.",
    );
  const width = encoders.flatMap((encoder) => encoder.features()).length;
  const height = Math.min(MOST_ROWS, Math.ceil(CHUNK_CELLS / width));
  const shard = await headerFor("featurize", flags, data);
  const invalid: InvalidRow[] = [];
  let remarks: string[] = [];

  await withProgress(async (control) => {
    async function* tables(): AsyncGenerator<TableLike> {
      for await (const [rows, step] of chunksOf(data, "featurize", {
        rows: height,
        shard: flags.shard,
        ...control,
      })) {
        const { table, failed, warnings } = await featurizeTable(rows, encoders, {
          errors: "coerce",
          ...step,
        });
        remarks = distinctWarnings([...remarks, ...warnings]);
        for (const row of failed) invalid.push(row);
        // After a failure, go on only to list the others.
        if (invalid.length > 0 && !flags.skipInvalid) continue;
        const skipped = new Set(failed.map(({ index }) => index));
        const kept = range(rows.rowCount).filter((row) => !skipped.has(rows.position(row)));
        yield skipped.size > 0 ? Frame.from(table).subset(kept) : table;
      }
      if (invalid.length > 0 && !flags.skipInvalid)
        throw invalidRowsError(invalid, "Correct or remove them, or set --skip-invalid.");
    }
    await emitChunks(tables(), flags.out, shard);
  });
  reportInvalid(invalid, "Left out");
  reportWarnings(remarks);
}
