import type { Frame } from "@matgpr/data";
import {
  type BoundNoise,
  latentVariances,
  learnedNoise,
  type Noise,
  type NoiseContext,
  type PartContext,
} from "@matgpr/gp-core";
import {
  average,
  groupBy,
  MatgprError,
  type Matrix,
  pick,
  range,
  seededRandom,
  standardDeviation,
  validate,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { type LabelledNoise, labelCodes, readLabels, UNLABELLED } from "./labels.ts";

export interface ReplicateNoiseOptions {
  /** No row is taken to be more precise than this. By default a group of n is held to 1/n of the pooled
   * deviation, since a few values can agree by chance. */
  readonly minStd?: number;
  /** For a row without replicates. By default the pooled deviation. */
  readonly fallbackStd?: number;
}

const size = z.number().check(z.nonnegative());
const optionsSchema = z.strictObject({ minStd: z.optional(size), fallbackStd: z.optional(size) });
const fieldsSchema = z.extend(optionsSchema, {
  column: z.optional(z.string()),
  /** Each replicated group's key and variance, and their average, on the latent scale. */
  groups: z.optional(z.array(z.tuple([z.number(), size]))),
  pooled: z.optional(size),
});

/**
 * The scatter within each group of repeated measurements: rows with the same label in a column, or without
 * a column, with the same inputs. If nothing was repeated and there is no fallback, one level is learned.
 */
export function replicateNoise(column?: string, options: ReplicateNoiseOptions = {}): Noise {
  return replicateNoiseFrom({ column, ...validate(optionsSchema, options, "The replicate noise") });
}

export function replicateNoiseFrom(json: unknown): LabelledNoise {
  const fields = validate(fieldsSchema, json, "The replicate noise");
  const { column, minStd, fallbackStd, pooled = 0 } = fields;
  const name = `${column}.group`;
  const keysOf = (points: Matrix, context: PartContext): Float64Array =>
    column === undefined ? inputKeys(points, context) : points.column(context.feature(name).index);

  return Object.freeze({
    kind: "replicate",
    ...fields,
    labels: column === undefined ? undefined : (frame: Frame) => readLabels(frame, column),
    auxiliary: () => (column === undefined ? [] : [labelCodes({ column, name })]),
    initialize(context: NoiseContext): Noise {
      const replicated = replicates(keysOf(context.points, context), context.targets);
      const typical = average(replicated.map(({ variance }) => variance));
      if (!(typical > 0) && fallbackStd === undefined) return learnedNoise();
      const groups = replicated.map(({ key, count, variance }) => [
        key,
        minStd === undefined ? Math.max(variance, typical / count ** 2) : variance,
      ]);
      return replicateNoiseFrom({ ...fields, ...(typical > 0 && { groups, pooled: typical }) });
    },
    bind(context: PartContext): BoundNoise {
      const groups = new Map(fields.groups);
      return {
        parameters: [],
        evaluate(points, _values, signal) {
          const stated = (std: number): Float64Array =>
            latentVariances(new Float64Array(points.rows).fill(std * std), signal, context.link);
          const [floor, fallback] = [minStd, fallbackStd].map((std) =>
            std === undefined ? undefined : stated(std),
          );
          return keysOf(points, context).map((key, row) =>
            Math.max(groups.get(key) ?? fallback?.[row] ?? pooled, floor?.[row] ?? 0),
          );
        },
      };
    },
  });
}

/** A random projection of each point's inputs, which two different points all but never share. */
function inputKeys(points: Matrix, { columns }: PartContext): Float64Array {
  if (columns.length === 0) {
    throw new MatgprError(
      "Replicates are known by a column or by their inputs. Give a column, or the features.",
      { code: "no-features" },
    );
  }
  const { uniform } = seededRandom();
  const weights = columns.map(({ scale }) => (1 + uniform()) / (scale || 1));
  return new Float64Array(points.rows).map((_, row) =>
    columns.reduce(
      (sum, { index, centre }, k) => sum + weights[k] * (points.get(row, index) - centre),
      0,
    ),
  );
}

function replicates(
  keys: Float64Array,
  targets: Float64Array,
): { key: number; count: number; variance: number }[] {
  return groupBy(range(keys.length), (row) => keys[row])
    .filter((rows) => rows.length > 1 && keys[rows[0]] !== UNLABELLED)
    .map((rows) => ({
      key: keys[rows[0]],
      count: rows.length,
      variance: standardDeviation(pick(targets, rows), 1) ** 2,
    }));
}
