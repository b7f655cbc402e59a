// Which of an equation's names come from the table, and from where in it.
import { type Featurizer, type Frame, numeric } from "@matgpr/data";
import type { TableContext } from "@matgpr/gp-core";
import { listSome, MatgprError } from "@matgpr/linalg";
import { listEquationTemplates } from "../templates/catalogue.ts";
import { columnExpression, quoteColumns } from "./column-expression.ts";
import { exponentsOf } from "./exponents.ts";
import { compileExpression } from "./expression.ts";
import { findOutput } from "./featurizer-output.ts";
import { checkGasConstant, checkKelvin, otherScale } from "./kelvin.ts";
import type { Law } from "./law.ts";
import { nearMiss } from "./near-miss.ts";
import { CONSTANTS } from "./operations.ts";
import { errorAt } from "./parse.ts";
import { quoteName } from "./syntax.ts";

export interface Resolved {
  /** Every input, with its columns quoted. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly featurizers: readonly Featurizer[];
}

/** `declared` are the names that the options call parameters. */
export async function resolveInputs(
  law: Law,
  given: Readonly<Record<string, string>>,
  declared: readonly string[],
  context: TableContext,
): Promise<Resolved> {
  const { table, target } = context;
  const isInput = (name: string): boolean =>
    Object.hasOwn(given, name) ||
    (table.names.includes(name) && !declared.includes(name)) ||
    !!law.parsed?.mentions.some((one) => one.name === name && one.isColumn);
  const names = law.inputs ?? law.names.filter(isInput);

  const outputs = new Map<string, Featurizer>();
  const inputs: [string, string][] = [];
  for (const name of names) {
    const isGiven = Object.hasOwn(given, name);
    if (!isGiven && law.inputs && table.find(name) === undefined && !name.includes("."))
      throw missingInput(law, name, context);
    const text = isGiven ? given[name] : quoteName(name);
    inputs.push([name, await resolveColumns(text, context, outputs)]);
  }

  const columns = [...new Set(inputs.flatMap(([, text]) => columnExpression(text).columns))];
  const others = law.names.filter((name) => !names.includes(name) && !declared.includes(name));
  const resolved = Object.fromEntries(inputs);
  if (!law.inputs)
    checkLearned(law, others, columns, table.without(new Set([table.resolve(target)])));
  if (!Object.hasOwn(given, "R") && names.includes("R")) checkGasConstant(law);
  checkKelvin(law, resolved, [...others, ...declared], table.names);
  const scale = law.template?.targetUnit === "K" && otherScale(target);
  if (scale)
    throw new MatgprError(
      `Column "${target}" is in ${scale.name}, but this equation gives kelvin. Predict a column that holds ${scale.inKelvin}.`,
      { code: "wrong-unit", column: target },
    );
  return {
    inputs: resolved,
    featurizers: columns.map((column) => outputs.get(column) ?? numeric(column)),
  };
}

/** An expression of columns alone, with each one quoted. Any featurizer outputs among them are added to `outputs`. */
export async function resolveColumns(
  text: string,
  context: TableContext,
  outputs: Map<string, Featurizer>,
): Promise<string> {
  const { table } = context;
  for (const part of table.find(text) === undefined ? compileExpression(text).names : []) {
    const output = table.find(part) === undefined && (await findOutput(part, context));
    if (output) outputs.set(part, output);
  }
  return quoteColumns(text, table, (part) => (outputs.has(part) ? part : table.resolve(part)));
}

function missingInput(
  { template }: Law,
  name: string,
  { table, target }: TableContext,
): MatgprError {
  const columns = table.names.filter((column) => column !== target);
  const guesses =
    name === "temperature_k" ? ["temperature", "temp", "T"] : [name, name.split("_")[0]];
  const column = guesses.map((guess) => nearMiss(guess, columns, [])).find(Boolean) ?? "COLUMN";
  const text = (name === "temperature_k" && otherScale(column)?.inKelvin) || column;
  const input = template?.inputs.find((one) => one.name === name);
  const meaning = input
    ? ` (${input.description.toLowerCase()}${input.unit ? `, in ${input.unit}` : ""})`
    : "";
  const flag = /^\w+$/.test(text) ? text : `'${text}'`;
  return new MatgprError(
    `The equation needs ${name}${meaning}, and no column has that name. Say where it is: ` +
      `inputs: { ${name}: ${JSON.stringify(text)} }, or in the command --input ${name}=${flag}. ${listColumns(columns)}`,
    { code: "unknown-column", column: name },
  );
}

const listColumns = (columns: readonly string[]): string =>
  `The columns are ${listSome(columns.map(quoteName), 30)}.`;

/** Refuses names in text that were surely not meant to be learned. */
function checkLearned(
  { parsed }: Law,
  names: readonly string[],
  used: readonly string[],
  table: Frame,
): void {
  if (!parsed) return;
  const learned = names.filter((name) => !CONSTANTS.has(name));
  const isOneWord = parsed.steps.length === 1;
  for (const { name, start } of parsed.mentions.filter((one) => learned.includes(one.name))) {
    const column = nearMiss(name, table.names, used);
    const fix =
      (/[²³¹⁰⁴-⁻√]/.test(name) && "Write powers with ^, and roots with sqrt().") ||
      (column !== undefined && `Did you mean ${quoteName(column)}?`) ||
      (/^k_?b$/i.test(name) && "Boltzmann's constant is written kB.") ||
      (name === "e" &&
        /^e\s*(\^|\*\*)/.test(parsed.text.slice(start)) &&
        "Write exp(x) for e^x.") ||
      (/^t$/i.test(name) &&
        !exponentsOf({ parsed }).includes(name) &&
        `Give it as an input. ${listColumns(table.names)}`);
    if (fix && !isOneWord)
      throw errorAt(
        parsed.text,
        start,
        "unknown-column",
        `${name} is not a column. ${fix} If ${name} is to be learned, give it a start among the parameters.`,
      );
  }
  if (used.length > 0 || learned.length === 0) return;
  throw new MatgprError(
    isOneWord
      ? `"${learned[0]}" is neither a template nor a column. The templates are ${listEquationTemplates().join(", ")}.`
      : `None of the equation's names (${learned.join(", ")}) is a column. Correct one, or give it as an input. ${listColumns(table.names)}`,
    { code: "unknown-column" },
  );
}
