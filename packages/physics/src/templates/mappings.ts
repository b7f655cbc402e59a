// Which of a table's columns could be a template's inputs.
import { type Frame, readNumbers } from "@matgpr/data";
import { correlation, range, total } from "@matgpr/linalg";
import { columnExpression, quoteColumns } from "../equations/column-expression.ts";
import { otherScale } from "../equations/kelvin.ts";
import { quoteName } from "../equations/syntax.ts";
import { describeRange, type EquationTemplate, isWithin, type TemplateInput } from "./template.ts";

export type Mapping = Readonly<Record<string, string>>;

interface Choice {
  readonly column?: string;
  readonly text: string;
  /** How closely it goes with the target. */
  readonly promise: number;
}

const MOST_MAPPINGS = 3;
/** Below this, a column that is not headed as a temperature is not tried as one. */
const LEAST_LIKELY_KELVIN = 100;

/** Headers that say what a column is. Such a column is not tried as anything else that has a header here. */
const HEADERS: Readonly<Record<string, RegExp>> = {
  temperature_k: /[Tt]emp|TEMP|^T(?![a-zA-Z])|[Kk]elvin|[_([]K[)\]]?$/,
  time: /[Tt]ime|TIME|^t(?![a-zA-Z])|[Dd]uration|[Hh]ours|[Dd]ays|^[Aa]ge\b/,
  grain_size: /grain/i,
  free_volume_fraction: /free.?vol|ffv/i,
};

/** The likeliest few ways to give the template its inputs, or why there is none. `given` holds those that are known. */
export function mappingsFor(
  { inputs }: EquationTemplate,
  frame: Frame,
  columns: readonly string[],
  target: string,
  given: Mapping,
): Mapping[] | string {
  let combinations: Choice[][] = [[]];
  for (const input of inputs) {
    const choices = Object.hasOwn(given, input.name)
      ? [{ text: given[input.name], promise: 0 }]
      : choicesFor(input, frame, columns, target);
    combinations = combinations.flatMap((earlier) =>
      choices
        .filter(
          ({ column }) => column === undefined || earlier.every((one) => one.column !== column),
        )
        .map((choice) => [...earlier, choice]),
    );
    if (combinations.length === 0)
      return `No input column can be ${input.name}, which is ${describeRange(input)}.`;
  }
  const promiseOf = (choices: readonly Choice[]): number =>
    total(choices.map((one) => one.promise));
  return combinations
    .sort((a, b) => promiseOf(b) - promiseOf(a))
    .slice(0, MOST_MAPPINGS)
    .map((choices) => Object.fromEntries(inputs.map(({ name }, i) => [name, choices[i].text])));
}

function choicesFor(
  input: TemplateInput,
  frame: Frame,
  columns: readonly string[],
  target: string,
): Choice[] {
  const header = HEADERS[input.name];
  const meaningOf = (column: string): RegExp | undefined =>
    Object.values(HEADERS).find((one) => one.test(column));
  const headed = columns.filter((column) => header && meaningOf(column) === header);
  const isGeneral = input.name === "driving_variable";
  const tried =
    headed.length > 0 ? headed : columns.filter((column) => isGeneral || !meaningOf(column));
  const targets = readNumbers(frame, target);

  return tried.flatMap((column) => {
    const isPercentage = /%|pct|percent/i.test(column);
    if (isPercentage && header && headed.length === 0) return [];
    const inPercent = isPercentage && input.atMost === 1;
    const text =
      (input.unit === "K" && otherScale(column)?.inKelvin) ||
      (inPercent ? `${quoteName(column)} / 100` : column);
    const values = columnExpression(quoteColumns(text, frame)).evaluate(
      (name) => readNumbers(frame, name),
      frame.rowCount,
    );
    const rows = range(frame.rowCount).filter((row) => !Number.isNaN(values[row] + targets[row]));
    const limits =
      input.unit === "K" && headed.length === 0 ? { atLeast: LEAST_LIKELY_KELVIN } : input;
    const own = rows.map((row) => values[row]);
    // Two settings cannot show the shape of a law.
    if (new Set(own).size < 3 || !own.every((value) => isWithin(limits, value))) return [];
    const promise =
      Math.abs(
        correlation(
          own,
          rows.map((row) => targets[row]),
        ),
      ) || 0;
    return [{ column, text, promise }];
  });
}
