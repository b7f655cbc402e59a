import type { CrossValidationOptions, Validation } from "@matgpr/analysis";
import type { Table } from "@matgpr/data";
import { type Content, named } from "../html.ts";
import type { Source } from "../source.ts";
import { counted } from "../words.ts";

export const titleFor = (targets: readonly string[]): string =>
  `Validation of ${targets.length > 3 ? counted(targets.length, "target") : targets.join(", ")}`;

export const summaryOf = (
  { frame: { origin }, withoutFolders }: Source,
  { rows, folds }: Validation,
  options: CrossValidationOptions & { readonly heldOut?: string },
): Content => [
  origin && [named(withoutFolders(origin.name)), ": "],
  `${counted(rows, "row")} held out ${options.heldOut ?? describeFolds(folds, options)}. Made with matgpr.`,
];

/** "in 5 folds by polymer" */
function describeFolds(folds: Table, { groups, clusters }: CrossValidationOptions): string {
  const count = (column: string): number =>
    folds.columnNames().includes(column) ? new Set(folds.array(column)).size : 1;
  return [
    count("fold") > 1
      ? `in ${counted(count("fold"), clusters ? "cluster" : "fold")}`
      : "in one set",
    groups === undefined ? "" : ` by ${groups}`,
    count("repeat") > 1 ? `, ${count("repeat")} times over` : "",
  ].join("");
}
