import {
  type Encoder,
  type Encoding,
  type Failure,
  type Frame,
  isPlaceholder,
  quote,
  toLabel,
  toText,
} from "@matgpr/data";
import { type Control, MatgprError } from "@matgpr/linalg";
import * as z from "zod/mini";
import { Describer } from "./describer.ts";
import type { Descriptor } from "./descriptor.ts";
import type { Outcome } from "./outcome.ts";
import { type Described, describeGaps, findTwins } from "./warnings.ts";

const MOST_GIGABYTES = 4;

/** The options that every materials featurizer takes. */
export interface MaterialOptions {
  /** Put before each feature's name, with an underscore. */
  readonly prefix?: string;
  /** In Node, a folder in which fingerprints are kept between runs. It is not saved with a model. */
  readonly cacheDir?: string;
}

export const materialFields = { prefix: z.optional(z.string()), cacheDir: z.optional(z.string()) };

/** A row's material as text; null if there is none; or why its cell cannot be read. */
export type MaterialInput = string | null | MatgprError;

export interface MaterialRecipe extends MaterialOptions {
  /** The featurizer's JSON: its `kind`, its columns and its options. */
  readonly fields: { readonly kind: string };
  readonly columns: readonly string[];
  /** What one of these materials is called in messages: "formula". */
  readonly noun: string;
  readonly descriptor: Descriptor;
  /** How to give different features to the materials with these canonical forms. */
  tellApart?(first: string, second: string): string | undefined;
  /** The same material with the other fingerprints. */
  siblings(): readonly Encoder[];
  /** The same material with the fingerprint that predicts best, unless the user has chosen one. */
  recommended?(): Encoder | undefined;
  /** By default, the text of the first column. */
  inputs?(
    frame: Frame,
    control: Control,
  ): readonly MaterialInput[] | Promise<readonly MaterialInput[]>;
}

/** A featurizer that describes each distinct material of a table once. */
export function materialFeaturizer(recipe: MaterialRecipe): Encoder {
  const { fields, columns, descriptor, prefix, cacheDir } = recipe;
  const [source] = columns;
  const features = descriptor.features.map(({ name, kind, block }) => ({
    name: prefix ? `${prefix}_${name}` : name,
    source,
    kind,
    block: `${source}.${block}`,
  }));
  const describer = new Describer(descriptor, cacheDir);
  // They are kept for what their describers remember from fold to fold.
  let siblings: readonly Encoder[] | undefined;
  let recommended: Encoder | undefined;
  const encoder: Encoder = Object.freeze({
    ...fields,
    cacheDir: undefined,
    reads: () => columns,
    fit: () => encoder,
    features: () => features,
    siblings: () => (siblings ??= recipe.siblings()),
    recommended: () => (recommended ??= recipe.recommended?.()),
    encode: (frame: Frame, control: Control) => encode(recipe, describer, frame, control),
  });
  return encoder;
}

async function encode(
  recipe: MaterialRecipe,
  describer: Describer,
  frame: Frame,
  control: Control,
): Promise<Encoding> {
  const {
    columns: [column],
    descriptor,
    noun,
  } = recipe;
  const cells = frame.column(column);
  checkMemory(column, cells.length, descriptor.features.length);
  const inputs = ((await recipe.inputs?.(frame, control)) ?? Array.from(cells, toLabel)).map(
    (input, row) => (recipe.columns.length === 1 && isPlaceholder(cells[row]) ? null : input),
  );
  const described = await describer.describeAll(
    inputs.filter((input) => typeof input === "string"),
    control,
  );
  const outcomes = inputs.map((input): Outcome => {
    if (typeof input === "string") return described.outcomes.get(input) as Outcome;
    return {
      reason:
        input instanceof MatgprError ? input.message : `The ${noun} is missing. Fill in the cell.`,
    };
  });

  const failures: Failure[] = [];
  const blank = new Float64Array(descriptor.features.length).fill(Number.NaN);
  const rows = outcomes.map((outcome, row) => {
    if ("values" in outcome) return outcome.values;
    const shown = toText(cells[row] ?? "");
    failures.push({
      row,
      column,
      input: inputs[row] === null ? null : shown.slice(0, 1000),
      ...outcome,
    });
    return blank;
  });
  return {
    values: toColumns(rows, blank.length),
    identities: outcomes.map((outcome) => ("values" in outcome ? outcome.canonical : null)),
    failures,
    cache: describer.cacheUse(column, inputs, described.computed),
    warnings: warningsOn(recipe, frame, outcomes),
  };
}

function checkMemory(column: string, rows: number, width: number): void {
  const gigabytes = (8 * rows * width) / 1e9;
  if (gigabytes <= MOST_GIGABYTES) return;
  throw new MatgprError(
    `The ${width} features of the ${rows} rows of "${column}" need ${Math.ceil(gigabytes)} GB, and the limit is ` +
      `${MOST_GIGABYTES} GB. Choose fewer features, or use the featurize command, which works in chunks.`,
    { code: "too-large", column },
  );
}

function warningsOn(
  { columns, descriptor, tellApart }: MaterialRecipe,
  frame: Frame,
  outcomes: readonly Outcome[],
): string[] {
  const seen = new Set<Outcome>();
  const materials: Described[] = [];
  outcomes.forEach((outcome, row) => {
    if ("values" in outcome && seen.size < seen.add(outcome).size)
      materials.push({ values: outcome.values, canonical: outcome.canonical, row });
  });
  const nameOf = ({ row, canonical }: Described): string =>
    `${quote(columns.length > 1 ? canonical : frame.column(columns[0])[row])} (${frame.place(row)})`;
  const twins = findTwins(materials);
  const fix = twins && tellApart?.(twins[0].canonical, twins[1].canonical);
  return [
    twins &&
      `Different materials in "${columns[0]}" have the same features, so a model cannot tell them apart: ` +
        `${twins.map(nameOf).join(" and ")}. ${fix ?? "Choose richer features with the fingerprint option."}`,
    describeGaps(materials, descriptor.features, nameOf),
  ].filter((warning) => warning !== undefined);
}

function toColumns(rows: readonly ArrayLike<number>[], width: number): Float64Array[] {
  const height = rows.length;
  const data = new Float64Array(height * width);
  rows.forEach((values, row) => {
    // Most bits are 0, and writing down a column is slow.
    for (let column = 0; column < width; column++)
      if (values[column] !== 0) data[column * height + row] = values[column];
  });
  return Array.from({ length: width }, (_, column) =>
    data.subarray(column * height, (column + 1) * height),
  );
}
