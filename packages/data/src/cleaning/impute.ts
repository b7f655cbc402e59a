import { MatgprError, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { readNumbers, toLabel } from "../cells.ts";
import { gapRows, holdsNumbers, resolveAll } from "../columns.ts";
import { IMPUTATION_STRATEGIES, type ImputationStrategy, learnFills } from "../features/fills.ts";
import { Frame, type TableLike } from "../frame.ts";
import { type Cleaned, cleaned } from "./cleaned.ts";

export type Fills = Readonly<Record<string, number | string>>;

export interface ImputeOptions {
  /** For numbers; the median by default. Text takes its most frequent label. */
  readonly strategy?: ImputationStrategy;
  /** By default every column but those of text, where a gap may stand for a whole material. */
  readonly columns?: readonly string[];
  /** The value for each column, in place of learning one: constants, or an earlier `report.fills`. */
  readonly fills?: Fills;
}

export interface ImputeReport {
  readonly fills: Fills;
  /** The cells filled in each column that had gaps. */
  readonly imputed: Readonly<Record<string, number>>;
  /** The other columns that still have gaps. */
  readonly unfilled: readonly string[];
}

const schema = z.strictObject({
  strategy: z._default(z.enum(IMPUTATION_STRATEGIES), "median"),
  columns: z.optional(z.array(z.string())),
  fills: z.optional(z.record(z.string(), z.union([z.number(), z.string()]))),
});

/** Fills gaps. To treat test rows like the training rows, pass the `fills` of the training report. */
export function imputeMissingValues(
  table: TableLike,
  options: ImputeOptions = {},
): Cleaned<ImputeReport> {
  const { strategy, columns } = validate(schema, options, "imputeMissingValues");
  const frame = Frame.from(table);
  const given = new Map(
    Object.entries(options.fills ?? {})
      .filter(([name]) => !columns || frame.find(name))
      .map(([name, fill]) => [frame.resolve(name), fill]),
  );
  const gaps = new Map(frame.names.map((name) => [name, gapRows(frame, name)]));
  const isBlank = (name: string): boolean => gaps.get(name)?.length === frame.rowCount;
  const names = columns
    ? resolveAll(frame, columns)
    : options.fills
      ? [...given.keys()]
      : frame.names.filter((name) => isBlank(name) || holdsNumbers(frame, name));

  const result = new Map(frame.names.map((name) => [name, frame.column(name)]));
  const fills = new Map<string, number | string>();
  const imputed = new Map<string, number>();
  for (const name of names) {
    if (isBlank(name) && !given.has(name)) {
      throw new MatgprError(
        `Column "${name}" has no values, so there is nothing to fill its gaps with. Drop it, or name the columns to impute.`,
        { code: "missing-value", column: name },
      );
    }
    const fill = given.get(name) ?? learnFill(frame, name, strategy);
    fills.set(name, fill);
    const cells = Array.from<unknown>(frame.column(name));
    const numbers = typeof fill === "number" && readNumbers(frame, name);
    const rows = numbers
      ? range(frame.rowCount).filter((row) => Number.isNaN(numbers[row]))
      : (gaps.get(name) ?? []);
    for (const row of rows) cells[row] = fill;
    result.set(name, cells);
    if (rows.length > 0) imputed.set(name, rows.length);
  }
  return cleaned(frame.holding(result), {
    fills: Object.fromEntries(fills),
    imputed: Object.fromEntries(imputed),
    unfilled: frame.names.filter((name) => !fills.has(name) && gaps.get(name)?.length),
  });
}

function learnFill(frame: Frame, name: string, strategy: ImputationStrategy): number | string {
  const learn = (values: Float64Array, by: ImputationStrategy): number =>
    learnFills([{ name, source: name, kind: "continuous" }], [values], by)[0];
  if (holdsNumbers(frame, name)) return learn(readNumbers(frame, name), strategy);
  const labels = Array.from(frame.column(name), toLabel);
  const levels = [...new Set(labels)].filter((label) => label !== null).sort();
  const codes = new Map<string | null, number>(levels.map((level, code) => [level, code]));
  return levels[
    learn(
      Float64Array.from(labels, (label) => codes.get(label) ?? Number.NaN),
      "most_frequent",
    )
  ];
}
