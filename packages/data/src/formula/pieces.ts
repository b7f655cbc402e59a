// Checks on the pieces of a formula, as the grammar meets them.
import { total } from "@matgpr/linalg";
import { quote } from "../cells.ts";
import { type Amounts, isAtom } from "./composition.ts";
import { formulaError, VARIABLE_AMOUNT } from "./refusals.ts";

/** Larger numbers around a slash are shares, as in Sn63/37. */
const LARGEST_FRACTION_TERM = 24;
const VARIABLE = /^[xyzmn](?![a-z])/;

/** An element or a bracket's content, and the amount after it. */
export interface Unit {
  readonly inside: string | Amounts;
  readonly amount: number;
}

const comeTo = (whole: number, amounts: readonly number[]): boolean =>
  Math.abs(total(amounts) - whole) < 1e-9;

/** To a metallurgist, (FeCo)80B20, (FeCo)0.8B0.2 and (Fe50Co50)80B20 are 20% boron. To a chemist they are not. */
export function refuseGroupPercent(units: readonly Unit[]): void {
  const groups = units.filter(({ inside }) => typeof inside !== "string");
  const shares = units.map(({ amount }) => amount);
  if (groups.length === units.length || !(comeTo(100, shares) || comeTo(1, shares))) return;
  for (const { inside } of groups) {
    const amounts = [...(inside as Amounts).values()];
    if (comeTo(100, amounts) || (amounts.length > 1 && amounts.every((amount) => amount === 1))) {
      throw formulaError(
        "ambiguous",
        "The number after the bracket could multiply each element in it, or be their joint percentage. " +
          "Make the bracket add up to 1, as in (Fe0.5Co0.5)80B20, or write the formula without it.",
      );
    }
  }
}

export function leadingNumberError(share: number): Error {
  return formulaError(
    "ambiguous",
    `The ${share} in front could be a count, a mass number or a percentage. ` +
      "Put each amount after its element, as in Sn63Pb37.",
  );
}

export function checkAtom(symbol: string): string {
  if (isAtom(symbol)) return symbol;
  const last = symbol.slice(-1);
  if (VARIABLE.test(last) && isAtom(symbol.slice(0, -1)))
    throw formulaError("ambiguous", `"${last}" in "${symbol}" ${VARIABLE_AMOUNT}`);
  throw formulaError(
    "element",
    `${quote(symbol)} is an unknown element. Check its spelling and capitals, and write out any abbreviation.`,
  );
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function readFraction(text: string): number {
  const terms = text.split("/").map(Number);
  const [above, below] = terms;
  const isSmall = terms.every((term) => Number.isInteger(term) && term <= LARGEST_FRACTION_TERM);
  if (isSmall && below > 1 && gcd(above, below) === 1) return above / below;
  throw formulaError(
    "ambiguous",
    `${quote(text)} could be a fraction or two shares. Write a decimal after each element.`,
  );
}

/** The error for the text at which reading stopped. */
export function unreadableError(rest: string): Error {
  if (!rest) return formulaError("invalid", "An element is missing at the end. Add it.");
  if (VARIABLE.test(rest)) return formulaError("ambiguous", `"${rest[0]}" ${VARIABLE_AMOUNT}`);
  return formulaError("invalid", `Cannot read ${quote(rest)}. ${adviceOn(rest[0])}`);
}

function adviceOn(character: string): string {
  if (")]}".includes(character))
    return "The bracket closes nothing, or holds no element. Remove it.";
  if (/[\d.]/.test(character))
    return "Put one amount straight after each element, and write hydrates with ·, as in CuSO4·5H2O.";
  if (/[a-z]/.test(character))
    return "Leave out words, and start each element with a capital, as in Fe2O3.";
  return "Write only elements, their amounts and brackets, as in Ca(OH)2 or Mg1.8Fe0.2SiO4.";
}
