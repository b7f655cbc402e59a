import { formulaError } from "./refusals.ts";

/** Room for every element with an amount of 17 digits. */
const LONGEST_FORMULA = 4000;
const PLAIN = /^[A-Za-z\d.]*$/;

const fold = (text: string): string => text.normalize("NFKC");

// Applied in order. NFKC on the whole text would turn the charge of SO₄²⁻ into an amount.
const REWRITES: readonly (readonly [RegExp, (match: string, ...groups: string[]) => string])[] = [
  [/[\u00ad\u200b-\u200d\u2060\ufeff]/g, () => ""],
  [/[\uff01-\uff5e\u2024]/g, fold],
  [/[*•∙⋅・･]/g, () => "·"],
  [/[‐-―−]/g, () => "-"],
  // Between subscripts a raised dot is a decimal point, and full-sized digits start a new number.
  [/(?<=[₀-₉])·(?=[₀-₉])/g, () => "."],
  [/(?<=[₀-₉])(?=\d)|(?<=\d)(?=[₀-₉])/g, () => " "],
  [/[₀-₎ₓ]/g, (subscript) => fold(subscript).replace("−", "-")],
  [/(?<!\d)[¼-¾⅐-⅞](?!\d)/g, fold],
  [/⁄/g, () => "/"],
  [
    /(?<!\d)(?:<sub>([^<]{1,24})<\/sub>|\$?_\{([^}]{1,24})\}\$?|\$_(\w)\$)(?!\d)/g,
    (_, html, braced, single) => html ?? braced ?? single,
  ],
  // A decimal comma, unless it could separate thousands.
  [/(?<=\d),(?=\d)(?!\d{3}(?!\d))|(?<=(?<!\d)0),(?=\d)/g, () => "."],
  [/\s+/g, () => " "],
  [/\((s|l|g|aq|cr)\) ?$/g, () => ""],
];

/** A formula in plain characters: without subscripts, markup or a state such as (s), and with · in hydrates. */
export function cleanFormula(formula: string): string {
  if (typeof formula !== "string")
    throw formulaError("invalid", `A formula must be text, such as "Fe2O3".`);
  if (formula.length > LONGEST_FORMULA) {
    const problem = `A formula may have ${LONGEST_FORMULA} characters at most, and this has ${formula.length}.`;
    throw formulaError("too-large", `${problem} Give one formula in each cell.`);
  }
  if (PLAIN.test(formula)) return formula;
  return REWRITES.reduce((text, [from, to]) => text.replace(from, to), formula).trim();
}
