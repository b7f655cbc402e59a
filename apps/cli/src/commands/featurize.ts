import {
  distinctWarnings,
  Frame,
  type InvalidRow,
  invalidRowsError,
  type TableLike,
} from "@matgpr/data";
import { featurize as featurizeTable } from "@matgpr/fingerprints";
import { forStep, range } from "@matgpr/linalg";
import type { CommonFlags, MaterialFlags } from "../flags.ts";
import { passingThrough, readData, usageError } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { materialFeaturizers } from "../materials.ts";
import { reportInvalid, reportWarnings } from "../notes.ts";
import { checkChunkedOutput, emitChunks } from "../output.ts";

/** Rows are featurized and written in chunks of about this many cells, so memory does not grow with their number. */
const CHUNK_CELLS = 8_000_000;

export async function featurize(path: string, flags: CommonFlags & MaterialFlags): Promise<void> {
  await prepare(flags, [path]);
  checkChunkedOutput("featurize", flags.out);
  const inputs = [
    ...(flags.element ?? []),
    ...(flags.share ?? []).map((text) => text.slice(text.lastIndexOf("=") + 1)),
  ];
  const frame = await readData(path, flags, passingThrough(inputs));
  const encoders = materialFeaturizers(frame, flags, frame.names).map((featurizer) =>
    featurizer.fit(frame),
  );
  if (encoders.length === 0)
    throw usageError(
      "Name a column of materials in --formula, --structure, --smiles or --polymer.",
    );
  const height = Math.ceil(CHUNK_CELLS / encoders.flatMap((encoder) => encoder.features()).length);
  const chunks = Math.max(1, Math.ceil(frame.rowCount / height));
  const invalid: InvalidRow[] = [];
  const remarks: string[] = [];

  await withProgress(async (control) => {
    async function* tables(): AsyncGenerator<TableLike> {
      for (let chunk = 0; chunk < chunks; chunk++) {
        const rows = frame.slice(chunk * height, (chunk + 1) * height);
        const { table, failed, warnings } = await featurizeTable(rows, encoders, {
          errors: "coerce",
          ...forStep(control, "featurize", chunk, chunks),
        });
        remarks.push(...warnings);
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
    await emitChunks(tables(), flags.out);
  });
  reportInvalid(invalid, "Left out");
  reportWarnings(distinctWarnings(remarks));
}
