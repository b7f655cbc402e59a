// Text that could be taken for a formula, but would then mean something that its writer did not.
import { MatgprError } from "@matgpr/linalg";
import { quote } from "../cells.ts";

const CODES = {
  missing: "missing-formula",
  invalid: "invalid-formula",
  ambiguous: "ambiguous-formula",
  element: "unknown-element",
  "too-large": "too-large",
};

export function formulaError(cause: keyof typeof CODES, message: string): MatgprError {
  return new MatgprError(message, { code: CODES[cause] });
}

export const VARIABLE_AMOUNT = "is a variable amount. Write the number that it stands for.";
const DOT =
  "is ambiguous: the dot could be a decimal point or join two compounds. Join them with ·, " +
  "as in CuSO4·5H2O, or put the element and its decimal amount last.";

const REFUSALS: readonly (readonly [RegExp, string])[] = [
  [
    /^([α-ω]'?|[a-z]|alpha|beta|gamma)-/,
    "names a phase, which a composition cannot hold. Move it to a column of its own.",
  ],
  [/[-+±] ?[\d.]{0,8}[xyzd](?![a-z])|[-+±]?[δεΔ]/, VARIABLE_AMOUNT],
  [
    /[⁰¹²³⁴-⁹]{0,2}[⁺⁻]|\^.{0,4}|\+\d?|(?<!\d[eE])-\d{0,2}(?=$|[)\]}])/,
    "reads as a charge. Write the formula without charges, and join the parts of a mixture with · or -.",
  ],
  [/[⁰¹²³⁴-⁹]+/, "is a superscript. Write amounts on the line, and leave out mass numbers."],
  [/\((I{1,3}|IV|VI{0,3})\)/, "reads as an oxidation state. Leave it out."],
  // CuSO4.5H2O, and oxides such as Al2O3.2SiO2. The dots in Cd0.5 and ·2.5H2O are decimal points.
  [/(?<!(?<!\d)0|[·-] ?\d{0,3}) ?\. ?[\d./]{0,6} ?([HD]2O|NH3|HCl|\([HD]2O\))(?![\d.a-z])/, DOT],
  [/O([1-9]\d?)?\.[1-9]\d?([A-Z][a-z]?\d{0,2}){1,3}O(?![a-z])/, DOT],
  [
    /[A-Za-z)\]}] [\d./]{1,6} [HD]2O/,
    "is ambiguous: the number could belong to either side. Write hydrates with ·, as in NaCl·2H2O.",
  ],
  [
    /(?<![\d.])[01]·\d+/,
    "is ambiguous: the raised dot could be a decimal point. Write decimals with a full stop.",
  ],
  [
    /[A-Za-z)\]}]0\d+/,
    "has an amount that starts with 0. Write the letter O for oxygen, or add the decimal point.",
  ],
];

/** Throws if a cleaned formula has a charge, a variable, or a dot that can be read in two ways. */
export function refuseMisleading(formula: string): void {
  for (const [pattern, problem] of REFUSALS) {
    const match = pattern.exec(formula);
    if (match) throw formulaError("ambiguous", `${quote(match[0])} ${problem}`);
  }
}
