// What a column's name says about the amounts in it: "Fe (wt%)", "frac_Cr", "Composition, at.%".
import { atomicNumber, type CompositionBasis } from "@matgpr/data";
import { optionError } from "../choice.ts";
import { capitalize } from "../text.ts";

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
/** The usual symbol of a mass fraction: w_Fe, w(Fe). */
const MASS_FRACTION = /^w[_ (]?[A-Z][a-z]?(?![A-Za-z])/;
/** "Fe (g)" and "Fe_mg", but not "frac_mg", which is magnesium. */
const MASS_UNIT = /(?:\S ?[([]|^[A-Z][a-z]?[_ ,/]+)([kmuµμ]?g|grams?)[)\]]?$/;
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

const withoutUnit = (header: string): string[] => {
  const all = words(header.replace(/\b(at\.? ?%|w\/w)/i, ""));
  return all.length > 1 ? all.filter((word) => !FILLER.test(word) || word === "In") : all;
};

/** Whether a header says no more than an element and a unit. A bare P or V needs the company of an Fe or a Cr. */
export function isElementHeader(header: string, neighbours: readonly string[]): boolean {
  const symbolOf = (name: string): string | undefined => {
    const rest = withoutUnit(name).filter((word) => word !== "w" && word !== massUnitOf(name));
    return rest.length === 1 && rest[0] !== "No" && atomicNumber(rest[0]) ? rest[0] : undefined;
  };
  const symbol = symbolOf(header);
  if (symbol !== header.trim()) return symbol !== undefined;
  return neighbours.some((other) => other !== header && symbolOf(other)?.length === 2);
}

/** The other columns that are headed like these, but for the element: "Mo (wt%)" beside "Cr (wt%)". */
export function otherElements(headers: readonly string[], names: readonly string[]): string[] {
  const formOf = (header: string): string | undefined =>
    isElementHeader(header, names) ? header.replace(elementOf(header), "").trim() : undefined;
  const forms = new Set(headers.flatMap((header) => formOf(header) ?? []));
  return names.filter((name) => !headers.includes(name) && forms.has(formOf(name) as string));
}

/** The element whose amounts a column holds. */
export function elementOf(header: string): string {
  const telling = withoutUnit(header);
  // Capitals are forgiven only where nothing else could be meant: "mn", "FE (wt%)".
  const symbols = (telling.length === 1 ? telling.map(capitalize) : telling).filter(atomicNumber);
  if (symbols.length === 1) return symbols[0];
  throw optionError(
    `Cannot tell which one element the column "${header}" holds. ` +
      'Head it with the symbol, as in "Fe" or "Fe (wt%)".',
  );
}

const massUnitOf = (header: string): string | undefined => MASS_UNIT.exec(header.trim())?.[1];

/** Refuses a header that speaks of weight, or of a bare percentage, until the basis is declared; and one that contradicts it. */
export function checkBasis(header: string, declared?: CompositionBasis): void {
  const isMass = massUnitOf(header) || MASS_FRACTION.test(header);
  const stated = lookUp(BASES, header) ?? (isMass ? "weight" : undefined);
  const basis = declared ?? "atomic";
  if (stated && stated !== basis) {
    throw optionError(
      `The column "${header}" is headed as ${stated} amounts, but would be read as ${basis} ones. ` +
        `Declare ${stated} amounts with the basis option, or correct the header.`,
    );
  }
  if (!stated && !declared && (lookUp(WHOLES, header) ?? 1) > 1) {
    throw optionError(
      `The shares in the column "${header}" could be of weight or of atoms. Say which with the basis option.`,
    );
  }
}

/** Whether these headers give a unit of mass, in which rows may have any sum. */
export function areMasses(headers: readonly string[]): boolean {
  const units = headers.map(massUnitOf);
  const odd = units.findIndex((unit) => unit !== units[0]);
  if (odd >= 0) throw unitsError(headers[0], headers[odd]);
  return units[0] !== undefined;
}

const unitsError = (first: string, second: string): Error =>
  optionError(
    `The columns "${first}" and "${second}" are in different units. Convert them to one.`,
  );

/** What a whole material comes to in the unit that these headers give, if they give one: 100 for percent. */
export function wholeOf(headers: readonly string[]): number | undefined {
  const wholes = headers.map(
    (header) => lookUp(WHOLES, header) ?? (MASS_FRACTION.test(header) ? 1 : undefined),
  );
  const first = wholes.findIndex((whole) => whole !== undefined);
  // A header without a unit may share the others' percent, but hardly their ppm.
  const odd = wholes.findIndex(
    (whole) => (whole ?? Math.min(wholes[first] ?? 0, 100)) !== wholes[first],
  );
  if (first < 0 || odd < 0) return wholes[first];
  throw unitsError(headers[first], headers[odd]);
}
