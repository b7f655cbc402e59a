// What an explanation credits: sets of a point's columns that only ever change together.
import { AS_IN_TRAINING, inputOf, type LearnedFeature, toLabel } from "@matgpr/data";
import type { FittedModel, OutputChoice } from "@matgpr/gp-core";
import { groupBy, listSome, MatgprError, toDigits } from "@matgpr/linalg";
import * as z from "zod/mini";
import { effectiveSources } from "./effective.ts";
import type { Samples } from "./samples.ts";

export interface GroupOptions {
  /**
   * What counts as one feature: a table column (the default), each block of a material's features, or each
   * of them alone. Or groups of your own, by name, each a list of columns, blocks and features.
   */
  readonly groups?: "column" | "block" | "feature" | Readonly<Record<string, readonly string[]>>;
}

export const groupsOption = z.optional(
  z.union(
    [z.enum(["column", "block", "feature"]), z.record(z.string(), z.array(z.string()))],
    'expected "column", "block", "feature" or lists of columns by name',
  ),
);

export interface Player {
  readonly name: string;
  /** Its places in a point. */
  readonly columns: readonly number[];
  /** A number is the value in its first column. A label names a category or a material. A mix has no one value. */
  readonly type: "number" | "label" | "mix";
  /** The encoder of its first column. */
  readonly encoder: number;
}

interface Member extends LearnedFeature {
  readonly encoder: number;
  /** Its table column, or the columns that make up its material: Fe+Cr+Ni. */
  readonly column: string;
}

export function playersOf(fitted: FittedModel, options: GroupOptions & OutputChoice): Player[] {
  const { groups = "column" } = options;
  const members = membersOf(fitted, options);
  const nameOf = typeof groups === "string" ? GROUPINGS[groups] : ownGrouping(groups, members);
  return groupBy(members, nameOf).map((own) => {
    const [{ encoder, column, block }] = own;
    const isLabel = fitted.fit.measured.some((row) => typeof row[encoder] === "string");
    const isOneDescriptor = own.length === 1 && block !== undefined;
    const type = isLabel && !isOneDescriptor ? "label" : "number";
    return {
      name: nameOf(own[0]),
      columns: own.map(({ index }) => index),
      type: own.every(
        (member) => member.column === column && (isLabel || member.encoder === encoder),
      )
        ? type
        : "mix",
      encoder,
    };
  });
}

const GROUPINGS: Readonly<Record<"column" | "block" | "feature", (member: Member) => string>> = {
  column: ({ column }) => column,
  block: ({ block, source }) => block ?? source,
  // Fractions add up to 1, as a category's indicators do, so one cannot change alone.
  feature: ({ block, source, name, kind }) =>
    block === undefined ? source : kind === "fractions" ? block : name,
};

function membersOf(fitted: FittedModel, choice: OutputChoice): Member[] {
  const { encoders, features } = fitted.fit.preprocessor;
  const sources = effectiveSources(fitted, choice);
  const materials = encoders.map((one) => one.reads()).filter(({ length }) => length > 1);
  const owners = encoders.flatMap((encoder, index) => encoder.features().map(() => index));
  return features
    .filter(({ source }) => sources.has(source))
    .map((feature) => ({
      ...feature,
      encoder: owners[feature.index],
      column:
        materials.find((reads) => reads.includes(feature.source))?.join("+") ?? inputOf(feature),
    }));
}

/** A feature goes with the group that names it, or else its block, or else its column. */
function ownGrouping(
  groups: Readonly<Record<string, readonly string[]>>,
  members: readonly Member[],
): (member: Member) => string {
  const namesOf = ({ name, block, source, column }: Member): string[] =>
    block === undefined ? [source, column] : [name, block, source, column];
  const known = new Set(members.flatMap(namesOf));
  const homes = new Map<string, string>();
  for (const [group, names] of Object.entries(groups)) {
    for (const name of names) {
      if (!known.has(name)) throw unknownFeature(name, members.map(GROUPINGS.block));
      if ((homes.get(name) ?? group) !== group)
        throw groupError(`"${name}" is in two groups, "${homes.get(name)}" and "${group}"`);
      homes.set(name, group);
    }
  }
  return (member) => {
    const home = namesOf(member).find((name) => homes.has(name));
    if (home !== undefined) return homes.get(home) as string;
    if (!Object.hasOwn(groups, member.column)) return member.column;
    throw groupError(`"${member.column}" is both a group and an input outside it`);
  };
}

const groupError = (problem: string): MatgprError =>
  new MatgprError(`${problem}. Rename or change the groups.`, { code: "invalid-option" });

export function unknownFeature(name: string, known: readonly string[]): MatgprError {
  const listed = [...new Set(known)].map((own) => `"${own}"`);
  return new MatgprError(`The model has no input "${name}". Use one of: ${listSome(listed, 30)}.`, {
    code: "unknown-column",
    column: name,
  });
}

/** A player's value in one row, to show. A label is as the table has it, or else as the model keeps it. */
export function valueOf(
  { fit }: FittedModel,
  { type, columns, encoder }: Player,
  { points, identities, frame }: Samples,
  row: number,
): number | string | null {
  if (type !== "label") return type === "number" ? points.get(row, columns[0]) : null;
  const [column, ...others] = fit.preprocessor.encoders[encoder].reads();
  if (others.length === 0 && frame?.find(column)) return toLabel(frame.column(column)[row]);
  const own = identities[row][encoder];
  const identity = own === AS_IN_TRAINING ? fit.measured[0][encoder] : own;
  if (identity === null || fit.preprocessor.features[columns[0]].kind === "category")
    return identity;
  return String(identity).replace(/\d\.\d{4,}/g, (share) => String(toDigits(Number(share), 3)));
}

/** Copies a player's columns from one point to another. */
export function move({ columns }: Player, from: Float64Array, to: Float64Array): void {
  for (const column of columns) to[column] = from[column];
}

export const differs = ({ columns }: Player, a: Float64Array, b: Float64Array): boolean =>
  columns.some((column) => a[column] !== b[column]);
