import type { Encoder, Frame } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { optionError } from "../choice.ts";
import type { Descriptor } from "../descriptor.ts";
import { type MaterialOptions, materialFeaturizer, materialFields } from "../material.ts";
import {
  COMPOSITION_FINGERPRINTS,
  type CompositionSettings,
  compositionDescriptor,
} from "./descriptor.ts";
import { type BalanceOptions, type ElementColumns, elementReader } from "./element-columns.ts";
import { checkBasis } from "./headers.ts";

type FingerprintOptions = Partial<Omit<CompositionSettings, "kind">>;

export interface CompositionOptions extends FingerprintOptions, BalanceOptions, MaterialOptions {}

const names = z.array(z.string()).check(z.minLength(1));
const fingerprintSchema = z.strictObject({
  fingerprint: z.optional(z.string()),
  basis: z.optional(z.enum(["atomic", "weight"])),
  properties: z.optional(names),
  statistics: z.optional(names),
  elements: z.optional(names),
});
const optionsSchema = z.extend(fingerprintSchema, {
  balance: z.optional(z.string()),
  total: z.optional(z.number().check(z.positive())),
  tolerance: z.optional(z.number().check(z.positive())),
  ...materialFields,
});
const columnSchema = z.union([z.string(), z.array(z.string()), z.record(z.string(), z.string())], {
  error: "Expected a column's name, a list of names, or an object that gives each element's column",
});

const descriptorOf = ({ fingerprint = "statistics", ...rest }: FingerprintOptions): Descriptor =>
  compositionDescriptor({ kind: "composition", fingerprint, ...rest });

/** Features of chemical compositions, from a column of formulas or from one column for each element. */
export function composition(
  column: string | ElementColumns,
  options: CompositionOptions = {},
): Encoder {
  const source = validate(columnSchema, column, "The composition's column");
  const checked = validate(optionsSchema, options, "The composition's options");
  const { balance, total, tolerance, prefix, cacheDir, ...settings } = checked;
  const isOneColumn = typeof source === "string";
  const columns = isOneColumn ? [source] : Object.values(source);
  if (columns.length === 0) throw optionError("A composition needs at least one column. Name one.");
  if (isOneColumn && (balance ?? total ?? tolerance) !== undefined)
    throw optionError(
      "Only element columns take the balance option, the total option or a tolerance. In a formula, write Fe-18Cr-8Ni.",
    );
  for (const header of columns) checkBasis(header, settings.basis);

  const fields = { kind: "composition", column: source, ...checked };
  const reader = isOneColumn ? undefined : elementReader(source, checked);
  const encoder = materialFeaturizer({
    fields,
    columns,
    noun: isOneColumn ? "formula" : "composition",
    descriptor: descriptorOf(settings),
    inputs: reader?.inputs,
    siblings: () =>
      COMPOSITION_FINGERPRINTS.map((fingerprint) =>
        composition(source, {
          fingerprint,
          basis: settings.basis,
          balance,
          total,
          tolerance,
          cacheDir,
        }),
      ),
    recommended: () =>
      (settings.fingerprint ?? settings.properties ?? settings.statistics) === undefined
        ? composition(source, { ...checked, fingerprint: "magpie+fractions" })
        : undefined,
    prefix,
    cacheDir,
  });
  if (!reader) return encoder;
  const fit = (training: Frame): Encoder => {
    const learned = reader.learn(training);
    return learned
      ? composition(source, { ...checked, ...learned, tolerance: tolerance ?? learned.tolerance })
      : encoder;
  };
  return Object.freeze({ ...encoder, fit });
}

/** The features of one formula, by name. */
export async function compositionFingerprint(
  formula: string,
  options: FingerprintOptions = {},
): Promise<Record<string, number>> {
  const settings = validate(fingerprintSchema, options, "The composition's options");
  const { features, load } = descriptorOf(settings);
  const { values } = (await load())(formula);
  return Object.fromEntries(features.map(({ name }, index) => [name, values[index]]));
}
