import { type Encoder, type Featurizer, type Frame, readNumbers } from "@matgpr/data";
import { average, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type Link, toLatentVariance } from "../engine/link.ts";
import type { BoundNoise, Signal } from "../engine/process.ts";
import { learnedNoise } from "./learned-noise.ts";
import type { Noise, PartContext, TableContext } from "./part.ts";

/**
 * Each row's own standard deviation, from a column in the target's units.
 * A new row without one takes the pooled value of the training rows. A target or fidelity that has none learns its noise.
 */
export function knownNoise(column: string): Noise {
  const noise: Noise = Object.freeze({
    kind: "known",
    column: validate(z.string(), column, "The column of known noise"),
    auxiliary: () => [noiseVariance({ column })],
    // Rows that do not measure this target need no value.
    prepare: ({ measured, table }: TableContext): Noise => {
      const isBlank = (rows: Frame): boolean => readNumbers(rows, column).every(Number.isNaN);
      if (isBlank(measured) && !isBlank(table)) return learnedNoise();
      const encoder = noiseVariance({ column }).fit(measured);
      return { ...noise, auxiliary: () => [encoder] };
    },
    bind({ feature, link }: PartContext): BoundNoise {
      const { index } = feature(featureName(column));
      return {
        parameters: [],
        evaluate: (points, _values, signal) => latentVariances(points.column(index), signal, link),
      };
    },
  });
  return noise;
}

/** Variances in the target's units, on the latent scale, at each point's own value. */
export function latentVariances(
  variances: Float64Array,
  { latent }: Signal,
  link?: Link,
): Float64Array {
  if (!link) return variances;
  return variances.map((variance, row) =>
    toLatentVariance(link, link.inverse(latent[row]), variance),
  );
}

const featureName = (column: string): string => `${column}.variance`;

/** The squares of a column of standard deviations. Fitting learns `pooled`, their mean. */
export function noiseVariance(options: {
  readonly column: string;
  readonly pooled?: number;
}): Featurizer {
  const schema = z.strictObject({
    column: z.string(),
    pooled: z.optional(z.number().check(z.nonnegative())),
  });
  const { column, pooled } = validate(schema, options, "The known noise");
  const spec = { kind: "noiseVariance", column, reads: () => [column] };
  const encoderWith = (fallback: number): Encoder => {
    const encoder = Object.freeze({
      ...spec,
      pooled: fallback,
      fit: (): Encoder => encoder,
      features: () => [{ name: featureName(column), source: column, kind: "continuous" as const }],
      encode: (frame: Frame) => ({
        values: [
          frame.find(column) === undefined
            ? new Float64Array(frame.rowCount).fill(fallback)
            : readVariances(frame, column, fallback),
        ],
        // Noise does not make an experiment another one.
        identities: new Array(frame.rowCount).fill(null),
      }),
    });
    return encoder;
  };
  return pooled === undefined
    ? { ...spec, fit: (frame) => encoderWith(average(readVariances(frame, column))) }
    : encoderWith(pooled);
}

function readVariances(frame: Frame, column: string, fallback?: number): Float64Array {
  return readNumbers(frame, column).map((std, row) => {
    if (std >= 0) return std * std;
    if (Number.isNaN(std) && fallback !== undefined) return fallback;
    const found = Number.isNaN(std) ? "the cell is empty" : `got ${std}`;
    throw frame.cellError(
      column,
      row,
      "invalid-noise",
      `known noise needs a standard deviation of 0 or more, but ${found}. Correct the cell.`,
    );
  });
}
