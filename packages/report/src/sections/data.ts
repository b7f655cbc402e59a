// What was read, and what was left out.
import { type InvalidRow, type MissingValueReport } from "@matgpr/data";
import type { DataReport } from "@matgpr/gp-core";
import { groupBy, listSome } from "@matgpr/linalg";
import { bullets, type Content, facts, firstOf, html, joined, named } from "../html.ts";
import type { Source } from "../source.ts";
import { counted } from "../words.ts";

const MOST_COLUMNS = 30;

export function dataSection(source: Source, data: DataReport, targets: readonly string[]): Content {
  const { frame, inputs: read, withoutFolders } = source;
  const { inputs, materials, leftOut, missing } = data;
  const { origin, names, rowCount } = frame;
  const spokenOf = new Set(
    [...targets, ...inputs, ...leftOut.map(({ column }) => column)].map((name) => frame.find(name)),
  );
  const others = names.filter((name) => !spokenOf.has(name));
  const [byParts, unused] = [true, false].map((isRead) =>
    others.filter((name) => read.includes(name) === isRead),
  );
  const withKind = (name: string): Content => [
    named(name),
    Object.hasOwn(materials, name) && ` (${materials[name]})`,
  ];
  const filtered =
    origin &&
    origin.lines.length > rowCount &&
    ` (chosen from ${origin.lines.length.toLocaleString("en")})`;
  return facts([
    [
      "Table",
      [
        origin && [named(withoutFolders(origin.name)), ": "],
        counted(rowCount, "row"),
        filtered,
        ` and ${counted(names.length, "column")}`,
        bullets(origin?.notes.map(withoutFolders) ?? []),
      ],
    ],
    ["Rows used", [missing.outputRows.toLocaleString("en"), bullets(rowNotes(missing, source))]],
    [targets.length > 1 ? "Targets" : "Target", joined(targets.map(named))],
    [counted(inputs.length, "input"), columnList(inputs.map(withKind))],
    [
      "Also read",
      byParts.length > 0 && [
        columnList(byParts.map(named)),
        ", for the mean, the noise or a constraint",
      ],
    ],
    [
      "Left out",
      leftOut.length > 0 &&
        firstOf(
          leftOut.map(({ column, reason }) => [named(column), `: ${reason}`]),
          10,
          bullets,
        ),
    ],
    ["Not inputs", unused.length > 0 && columnList(unused.map(named))],
  ]);
}

const columnList = (columns: readonly Content[]): Content => firstOf(columns, MOST_COLUMNS, joined);

function rowNotes(missing: MissingValueReport, source: Source): Content[] {
  const { rowsWithMissingTarget: unmeasured, rowsWithMissingFeatures: withGaps, invalid } = missing;
  const gaps = Object.entries(missing.featureMissingCounts).map(([column, count]) => [
    named(column),
    ` ${count}`,
  ]);
  const action =
    missing.policy === "impute"
      ? `Filled in with the training ${missing.imputationStrategy}`
      : "Left out";
  const unreadable = new Set(invalid.map(({ index }) => index)).size;
  return [
    unmeasured > 0 && `Left out: ${counted(unmeasured, "row")} with nothing measured.`,
    withGaps > 0 && html`${action}: ${counted(withGaps, "row")} with gaps (${columnList(gaps)}).`,
    unreadable > 0 && [
      `Left out: ${counted(unreadable, "row")} that cannot be featurized.`,
      firstOf(byReason(invalid, source), 3, bullets),
    ],
  ].filter(Boolean);
}

/** One material often fails in many rows. */
function byReason(invalid: readonly InvalidRow[], { placeOf, withoutFolders }: Source): Content[] {
  return groupBy(invalid, ({ column, error }) => `${column} ${error}`).map((alike) => [
    named(alike[0].column),
    ` in ${listSome(
      alike.map(({ index }) => placeOf(index)),
      5,
    )}: ${withoutFolders(alike[0].error)}`,
  ]);
}
