import {
  distinctWarnings,
  type EncodedRows,
  type Frame,
  mergeReports,
  type RowPolicy,
  readNumbers,
} from "@matgpr/data";
import { setRole } from "@matgpr/kernels";
import { type Control, forStep, type Matrix, pick, range } from "@matgpr/linalg";
import { assemble, type WeightedMoments } from "../engine/distribution.ts";
import type { Posterior } from "../engine/posterior.ts";
import { byPart } from "../engine/process.ts";
import { givenOthers } from "./across-outputs.ts";
import type { Fit } from "./fit.ts";
import { refusalIn } from "./initialize.ts";
import { rowsIn, toLatent } from "./measurements.ts";
import { Prediction } from "./prediction.ts";

/** A table is predicted in chunks of this many features, so that a pool of fingerprints need not fit in memory. */
const CHUNK_CELLS = 2 ** 23;

/** Makes the points of a frame's rows those of one output, and refuses any that its mean or noise is not valid for. */
export function forOutput(
  { components }: Posterior,
  points: Matrix,
  output: number,
  frame: () => Frame,
): Matrix {
  setRole(points, "output", output);
  for (const { latent } of components) {
    const { mean, noise } = latent.process;
    const at = byPart(latent.process, latent.values);
    const objection = mean.check?.(points, at.mean) ?? noise.check?.(points, at.noise);
    if (objection) throw refusalIn(frame(), objection);
  }
  return points;
}

export async function predictInChunks(
  fit: Fit,
  frame: Frame,
  {
    output,
    level,
    useMeasured,
  }: { readonly output: number; readonly level: number; readonly useMeasured?: boolean },
  options: RowPolicy & Control,
): Promise<Prediction> {
  const { preprocessor, posterior, hurdle, tails } = fit;
  const height = Math.ceil(CHUNK_CELLS / preprocessor.features.length);
  const chunks = Math.max(1, Math.ceil(frame.rowCount / height));
  const pieces: (Omit<EncodedRows, "points" | "identify"> & { components: WeightedMoments[] })[] =
    [];
  for (let chunk = 0; chunk < chunks; chunk++) {
    const first = chunk * height;
    const some = chunks > 1 ? frame.slice(first, first + height) : frame;
    const step =
      chunks > 1 ? { ...options, ...forStep(options, "predict", chunk, chunks) } : options;
    const { points, rows, missing, warnings } = await preprocessor.encode(some, step);
    forOutput(posterior, points, output, () => rowsIn(some, rows));
    const components =
      useMeasured && !hurdle
        ? givenOthers(posterior, points, output, otherTargets(fit, rowsIn(some, rows), output))
        : await posterior.moments(
            points,
            chunks > 1 ? { signal: options.signal } : options,
            hurdle,
          );
    pieces.push({
      rows: first > 0 ? rows.map((row) => first + row) : rows,
      components,
      missing,
      warnings,
    });
  }
  const [{ rows, components }] = pieces;
  const prediction = new Prediction(
    rows.length === frame.rowCount ? components : assemble(pieces, frame.rowCount),
    { link: fit.outputs[output].link, tails },
    level,
    pieces.map(({ missing }) => missing).reduce(mergeReports),
    distinctWarnings(pieces.flatMap(({ warnings }) => warnings)),
  );
  for (const piece of pieces) checkFinite(prediction, piece.rows, frame);
  return prediction;
}

function checkFinite(
  { mean, std, lower, upper }: Prediction,
  rows: readonly number[],
  frame: Frame,
): void {
  const point = rows.find(
    (row) => !Number.isFinite(mean[row] + std[row] + lower[row] + upper[row]),
  );
  if (point === undefined) return;
  const problem =
    "the prediction is too large for a number. Check the row's values and units; if they are right, fit the model again.";
  throw refusalIn(frame, { point, code: "not-finite", problem });
}

/** The latent values that a frame holds for the other targets at an output's level, by output. */
function otherTargets({ outputs }: Fit, frame: Frame, output: number): Map<number, Float64Array> {
  const others = new Map<number, Float64Array>();
  outputs.forEach((other, index) => {
    if (
      index === output ||
      other.level !== outputs[output].level ||
      frame.find(other.target) === undefined
    )
      return;
    const all = readNumbers(frame, other.target).slice();
    const rows = range(all.length).filter((row) => !Number.isNaN(all[row]));
    toLatent({ ...other, rows, values: pick(all, rows) }, frame, other.link).forEach(
      (latent, place) => (all[rows[place]] = latent),
    );
    others.set(index, all);
  });
  return others;
}
