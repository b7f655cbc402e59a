// Numbers and elements as structure files spell them.
import { isAtom, quote } from "@matgpr/data";
import { capitalize } from "../../text.ts";
import { structureError } from "../structure.ts";

const DECIMAL = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:\(\d*\))?(?:[ed]([+-]?\d+))?(?:\(\d+\))?$/i;
const FRACTION = /^([+-]?\d+)\/([1-9]\d*)$/;

/** Reads 0.25, 1/4, Fortran's 2.5D-1, and 0.250(3) without its uncertainty. Anything else is NaN. */
export function toNumber(word = ""): number {
  const text = word.replace("−", "-");
  const decimal = DECIMAL.exec(text);
  if (decimal) return Number(decimal[2] ? `${decimal[1]}e${decimal[2]}` : decimal[1]);
  const fraction = FRACTION.exec(text);
  return fraction ? Number(fraction[1]) / Number(fraction[2]) : Number.NaN;
}

/** The element of a symbol with anything but letters after it: Fe, FE, Fe3+, Fe_pv. */
export function elementIn(symbol: string): string | undefined {
  const element = capitalize(/^[a-z]*/i.exec(symbol.trim())?.[0] ?? "");
  return isAtom(element) ? element : undefined;
}

export function readElement(symbol: string): string {
  const element = elementIn(symbol);
  if (element) return element;
  throw structureError(`${quote(symbol)} is not an element. Use a symbol such as Fe or Fe3+.`);
}

/** The amounts in a formula without brackets, in the order written. NaN stands for none written. */
export function formulaTerms(formula: string): [element: string, amount: number][] {
  return Array.from(formula.slice(0, 1000).matchAll(/([A-Z][a-z]?)([\d.]*)/g), (term) => [
    term[1],
    toNumber(term[2]),
  ]);
}

/** Groups and numbered sites whose labels would otherwise spell nihonium, tritium and the like. */
const NOT_AS_SPELT = /^(?:N[HO]|CN|[OS]G|HS|CM|CF)/;

/**
 * The element of a free-form label such as Ca1, CA, O-H(2), OW or Wat. Where both its first letter
 * and its first two are elements, those of the file's formula decide.
 */
export function elementOfLabel(label: string, formula: ReadonlySet<string>): string {
  if (/^(wat|h2o$)/i.test(label)) return "O";
  const readings = [2, 1].flatMap((letters) => elementIn(label.slice(0, letters)) ?? []);
  const element =
    readings.find((reading) => formula.has(reading)) ??
    readings.at(NOT_AS_SPELT.test(label) ? -1 : 0);
  // T1 and D1 more often name tetrahedral and other sites than isotopes.
  if (element && (formula.has(element) || !/^(T|D[a-z])/i.test(label) || element.length > 1))
    return element;
  throw structureError(
    `The atom ${quote(label)} names no element. Give its symbol in _atom_site_type_symbol.`,
  );
}
