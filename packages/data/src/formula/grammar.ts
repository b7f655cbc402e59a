// compound = part ("·" part)*
// part     = amount? (unit amount?)+
// unit     = element | "(" compound ")" | "[" compound "]" | "{" compound "}"
import { quote } from "../cells.ts";
import { type Amounts, add, addAll, isAtom } from "./composition.ts";
import { formulaError, VARIABLE_AMOUNT } from "./refusals.ts";

const MOST_NESTING = 16;
/** Larger numbers around a slash are shares, as in Sn63/37. */
const LARGEST_FRACTION_TERM = 24;

const SYMBOL = /[A-Z][a-z]*/y;
const AMOUNT = /\d+\/[\d.]+|(?:\d+(?:\.\d+)?|\.\d+)(?:[eE]-?\d+)?/y;
const VARIABLE = /^[xyzmn]$/;
const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

export interface Compound {
  /** A number in front of a compound of one part, which is not applied to its amounts. */
  readonly share?: number;
  readonly amounts: Amounts;
}

/** Counts the atoms in a cleaned formula that has no hyphens. */
export function readCompound(text: string): Compound {
  const reader = new Reader(text);
  const compound = reader.compound(0);
  if (reader.next()) throw reader.unexpected();
  return compound;
}

class Reader {
  #position = 0;

  constructor(private readonly text: string) {}

  /** The next character after any space, or "" at the end. */
  next(): string {
    while (this.text[this.#position] === " ") this.#position++;
    return this.text.charAt(this.#position);
  }

  compound(depth: number): Compound {
    const first = this.#part(depth);
    if (this.next() !== "·") return first;
    const amounts: Amounts = new Map();
    addAll(amounts, first.amounts, first.share ?? 1);
    while (this.next() === "·") {
      this.#position++;
      const part = this.#part(depth);
      addAll(amounts, part.amounts, part.share ?? 1);
    }
    return { amounts };
  }

  unexpected(): Error {
    const found = this.next();
    const rest = quote(this.text.slice(this.#position));
    if (!found) return formulaError("invalid", "An element is missing at the end. Add it.");
    if (VARIABLE.test(found)) return formulaError("ambiguous", `"${found}" ${VARIABLE_AMOUNT}`);
    return formulaError("invalid", `Cannot read ${rest}. ${adviceOn(found)}`);
  }

  #part(depth: number): Compound {
    this.next();
    const share = this.#amount();
    const amounts: Amounts = new Map();
    for (;;) {
      const closer = CLOSERS.get(this.next());
      const symbol = closer ? undefined : this.#match(SYMBOL);
      if (closer) addAll(amounts, this.#bracket(closer, depth + 1), this.#subscript());
      else if (symbol) add(amounts, checkAtom(symbol), this.#subscript());
      else if (amounts.size > 0) return { share, amounts };
      else throw this.unexpected();
    }
  }

  #bracket(closer: string, depth: number): Amounts {
    if (depth > MOST_NESTING)
      throw formulaError("too-large", `Brackets may be nested ${MOST_NESTING} deep at most.`);
    const opener = this.text[this.#position++];
    const { share, amounts } = this.compound(depth);
    if (share !== undefined) throw leadingNumberError(share);
    const found = this.next();
    if (found && !")]}".includes(found)) throw this.unexpected();
    if (found !== closer)
      throw formulaError(
        "invalid",
        `The bracket "${opener}" is left open. Close it with "${closer}".`,
      );
    this.#position++;
    return amounts;
  }

  /** The amount of the unit before it. It may follow a space, unless it touches what comes next: NaCl 2H2O. */
  #subscript(): number {
    const start = this.#position;
    this.next();
    const isSpaced = this.#position > start;
    const amount = this.#amount();
    if (amount === undefined) return 1;
    if (!isSpaced || !/[A-Z([{]/.test(this.text.charAt(this.#position))) return amount;
    this.#position = start;
    return 1;
  }

  #amount(): number | undefined {
    const text = this.#match(AMOUNT);
    if (text === undefined) return undefined;
    return text.includes("/") ? readFraction(text) : Number(text);
  }

  #match(pattern: RegExp): string | undefined {
    const start = this.#position;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return undefined;
    this.#position = pattern.lastIndex;
    return this.text.slice(start, this.#position);
  }
}

export function leadingNumberError(share: number): Error {
  return formulaError(
    "ambiguous",
    `The ${share} in front could be a count, a mass number or a percentage. ` +
      "Put each amount after its element, as in Sn63Pb37.",
  );
}

function checkAtom(symbol: string): string {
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

function readFraction(text: string): number {
  const terms = text.split("/").map(Number);
  const [above, below] = terms;
  const isSmall = terms.every((term) => Number.isInteger(term) && term <= LARGEST_FRACTION_TERM);
  if (isSmall && below > 1 && gcd(above, below) === 1) return above / below;
  throw formulaError(
    "ambiguous",
    `${quote(text)} could be a fraction or two shares. Write a decimal after each element.`,
  );
}

function adviceOn(character: string): string {
  if (")]}".includes(character))
    return "The bracket closes nothing, or holds no element. Remove it.";
  if (/[\d.]/.test(character))
    return "Put one amount straight after each element, and write hydrates with ·, as in CuSO4·5H2O.";
  if (/[a-z]/.test(character)) return "Start each element with a capital letter, as in Fe2O3.";
  return "Write only elements, their amounts and brackets, as in Ca(OH)2 or Mg1.8Fe0.2SiO4.";
}
