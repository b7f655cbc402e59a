// The rows that explanations are about, as points: those of a table, or the model's own training rows.
import {
  Frame,
  type Identity,
  MISSING_POLICIES,
  type MissingValueReport,
  type RowPolicy,
  type TableLike,
} from "@matgpr/data";
import { checkFitted, type FittedModel, type OutputChoice } from "@matgpr/gp-core";
import { type Control, MatgprError, type Matrix, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";

/** `missing` and `skipInvalid` stand in for the model's own. */
export interface ExplainOptions extends OutputChoice, RowPolicy, Control {}

/** What became of a table's gaps and invalid materials. */
export interface RowReport {
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

export interface Samples {
  readonly points: Matrix;
  /** For each point, its row's position in the table. */
  readonly positions: readonly number[];
  /** For each point, one identity from each encoder. */
  readonly identities: readonly (readonly Identity[])[];
  /** A row for each point, unless they are training points. */
  readonly frame?: Frame;
  readonly report: RowReport;
}

export const countOption = z.optional(z.int().check(z.positive()));
export const seedOption = z.optional(z.int().check(z.nonnegative()));
export const anyOption = z.optional(z.unknown());

/** Checks the options that all explanations take, and those in `own`. */
export function checkExplanation(
  fitted: FittedModel,
  options: object,
  own: Record<string, z.ZodMiniType> = {},
): void {
  checkFitted(fitted);
  const schema = z.strictObject({
    target: z.optional(z.string()),
    fidelity: z.optional(z.string()),
    missing: z.optional(z.enum(MISSING_POLICIES)),
    skipInvalid: z.optional(z.boolean()),
    signal: anyOption,
    onProgress: anyOption,
    ...own,
  });
  validate(schema, options, "The explanation's options");
}

/** The training rows that measure the chosen target, with their values. */
export function trainingSamples(
  fitted: FittedModel,
  choice: OutputChoice,
): Samples & { readonly values: readonly number[] } {
  const { posterior, positions, measured, values, data } = fitted.fit;
  const places = fitted.measuredPlaces(choice);
  return {
    points: posterior.measuredPoints.selectRows(places),
    positions: places.map((place) => positions[place]),
    identities: places.map((place) => measured[place]),
    values: places.map((place) => values[place]),
    report: { missing: data.missing, warnings: [] },
  };
}

export async function tableSamples(
  fitted: FittedModel,
  table: TableLike,
  options: ExplainOptions,
): Promise<Samples> {
  const all = Frame.from(table);
  const encoded =
    all.rowCount > 0 ? await fitted.encode(all, { ...options, onProgress: undefined }) : undefined;
  if (!encoded?.rows.length) {
    throw new MatgprError(
      `${all.origin?.name ?? "The table"} has no row that the model can predict. Add rows, or fill in their gaps.`,
      { code: "too-few-rows" },
    );
  }
  const { points, rows, identify, missing, warnings } = encoded;
  return {
    points,
    positions: rows.map((row) => all.position(row)),
    identities: rows.map((_, point) => identify(point)),
    frame: all.subset(rows),
    report: { missing, warnings },
  };
}

const selectSamples = (samples: Samples, rows: readonly number[]): Samples => ({
  points: samples.points.selectRows(rows),
  positions: rows.map((row) => samples.positions[row]),
  identities: rows.map((row) => samples.identities[row]),
  frame: samples.frame?.subset(rows),
  report: samples.report,
});

/** Up to `most` of the items, at even steps. */
export function evenlySpaced<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return range(most).map((step) => items[Math.floor(((step + 0.5) * items.length) / most)]);
}

/**
 * The rows of a table, or else training rows; `most` of them at most. Training rows are taken at even steps
 * through the target's values, so that few of them stand for all better than a random choice would.
 */
export async function chooseSamples(
  fitted: FittedModel,
  table: TableLike | undefined,
  most: number,
  options: ExplainOptions,
): Promise<Samples> {
  if (table !== undefined) {
    const all = await tableSamples(fitted, table, options);
    return selectSamples(all, evenlySpaced(range(all.points.rows), most));
  }
  const training = trainingSamples(fitted, options);
  const { values } = training;
  const ranked = range(values.length).sort((a, b) => values[a] - values[b]);
  return selectSamples(
    training,
    evenlySpaced(ranked, most).toSorted((a, b) => a - b),
  );
}

export interface BackgroundOptions {
  /** The rows that stand for typical inputs. By default, training rows. */
  readonly background?: TableLike;
  /** Use this many of them at most. By default all of a table, or 40 training rows. */
  readonly backgroundSize?: number;
}

export const backgroundOptions = { background: anyOption, backgroundSize: countOption };

export function chooseBackground(
  fitted: FittedModel,
  options: ExplainOptions & BackgroundOptions,
): Promise<Samples> {
  const { background, backgroundSize = background ? Infinity : 40 } = options;
  return chooseSamples(fitted, background, backgroundSize, options);
}
