import {
  distinctWarnings,
  type EncodedRows,
  type Frame,
  mergeReports,
  type Preprocessor,
  type RowPolicy,
} from "@matgpr/data";
import { type Control, forStep } from "@matgpr/linalg";
import { assemble, type WeightedMoments } from "../engine/distribution.ts";
import type { Posterior } from "../engine/posterior.ts";
import { Prediction } from "./prediction.ts";

/** A table is predicted in chunks of this many features, so that a pool of fingerprints need not fit in memory. */
const CHUNK_CELLS = 2 ** 23;

export async function predictInChunks(
  {
    preprocessor,
    posterior,
  }: { readonly preprocessor: Preprocessor; readonly posterior: Posterior },
  frame: Frame,
  level: number,
  options: RowPolicy & Control,
): Promise<Prediction> {
  const height = Math.ceil(CHUNK_CELLS / preprocessor.features.length);
  const chunks = Math.max(1, Math.ceil(frame.rowCount / height));
  const pieces: (Omit<EncodedRows, "points" | "identify"> & { components: WeightedMoments[] })[] =
    [];
  for (let chunk = 0; chunk < chunks; chunk++) {
    const first = chunk * height;
    const step =
      chunks > 1 ? { ...options, ...forStep(options, "predict", chunk, chunks) } : options;
    const { points, rows, missing, warnings } = await preprocessor.encode(
      chunks > 1 ? frame.slice(first, first + height) : frame,
      step,
    );
    const components = await posterior.moments(
      points,
      chunks > 1 ? { signal: options.signal } : options,
    );
    pieces.push({
      rows: first > 0 ? rows.map((row) => first + row) : rows,
      components,
      missing,
      warnings,
    });
  }
  const [{ rows, components }] = pieces;
  return new Prediction(
    rows.length === frame.rowCount ? components : assemble(pieces, frame.rowCount),
    level,
    pieces.map(({ missing }) => missing).reduce(mergeReports),
    distinctWarnings(pieces.flatMap(({ warnings }) => warnings)),
  );
}
