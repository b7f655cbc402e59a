// What a column's name says about the amounts in it: "Fe (wt%)", "frac_Cr", "Composition, at.%".
import { atomicNumber, type CompositionBasis } from "@matgpr/data";
import { optionError } from "./block.ts";

const BASES: readonly (readonly [CompositionBasis, RegExp])[] = [
  ["weight", /\b(wt|weight|mass|wppm|ppmw)(pct|percent|frac|fraction)?\b|\bw w\b/],
  // A lone "At" is astatine.
  ["atomic", /\b(atom|atomic|mol|mole|molar|appm)\b|\bat ?(%|pct|percent|frac)|. at$/],
];
const WHOLES: readonly (readonly [number, RegExp])[] = [
  [100, /%|pct|percent/],
  [1, /frac/],
  [1e6, /ppm/],
  [1e9, /ppb/],
];
const FILLER =
  /^(x|wt|at|weight|mass|atom|atomic|mol|mole|molar|pct|percent|frac|fraction|[wa]?ppmw?|content|amount|of|in)$/i;

/** "fracFe (wt.%)" gives frac, Fe and wt. */
const words = (header: string): string[] =>
  header.split(/[^\p{L}\p{N}]+|(?<=[a-z])(?=[A-Z])/u).filter(Boolean);

function lookUp<Value>(
  meanings: readonly (readonly [Value, RegExp])[],
  header: string,
): Value | undefined {
  const text = words(header).join(" ").toLowerCase() + (header.includes("%") ? " %" : "");
  return meanings.find(([, pattern]) => pattern.test(text))?.[0];
}

/** The element whose amounts a column holds. */
export function elementOf(header: string): string {
  const all = words(header.replace(/\b(at\.? ?%|w\/w)/i, ""));
  const telling = all.length > 1 ? all.filter((word) => !FILLER.test(word) || word === "In") : all;
  // Capitals are forgiven only where nothing else could be meant: "mn", "FE (wt%)".
  const symbols = (telling.length === 1 ? telling.map(capitalize) : telling).filter(atomicNumber);
  if (symbols.length === 1) return symbols[0];
  throw optionError(
    `Cannot tell which one element the column "${header}" holds. ` +
      'Name the element of each column, as in { Fe: "iron", C: "carbon" }.',
  );
}

const capitalize = (word: string): string => word[0].toUpperCase() + word.slice(1).toLowerCase();

/** Refuses a header that speaks of weight unless that basis is declared, and one of atoms if it is. */
export function checkBasis(header: string, basis: CompositionBasis = "atomic"): void {
  const stated = lookUp(BASES, header);
  if (stated === undefined || stated === basis) return;
  throw optionError(
    `The column "${header}" is headed as ${stated} amounts, but would be read as ${basis} ones. ` +
      `Set basis to "${stated}", or correct the header.`,
  );
}

/** What a whole material comes to in the unit that these headers give, if they give one: 100 for percent. */
export function wholeOf(headers: readonly string[]): number | undefined {
  const wholes = headers.map((header) => lookUp(WHOLES, header));
  const first = wholes.findIndex((whole) => whole !== undefined);
  // A header without a unit may share the others' percent, but hardly their ppm.
  const odd = wholes.findIndex(
    (whole) => (whole ?? Math.min(wholes[first] ?? 0, 100)) !== wholes[first],
  );
  if (first < 0 || odd < 0) return wholes[first];
  throw optionError(
    `The columns "${headers[first]}" and "${headers[odd]}" are in different units. Convert them to one.`,
  );
}
