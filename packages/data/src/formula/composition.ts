import { ATOMIC_MASSES, ELEMENT_SYMBOLS } from "./periodic-table.ts";
import { formulaError } from "./refusals.ts";

/** The atomic fraction of each element that is present, in order of atomic number. They add up to 1. */
export type Composition = Readonly<Record<string, number>>;

/** How much there is of each element or isotope, on any scale. */
export type Amounts = Map<string, number>;

/** Deuterium and tritium count as hydrogen, but weigh more. */
const ISOTOPE_MASSES = new Map([
  ["D", 2.0141018],
  ["T", 3.0160493],
]);
const NUMBERS = new Map(ELEMENT_SYMBOLS.map((symbol, index) => [symbol, index + 1]));

/** 26 for "Fe", and undefined for text that is not an element's symbol. */
export const atomicNumber = (symbol: string): number | undefined => NUMBERS.get(symbol);

/** Whether this is the symbol of an element, or D or T. */
export const isAtom = (symbol: string): boolean =>
  NUMBERS.has(symbol) || ISOTOPE_MASSES.has(symbol);

/** In daltons. */
export const massOf = (atom: string): number =>
  ISOTOPE_MASSES.get(atom) ?? ATOMIC_MASSES[(NUMBERS.get(atom) as number) - 1];

export function add(amounts: Amounts, atom: string, amount: number): void {
  amounts.set(atom, (amounts.get(atom) ?? 0) + amount);
}

export function addAll(amounts: Amounts, part: Amounts, times: number): void {
  for (const [atom, amount] of part) add(amounts, atom, amount * times);
}

export function totalOf(amounts: Amounts): number {
  let total = 0;
  for (const amount of amounts.values()) total += amount;
  if (total > 0 && total < Infinity) return total;
  throw formulaError(
    "invalid",
    total === 0
      ? "There are no atoms. Give at least one element an amount above 0."
      : "An amount is too large. Scale the formula down.",
  );
}

export function toComposition(atoms: Amounts): Composition {
  const total = totalOf(atoms);
  const present: { number: number; fraction: number }[] = [];
  for (const [atom, amount] of atoms) {
    const fraction = amount / total;
    if (fraction > 0) present.push({ number: NUMBERS.get(atom) ?? 1, fraction });
  }
  const composition: Record<string, number> = {};
  for (const { number, fraction } of present.sort((a, b) => a.number - b.number)) {
    const symbol = ELEMENT_SYMBOLS[number - 1];
    composition[symbol] = (composition[symbol] ?? 0) + fraction;
  }
  return composition;
}
