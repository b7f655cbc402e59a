// compound = part ("·" part)*
// part     = amount? (unit amount?)+
// unit     = element | "(" compound ")" | "[" compound "]" | "{" compound "}"
import { type Amounts, add, addAll } from "./composition.ts";
import {
  checkAtom,
  leadingNumberError,
  readFraction,
  refuseGroupPercent,
  type Unit,
  unreadableError,
} from "./pieces.ts";
import { formulaError } from "./refusals.ts";

const MOST_NESTING = 16;

const SYMBOL = /[A-Z][a-z]*/y;
const AMOUNT = /\d+\/[\d.]+|(?:\d+(?:\.\d+)?|\.\d+)(?:[eE]-?\d+)?/y;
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
    return unreadableError(this.text.slice(this.#position));
  }

  #part(depth: number): Compound {
    this.next();
    const share = this.#amount();
    const units: Unit[] = [];
    for (let inside = this.#inside(depth); inside; inside = this.#inside(depth))
      units.push({ inside, amount: this.#subscript() });
    if (units.length === 0) throw this.unexpected();
    refuseGroupPercent(units);
    const amounts: Amounts = new Map();
    for (const { inside, amount } of units) {
      if (typeof inside === "string") add(amounts, inside, amount);
      else addAll(amounts, inside, amount);
    }
    return { share, amounts };
  }

  #inside(depth: number): Unit["inside"] | undefined {
    const closer = CLOSERS.get(this.next());
    if (closer) return this.#bracket(closer, depth + 1);
    const symbol = this.#match(SYMBOL);
    return symbol && checkAtom(symbol);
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
