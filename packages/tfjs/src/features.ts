import {
  columnsOf,
  type Encoder,
  type Encoding,
  encodeAll,
  type Failure,
  type Featurizer,
  type Frame,
  toText,
} from "@matgpr/data";
import {
  type Control,
  checkpoint,
  forStep,
  MatgprError,
  Matrix,
  range,
  validate,
} from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import * as z from "zod/mini";
import { featurizersOf, functionFields, type TensorFunction } from "./definition.ts";
import type { AnyFeaturizer } from "./foreign.ts";
import { describe, download, shapeError, upload } from "./tensors.ts";

export interface TensorFeatures extends AnyFeaturizer {
  readonly name: string;
  /** This extractor as a saved model holds it. */
  restore(json: unknown, nested: (json: unknown) => AnyFeaturizer): AnyFeaturizer;
}

const BATCH = 4096;
/** Backends round differently, but other weights change far more than this share of the features. */
const WITNESS_TOLERANCE = 1e-2;

const savedSchema = z.object({
  inputs: z.array(z.unknown()),
  witness: z.optional(z.array(z.number())),
});

/** Features that a TensorFlow.js function computes, as a [rows, features] tensor. A fit leaves its weights alone. */
export function tensorFeatures(options: TensorFunction): TensorFeatures {
  const definition = validate(z.strictObject(functionFields), options, "The tensor features");
  return unfitted(definition, featurizersOf(definition));
}

function unfitted(definition: TensorFunction, inputs: readonly Featurizer[]): TensorFeatures {
  return Object.freeze({
    kind: "tensor",
    name: definition.name,
    inputs,
    reads: () => columnsOf(inputs),
    fit: (frame: Frame) =>
      fitted(
        definition,
        inputs.map((input) => input.fit(frame)),
      ),
    restore(json: unknown, nested: (json: unknown) => Featurizer): Featurizer {
      const { inputs: saved, witness } = validate(savedSchema, json, "The tensor features");
      const own = saved.map(nested);
      return witness ? fitted(definition, own as Encoder[], witness) : unfitted(definition, own);
    },
  });
}

/** `witness` holds the features of a made-up row, from the first use on. They tell whether the function is still the same. */
function fitted(
  definition: TensorFunction,
  inputs: readonly Encoder[],
  witness: number[] = [],
): Encoder {
  const madeUp = Matrix.fromRows([
    inputs.flatMap((input) => input.features()).map((_, place) => 1 / (2 + place)),
  ]);
  const width = witness.length || tf.tidy(() => extract(definition, madeUp).size);
  const { name } = definition;
  const [source] = columnsOf(inputs);
  const encoder: Encoder = Object.freeze({
    ...unfitted(definition, inputs),
    witness,
    fit: () => encoder,
    features: () =>
      range(width).map((k) => ({
        name: `${name}_${k}`,
        source,
        block: name,
        kind: "continuous" as const,
      })),
    async encode(frame: Frame, control: Control) {
      const now = Array.from(await download(extract(definition, madeUp)), (own) =>
        Number.isFinite(own) ? own : 0,
      );
      if (witness.length === 0) witness.push(...now);
      checkUnchanged(name, witness, now);
      return encode(definition, inputs, width, frame, control);
    },
  });
  return encoder;
}

function extract({ name, compute }: TensorFunction, inputs: Matrix): tf.Tensor {
  return tf.tidy(() => {
    const features = compute(upload(inputs));
    if (features instanceof tf.Tensor && features.rank === 2 && features.shape[0] === inputs.rows)
      return tf.clone(features);
    throw shapeError(
      `The extractor "${name}" must return a tensor of shape [${inputs.rows}, features], and returned ${describe(features)}.`,
    );
  });
}

function checkUnchanged(name: string, before: readonly number[], now: readonly number[]): void {
  const slack = WITNESS_TOLERANCE * before.reduce((most, own) => Math.max(most, Math.abs(own)), 0);
  if (now.length === before.length && now.every((own, k) => Math.abs(own - before[k]) <= slack))
    return;
  throw new MatgprError(
    `The extractor "${name}" no longer gives the features that the model was fitted on. Load the weights that it had then, or fit again.`,
    { code: "changed-function" },
  );
}

async function encode(
  definition: TensorFunction,
  encoders: readonly Encoder[],
  width: number,
  frame: Frame,
  control: Control,
): Promise<Encoding> {
  const read = await encodeAll(encoders, frame, forStep(control, "featurize", 0, 2));
  const inputs = Matrix.fromColumns(read.values, frame.rowCount);
  const features = new Matrix(frame.rowCount, width);
  for (let start = 0; start < inputs.rows; start += BATCH) {
    await checkpoint(control, { stage: "featurize", fraction: (1 + start / inputs.rows) / 2 });
    const batch = extract(definition, inputs.rowRange(start, Math.min(inputs.rows, start + BATCH)));
    features.data.set(await download(batch), start * width);
  }

  const [column] = columnsOf(encoders);
  const reason = `the extractor "${definition.name}" gives no finite features for this row`;
  const failures: Failure[] = [...read.failures];
  for (let row = 0; row < frame.rowCount; row++) {
    // A gap stays a gap, though an activation may have made a number of it.
    const hasGap = inputs.row(row).some(Number.isNaN);
    if (!hasGap && features.row(row).every(Number.isFinite)) continue;
    features.row(row).fill(Number.NaN);
    if (!hasGap) failures.push({ row, column, input: toText(frame.column(column)[row]), reason });
  }
  return {
    values: range(width).map((k) => features.column(k)),
    // Two experiments stay two, even if their features are the same.
    identities: range(frame.rowCount).map((row) =>
      read.identities.map((own) => own[row]).join("\0"),
    ),
    failures,
    warnings: read.warnings,
  };
}
