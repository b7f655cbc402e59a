// Which rows must stay on one side of a split.

import { type Encoder, type Identity, toLabel } from "@matgpr/data";
import { groupBy } from "@matgpr/linalg";
import type { Study } from "./study.ts";

export interface Grouping {
  /** A column's name, or words for what the groups are. */
  readonly name: string;
  /** By row. A row without a key is a group of its own. */
  readonly keys: ReadonlyMap<number, Identity>;
}

/** The groups of a column or, without one, the exact copies of each row. */
export async function groupingOf(study: Study, groups?: string): Promise<Grouping> {
  const { table, rows, scoring } = study;
  if (groups === undefined) {
    const { originals, tableRows } = scoring;
    const hasCopies = new Set(originals).size < originals.length;
    return {
      name: "distinct rows",
      keys: new Map(hasCopies ? originals.map((key, place) => [tableRows[place], key]) : []),
    };
  }
  const name = table.resolve(groups);
  const material = materialsOf(study).find(
    (one) =>
      one
        .reads()
        .map((own) => table.find(own))
        .join() === name,
  );
  if (material) return { ...(await byMaterial(study, material)), name };
  const labels = Array.from(table.column(name), toLabel);
  const stray = rows.find((row) => labels[row] === null);
  if (stray !== undefined)
    throw table.cellError(
      name,
      stray,
      "missing-value",
      "the row is in no group. Fill in the cell.",
    );
  return { name, keys: new Map(labels.entries()) };
}

/** The encoders of the first model's inputs that are materials, in the table's order. */
export function materialsOf({ table, dataset: { encoders, features, report } }: Study): Encoder[] {
  const place = (one: Encoder): number => table.names.indexOf(table.resolve(one.reads()[0]));
  return encoders
    .slice(0, features.length)
    .filter((one) => Object.hasOwn(report.materials, one.reads()[0]))
    .sort((a, b) => place(a) - place(b));
}

/** One material is one group, however it is written. */
export async function byMaterial(
  { table, rows, entrants }: Study,
  material: Encoder,
): Promise<Grouping> {
  const all = [...new Set([...rows, ...entrants.flatMap(({ helpingRows }) => helpingRows)])];
  const { identities } = await material.encode(table.subset(all), {});
  return {
    name: material.reads().join(", "),
    keys: new Map(all.map((row, place) => [row, identities[place]])),
  };
}

/** Replicates, which have all their inputs in common. */
export function bySetting({ scoring: { identities, tableRows } }: Study): Grouping {
  const keyOf = (place: number): string =>
    JSON.stringify(identities.map((column) => column[place]));
  return { name: "settings", keys: new Map(tableRows.map((row, place) => [row, keyOf(place)])) };
}

/** The rows of each group, in the order of their first rows. */
export const unitsOf = (rows: readonly number[], { keys }: Grouping): number[][] =>
  groupBy(rows, (row) => keys.get(row) ?? Symbol());

/** Whether a row is in the group of any of these. */
export function isAmong(rows: readonly number[], { keys }: Grouping): (row: number) => boolean {
  const held = new Set(rows.map((row) => keys.get(row)));
  return (row) => (keys.get(row) ?? null) !== null && held.has(keys.get(row));
}
