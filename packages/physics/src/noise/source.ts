import { type Frame, quote, toLabel } from "@matgpr/data";
import {
  type BoundNoise,
  latentVariances,
  learnedNoise,
  type Noise,
  type PartContext,
  type TableContext,
} from "@matgpr/gp-core";
import { dot, listSome, MatgprError, type Matrix, total, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type LabelledNoise, labelCodes, readLabels, UNLISTED } from "./labels.ts";

/** A standard deviation in the target's units, or "learn". */
export type SourceLevel = number | "learn";

export interface SourceNoiseOptions {
  readonly stds?: Readonly<Record<string, SourceLevel>>;
  /** For any other source. Without it, another source is an error; with no `stds` either, all are learned. */
  readonly default?: SourceLevel;
}

const levelSchema = z.union(
  [z.number().check(z.nonnegative()), z.literal("learn")],
  'expected a standard deviation of 0 or more, or "learn"',
);
const optionsSchema = z.strictObject({
  stds: z.optional(z.record(z.string(), levelSchema)),
  default: z.optional(levelSchema),
});
const fieldsSchema = z.extend(optionsSchema, {
  column: z.string(),
  /** How many training rows each source has. */
  counts: z.optional(z.array(z.tuple([z.string(), z.int().check(z.positive())]))),
});

interface Source {
  readonly label: string;
  readonly level: SourceLevel | undefined;
  /** Of the training rows. */
  readonly share: number;
}

const MOST_LEARNED = 500;

/** A level for each paper, instrument or other source that a column names. */
export function sourceNoise(column: string, options: SourceNoiseOptions = {}): Noise {
  return sourceNoiseFrom({ column, ...validate(optionsSchema, options, "The source noise") });
}

export function sourceNoiseFrom(json: unknown): LabelledNoise {
  const fields = validate(fieldsSchema, json, "The source noise");
  const { column, stds = {} } = fields;
  const listed = new Map(Object.entries(stds).map(([label, std]) => [toLabel(label) ?? "", std]));
  const other = fields.default ?? (listed.size === 0 ? "learn" : undefined);
  const counts = new Map(fields.counts);
  const rows = total([...counts.values()]);
  const labels = [...new Set([...listed.keys(), ...counts.keys()])].sort();
  const sources = labels.map((label) => ({
    label,
    level: listed.get(label) ?? other,
    share: (counts.get(label) ?? 0) / rows,
  }));
  // Targets may have different sources in one column, and each needs its own codes then.
  const name = JSON.stringify([column, ...labels]);
  const code = "unknown-label";
  const unknown = (source: string): string =>
    `no noise is given for ${source}. Use one of ${listSome(labels.map(quote), 20)}, add its level, or give a default.`;

  return Object.freeze({
    kind: "source",
    ...fields,
    isEstimated: () => [other ?? "learn", ...listed.values()].every((level) => level === "learn"),
    labels: (frame: Frame) => readLabels(frame, column),
    auxiliary: () => [labelCodes({ column, name, labels })],
    prepare({ measured }: TableContext): Noise {
      const tally = new Map<string, number>();
      readLabels(measured, column).forEach((label, row) => {
        if (other === undefined && !listed.has(label))
          throw measured.cellError(
            column,
            row,
            code,
            unknown(label ? quote(label) : "an empty cell"),
          );
        tally.set(label, (tally.get(label) ?? 0) + 1);
      });
      if (other !== "learn" || tally.size <= MOST_LEARNED)
        return sourceNoiseFrom({ ...fields, counts: [...tally] });
      throw new MatgprError(
        `Column "${column}" names ${tally.size} sources, and at most ${MOST_LEARNED} levels can be learned. Group them.`,
        { code: "too-large", column },
      );
    },
    bind(context: PartContext): BoundNoise {
      const { index } = context.feature(name);
      return {
        ...bindSources(sources, other, index, context),
        check(points) {
          const point = other === undefined ? points.column(index).indexOf(UNLISTED) : -1;
          return point < 0 ? undefined : { point, column, code, problem: unknown("this source") };
        },
      };
    },
  });
}

/** Known levels are in the target's units, and learned ones on the latent scale. */
function bindSources(
  sources: readonly Source[],
  other: SourceLevel | undefined,
  column: number,
  context: PartContext,
): BoundNoise {
  const shares = sources.map(({ share }) => share);
  const squared = (level?: SourceLevel): number | undefined =>
    typeof level === "number" ? level * level : undefined;
  /** Each point's value from its source's. One without a source takes the training rows' average. */
  const byPoint = (
    points: Matrix,
    own: readonly number[],
    unlisted: number | undefined,
  ): Float64Array => {
    const pooled = dot(shares, own);
    return points
      .column(column)
      .map((code) => (code === UNLISTED ? unlisted : own[code]) ?? pooled);
  };
  const known = sources.map(({ level }) => squared(level) ?? 0);
  const learned = sources.filter(({ level }) => level === "learn");
  let next = 0;
  const places = sources.map(({ level }) => (level === "learn" ? next++ : -1));
  const learnedPart = (points: Matrix, valueOf: (place: number) => number): Float64Array =>
    byPoint(
      points,
      places.map((place) => (place < 0 ? 0 : valueOf(place))),
      other === "learn" ? undefined : 0,
    );

  // The levels share an offset, so a source with few rows stays near the others.
  const [model] = learned.length > 0 ? learnedNoise().bind(context).parameters : [];
  const shared = { spread: 1 };
  return {
    parameters: learned.map(({ label }) => ({
      ...model,
      name: `${model.name}.${label}`,
      prior: { median: model.start, spread: 0.5, shared },
    })),
    evaluate(points, values, signal) {
      const given = latentVariances(byPoint(points, known, squared(other)), signal, context.link);
      return learnedPart(points, (place) => values[place] ** 2).map((own, row) => own + given[row]);
    },
    slopes: (points, values) =>
      learned.map((_, p) => learnedPart(points, (place) => (place === p ? 2 * values[p] : 0))),
  };
}
