// The tables of docs/python.md, and a program that compiles only if every counterpart in them exists.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

export interface Row {
  /** The Python functions and classes, and their options and fields. */
  readonly python: readonly string[];
  readonly pythonOptions: readonly string[];
  readonly here: readonly string[];
  readonly hereOptions: readonly string[];
}

const page = readFileSync(join(ROOT, "docs/python.md"), "utf8");
const codeIn = (text = ""): string[] => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The cells of every table with this first heading. */
export const tablesHeaded = (heading: string): string[][][] =>
  page
    .split("\n\n")
    .filter((block) => block.startsWith(`| ${heading} |`))
    .map((table) => table.trim().split("\n").slice(2))
    .map((lines) => lines.map((line) => line.split("|").slice(1, -1)));

function toRow([python, here, options]: readonly string[]): Row {
  const pairs = options.split("; ").map((pair) => pair.split(" → "));
  return {
    python: codeIn(python),
    pythonOptions: pairs.flatMap(([from]) => codeIn(from)),
    here: codeIn(here),
    hereOptions: pairs.flatMap(([, to]) => codeIn(to)),
  };
}

const tables = tablesHeaded("Python").map((table) => table.map(toRow));
export const rows: readonly Row[] = tables.flat();
export const sharedOptions: readonly string[] = tables[0].flatMap((row) => row.pythonOptions);
export const keptNames = new Map(
  tablesHeaded("Of")[0].map(([family, names]) => [family.trim(), codeIn(names)]),
);

export const isVariable = (code: string): boolean => /^(model|fitted|prediction)(\.|$)/.test(code);

const PRELUDE = `
declare const model: Model, fitted: FittedModel, prediction: Prediction, table: object[];
type OptionsOf<F> = F extends (...all: infer All) => unknown
  ? Required<All> extends [...unknown[], infer Last] ? Last : never : never;
type ResultOf<F> = F extends (...all: never) => infer Result ? Awaited<Result> : never;
type Item<T> = T extends readonly (infer One)[] ? One : T;
// An index signature would answer to any name.
type Named<T> = { [K in keyof T as string extends K ? never : K]-?: T[K] };
type Field<T, K> = T extends object ? K extends keyof Named<T> ? Named<T>[K] : never : never;
type At<T, Path> = Path extends \`\${infer Head}.\${infer Rest}\`
  ? At<Field<Item<T>, Head>, Rest> : Field<Item<T>, Path>;
type Exists<T> = [T] extends [never] ? "missing" : true;`;

function checkOf(code: string, here: readonly string[]): string {
  const any = here.map((name) => `typeof ${name}`).join(" | ");
  if (code.startsWith("."))
    return `true satisfies Exists<At<ResultOf<${any}>, "${code.slice(1)}">>;`;
  const [, option, value] = /^([\w.]+)(?:: (.+))?$/.exec(code) ?? [];
  if (option === undefined || isVariable(code)) return `void ${code.replace(/\(\)$/, "")};`;
  const type = `At<OptionsOf<${any}>, "${option}">`;
  return value ? `(${value}) satisfies ${type};` : `true satisfies Exists<${type}>;`;
}

/** One line for each counterpart. */
export const checksOf = ({ here, hereOptions }: Pick<Row, "here" | "hereOptions">): string[] => [
  ...here.map((code) => `void ${code};`),
  ...hereOptions.map((code) => checkOf(code, here)),
];

export const programOf = (exports: readonly string[], checks: readonly string[]): string =>
  [`import { type Model, ${exports} } from "matgpr";`, PRELUDE, ...checks].join("\n");
