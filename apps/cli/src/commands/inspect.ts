import { type ColumnInspection, inspectTable, quote, type TableInspection } from "@matgpr/data";
import { guessMaterial, recognizeMaterial } from "@matgpr/fingerprints";
import { inTermsOfFlags } from "../advice.ts";
import type { CommonFlags } from "../flags/shared.ts";
import { readData } from "../input.ts";
import { prepare } from "../job.ts";
import { align, emit, formatJson, round } from "../output.ts";
import { plural, printable, widthOf } from "../terminal.ts";

interface Flags extends CommonFlags {
  readonly json?: boolean;
}

const WIDTH = 100;
const NARROWEST_VALUES = 22;
const MOST_DUPLICATES = 2;

const MATERIALS: Readonly<Record<string, { type: string; flag: string }>> = {
  composition: { type: "formula", flag: "--formula" },
  element: { type: "element", flag: "--element" },
  molecule: { type: "molecule", flag: "--smiles" },
  polymer: { type: "polymer", flag: "--polymer" },
  crystal: { type: "crystal", flag: "--structure" },
};

export async function inspect(path: string, flags: Flags): Promise<void> {
  await prepare(flags, [path]);
  const frame = await readData(path, flags);
  const found = await inspectTable(frame, { recognize: recognizeMaterial, guess: guessMaterial });
  const columns = found.columns.map((column) => ({ ...column, flags: flagsFor(column) }));
  await emit(flags.json ? formatJson({ ...found, columns }) : describe(found, path), flags.out);
}

/** The flags that would use a column, the likeliest first. */
function flagsFor({ type, usedAs, leftOut }: ColumnInspection): string[] {
  const material = MATERIALS[usedAs ?? ""] ?? MATERIALS[type];
  if (material) return [material.flag];
  if (type === "number") return leftOut ? ["--feature"] : ["--target", "--feature"];
  return type === "text" ? ["--categorical"] : [];
}

function describe({ rows, columns, duplicates }: TableInspection, path: string): string {
  const examples = duplicates
    .slice(0, MOST_DUPLICATES)
    .map(({ place, repeats }) => `${short(place)} repeats ${short(repeats)}`);
  const paragraphs = [
    `${path}: ${plural(rows, "row")}, ${plural(columns.length, "column")}`,
    formatColumns(columns),
    section("Left out unless a flag names them", columns, ({ leftOut }) => leftOut),
    section("Taken as labels unless a flag names them as materials", columns, (column) =>
      column.usedAs === "categorical" && MATERIALS[column.type] ? flagsFor(column)[0] : undefined,
    ),
    section(
      "Cells to correct or empty before these columns can be used",
      columns,
      ({ invalid }) =>
        invalid &&
        `${quote(invalid.value)} in ${short(invalid.place)}${invalid.count > 1 ? `, and ${invalid.count - 1} more` : ""}`,
    ),
    section(
      "Cannot be read as materials yet",
      columns,
      ({ advice }) => advice && inTermsOfFlags(advice),
    ),
    duplicates.length === 0
      ? "No row repeats another."
      : wrap(
          `${plural(duplicates.length, "duplicate row")}: ${examples.join(", ")}${duplicates.length > MOST_DUPLICATES ? ", …" : "."}`,
        ),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** "line 7 of steels.csv" gives "line 7". */
const short = (place: string): string => place.replace(/ of .*/s, "");

function section(
  heading: string,
  columns: readonly ColumnInspection[],
  remark: (column: ColumnInspection) => string | undefined,
): string {
  const lines = columns.filter(remark).map((column) => wrap(`  ${column.name}: ${remark(column)}`));
  return lines.length > 0 ? [`${heading}:`, ...lines].join("\n") : "";
}

function formatColumns(columns: readonly ColumnInspection[]): string {
  const header = ["column", "type", "gaps", "distinct", "range or values", "flags"];
  const rows = columns.map((column) => [
    printable(column.name),
    (MATERIALS[column.type]?.type ?? column.type) + (column.invalid ? "!" : ""),
    column.gaps.toLocaleString("en"),
    column.distinct.toLocaleString("en"),
    printable(valuesOf(column)),
    flagsFor(column).join(" "),
  ]);
  const columnWidth = (place: number): number =>
    [header, ...rows].reduce((most, row) => Math.max(most, widthOf(row[place])), 0);
  const room = WIDTH - [1, 2, 3, 5].reduce((sum, place) => sum + columnWidth(place), 2 * 5);
  const nameWidth = Math.min(columnWidth(0), room - Math.min(NARROWEST_VALUES, columnWidth(4)));
  // A name must be typed into flags, so a long one is not cut: it gets a line of its own.
  const lines = align(
    [header, ...rows].map((row) =>
      row
        .with(0, widthOf(row[0]) > nameWidth ? "" : row[0])
        .with(4, clip(row[4], room - nameWidth)),
    ),
    2,
    3,
  ).split("\n");
  return [header, ...rows]
    .map(([name], row) =>
      widthOf(name) > nameWidth ? `${clip(name, WIDTH)}\n${lines[row]}` : lines[row],
    )
    .join("\n");
}

function valuesOf({ range, commonest, distinct }: ColumnInspection): string {
  if (range) {
    const [min, max] = [range.min, range.max].map((value) =>
      round(value)
        .replace(/(\.\d*?)0*(?=e|$)/, "$1")
        .replace(/\.(?=e|$)/, ""),
    );
    return range.min === range.max ? `always ${min}` : `${min} to ${max}`;
  }
  const values = commonest.map(({ value }) => value.slice(0, WIDTH).replace(/\s+/g, " "));
  return distinct === 1
    ? `always ${values[0]}`
    : values.join(", ") + (distinct > values.length ? ", …" : "");
}

function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = Array.from(text.slice(0, width));
  while (widthOf(kept.join("")) >= width) kept.pop();
  return `${kept.join("")}…`;
}

const wrap = (text: string): string =>
  printable(text).replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH - 4}}) `, "g"), "$1\n    ");
