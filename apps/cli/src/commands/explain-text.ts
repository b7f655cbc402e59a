// An explanation as text to read.
import type { Frame, MissingValueReport } from "@matgpr/data";
import { average } from "@matgpr/linalg";
import { align, round } from "../output.ts";
import { plural, printable } from "../terminal.ts";

export type Row = Readonly<Record<string, number | string | boolean | null>>;

export type Tables = Record<
  "shapImportance" | "shapValues" | "predictions" | "permutationImportance" | "partialDependence",
  Row[]
> &
  Partial<Record<"extrapolation" | "similarRows", Row[]>>;

export interface Explanation {
  readonly target: string;
  readonly tables: Tables;
  readonly exact: boolean;
  /** The rows that permutation importance was scored on: "206 measured rows". */
  readonly scored: string;
  readonly report: { readonly missing: MissingValueReport; readonly warnings: readonly string[] };
}

const MOST_LINES = 20;
const LONGEST_LABEL = 24;

function show(cell: Row[string] | undefined): string {
  if (typeof cell === "number") return Number.isInteger(cell) ? String(cell) : round(cell);
  const text = String(cell ?? "");
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

const descending = (rows: readonly Row[], size: (row: Row) => number): Row[] =>
  rows.toSorted((a, b) => size(b) - size(a));

const rest = ({ length }: readonly Row[]): string =>
  length > MOST_LINES ? `And ${length - MOST_LINES} more; --tables or --json gives all.\n` : "";

export function formatExplanation(explanation: Explanation, frame?: Frame): string {
  const { tables } = explanation;
  const ofRows = frame ? [formatRows(tables, frame), formatExtrapolation(tables, frame)] : [];
  return [formatFeatures(explanation), ...ofRows].join("\n");
}

function formatFeatures({ target, tables, exact, scored }: Explanation): string {
  const lines = tables.shapImportance.slice(0, MOST_LINES).map(({ feature, mean_abs_shap }) => {
    const isOwn = (row: Row): boolean => row.feature === feature;
    const curve = descending(tables.partialDependence.filter(isOwn), ({ mean }) => Number(mean));
    const ends = curve[0]?.mean === curve.at(-1)?.mean ? [] : [curve.at(-1), curve[0]];
    const rise = tables.permutationImportance.find(isOwn)?.importance;
    return [String(feature), ...[mean_abs_shap, rise, ends[0]?.value, ends[1]?.value].map(show)];
  });
  return (
    `What predictions of ${printable(target)} depend on\n\n` +
    align([["Feature", "Mean |SHAP|", "RMSE rise", "Lowest at", "Highest at"], ...lines]) +
    rest(tables.shapImportance) +
    `\nMean |SHAP|: how far the feature moves a prediction, over ${plural(tables.predictions.length, "row")} (${exact ? "exact" : "sampled"}).\n` +
    `RMSE rise: when its values are shuffled among ${scored}.\n` +
    "Lowest and highest: of the mean prediction, as that feature alone takes up to 20 values.\n"
  );
}

/** "line 7", for a row's position in the file. */
const placeOf = ({ origin }: Frame, { sample_position }: Row): string =>
  origin?.lines
    ? `${origin.unit ?? "line"} ${origin.lines[Number(sample_position)]}`
    : `row ${sample_position}`;

function formatRows(tables: Tables, frame: Frame): string {
  const lines = tables.predictions.slice(0, MOST_LINES).map((row) => {
    const isOwn = ({ sample_position }: Row): boolean => sample_position === row.sample_position;
    const causes = descending(tables.shapValues.filter(isOwn), ({ shap_value }) =>
      Math.abs(Number(shap_value)),
    )
      .slice(0, 3)
      .filter(({ shap_value }) => shap_value !== 0)
      .map(
        ({ feature, shap_value }) =>
          `${feature} ${Number(shap_value) > 0 ? "+" : ""}${show(shap_value)}`,
      );
    const like = tables.similarRows?.find(isOwn) as Row;
    const numbers = [row.prediction, Number(like.training_position) + 1, like.y_true];
    return [placeOf(frame, row), ...numbers.map(show), causes.join(", ")];
  });
  const base = average(tables.predictions.map(({ base_value }) => Number(base_value)));
  return (
    align(
      [
        ["Row", "Predicted", "Most like", "Measured", `Largest steps from ${round(base)}`],
        ...lines,
      ],
      1,
      3,
    ) +
    rest(tables.predictions) +
    "\nMost like: the nearest row of the training table, counted from 1, and its measured value.\n"
  );
}

function formatExtrapolation({ extrapolation = [] }: Tables, frame: Frame): string {
  const outside = extrapolation.filter((row) => row.is_extrapolation);
  if (outside.length === 0) return "No row lies outside what the model has seen.\n";
  const lines = outside
    .slice(0, MOST_LINES)
    .map((row) => [placeOf(frame, row), String(row.reason)]);
  return (
    `Extrapolation in ${outside.length} of ${plural(extrapolation.length, "row")}:\n` +
    align(lines, 2) +
    rest(outside)
  );
}
