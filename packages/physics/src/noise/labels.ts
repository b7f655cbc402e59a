// A column of labels as one number a row, for a noise that differs by source or by group.
import { type Encoder, type Featurizer, type Frame, toLabel } from "@matgpr/data";
import type { Noise } from "@matgpr/gp-core";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";

/** The codes of a row whose label is not listed, and of one that has none. */
export const UNLISTED = -1;
export const UNLABELLED = -2;

const schema = z.strictObject({
  column: z.string(),
  name: z.string(),
  /** By default, those in the training rows. */
  labels: z.optional(z.array(z.string())),
});

export const readLabels = (frame: Frame, column: string): string[] =>
  Array.from(frame.column(column), (cell) => toLabel(cell) ?? "");

export interface LabelledNoise extends Noise {
  /** For each row, what its noise goes by, such as its source. */
  readonly labels?: (frame: Frame) => string[];
}

export const labelsOf = (noise: LabelledNoise, frame: Frame): string[] =>
  noise.labels?.(frame) ?? new Array(frame.rowCount).fill(noise.kind);

/** The feature `name`: each row's place among the labels. A table may leave the column out. */
export function labelCodes(options: z.infer<typeof schema>): Featurizer {
  const fields = validate(schema, options, "The labels of a noise");
  const { column, name, labels } = fields;
  const featurizer = { kind: "labelCodes", ...fields, reads: () => [column] };
  if (!labels) {
    const labelsIn = (frame: Frame): string[] =>
      [...new Set(readLabels(frame, column))].filter(Boolean);
    return {
      ...featurizer,
      fit: (frame) => labelCodes({ ...fields, labels: labelsIn(frame) }).fit(frame),
    };
  }
  const codes = new Map([["", UNLABELLED], ...labels.map((label, code) => [label, code] as const)]);
  const encoder: Encoder = Object.freeze({
    ...featurizer,
    fit: () => encoder,
    features: () => [{ name, source: column, kind: "continuous" as const }],
    encode: (frame: Frame) => ({
      values: [
        frame.find(column) === undefined
          ? new Float64Array(frame.rowCount).fill(UNLABELLED)
          : Float64Array.from(readLabels(frame, column), (label) => codes.get(label) ?? UNLISTED),
      ],
      // Who measured it does not make an experiment another one.
      identities: new Array(frame.rowCount).fill(null),
    }),
  });
  return encoder;
}
