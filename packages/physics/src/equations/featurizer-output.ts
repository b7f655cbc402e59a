// COLUMN.feature: one output of a material's featurizer, whether or not the kernel uses it.
import type { Encoder, Featurizer, Frame } from "@matgpr/data";
import type { TableContext } from "@matgpr/gp-core";
import { type Control, listSome, MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { nearMiss } from "./near-miss.ts";

interface OutputFields {
  readonly featurizer: Featurizer;
  /** What the featurizer calls it. */
  readonly feature: string;
  /** What the equation calls it. */
  readonly name: string;
}

function featurizerOutput({ featurizer, feature, name }: OutputFields): Featurizer {
  const fields = { kind: "output", featurizer, feature, name, reads: () => featurizer.reads() };
  function fit(training: Frame): Encoder {
    const all = featurizer.fit(training);
    const place = all.features().findIndex((one) => one.name === feature);
    if (place < 0)
      throw new MatgprError(`Its featurizer has no feature "${feature}" to give as ${name}.`, {
        code: "unknown-column",
      });
    const encoder: Encoder = Object.freeze({
      ...fields,
      featurizer: all,
      fit: () => encoder,
      features: () => [{ name, source: all.reads()[0], kind: "continuous" as const }],
      async encode(frame: Frame, control: Control) {
        const { values, identities, failures } = await all.encode(frame, control);
        return { values: [values[place]], identities, failures };
      },
    });
    return encoder;
  }
  return Object.freeze({ ...fields, fit });
}

export function reviveOutput(json: unknown, nested: (inner: unknown) => Featurizer): Featurizer {
  const schema = z.strictObject({ featurizer: z.unknown(), feature: z.string(), name: z.string() });
  const fields = validate(schema, json, "The featurizer's output");
  return featurizerOutput({ ...fields, featurizer: nested(fields.featurizer) });
}

/** Nothing unless the name begins with a column and a dot. */
export async function findOutput(
  name: string,
  { measured, features, recognize }: TableContext,
): Promise<Featurizer | undefined> {
  const dot = [...name.matchAll(/\./g)]
    .map(({ index }) => index)
    .findLast((index) => measured.find(name.slice(0, index)) !== undefined);
  if (dot === undefined) return undefined;
  const [column, wanted] = [measured.resolve(name.slice(0, dot)), name.slice(dot + 1)];

  const own = features.filter((one) => one.reads().some((read) => measured.find(read) === column));
  if (!own.some((one) => one.siblings))
    own.push(...[(await recognize?.(measured, column)) ?? []].flat());
  // A mixture reads the column too, but describes more than it.
  const isOfColumn = (one: Featurizer): boolean => one.reads().length === 1;
  const sources = own.some(isOfColumn) ? own.filter(isOfColumn) : own;
  const offers = [...sources, ...sources.flatMap((one) => one.siblings?.() ?? [])].map(
    (featurizer) => ({
      featurizer,
      names: featurizer
        .fit(measured)
        .features()
        .map((one) => one.name),
    }),
  );
  for (const { featurizer, names } of offers) {
    const matches = names.includes(wanted)
      ? [wanted]
      : names.filter((one) => one.endsWith(`_${wanted}`));
    if (matches.length === 1) return featurizerOutput({ featurizer, feature: matches[0], name });
  }
  throw unknownOutput(
    column,
    wanted,
    offers.flatMap(({ names }) => names),
  );
}

function unknownOutput(column: string, wanted: string, names: readonly string[]): MatgprError {
  const short = [...new Set(names.map((name) => name.replace(/^.*_desc_/, "")))].filter(
    (name) => !/_\d+$/.test(name),
  );
  const near = nearMiss(wanted, short, []);
  const fix = short.some((name) => name !== column)
    ? near
      ? `Did you mean ${near}?`
      : `Use one of: ${listSome(short, 40)}.`
    : "Give the model a featurizer for it, such as composition() or molecule().";
  return new MatgprError(`Column "${column}" has no feature ${wanted}. ${fix}`, {
    code: "unknown-column",
    column,
  });
}
