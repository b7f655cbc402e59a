import { MatgprError, toDigits, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { isPlaceholder } from "../cells.ts";
import { cleanFormula } from "./clean.ts";
import { type Composition, toComposition } from "./composition.ts";
import { readCompound } from "./grammar.ts";
import { refuseName } from "./names.ts";
import { leadingNumberError } from "./pieces.ts";
import { formulaError, refuseMisleading } from "./refusals.ts";
import {
  atomsOfMasses,
  atomsOfMixture,
  type CompositionBasis,
  checkShares,
  takePercent,
} from "./shares.ts";

export interface FormulaOptions {
  /** Unless it is given, amounts count atoms, and names such as Ti-6Al-4V, which may be either, are refused. */
  readonly basis?: CompositionBasis;
}

const optionsSchema = z.optional(
  z.strictObject({ basis: z.optional(z.enum(["atomic", "weight"])) }),
);
/** Any hyphen but the one in 1e-5. */
const HYPHEN = /(?<!\d[eE])-/;

/** The atomic fractions in a formula. Text that could mean two things is an error that says why. */
export function parseFormula(formula: string, options?: FormulaOptions): Composition {
  if (options) validate(optionsSchema, options, "The formula's options");
  const cleaned = isPlaceholder(formula) ? "" : cleanFormula(formula);
  if (isPlaceholder(cleaned)) throw formulaError("missing", "The formula is missing. Fill it in.");
  const [text, basis] = takePercent(cleaned, options?.basis);
  refuseMisleading(text);
  if (!basis) refuseName(text);

  if (HYPHEN.test(text))
    return toComposition(atomsOfMixture(text.split(HYPHEN).map(readCompound), basis));
  const { share, amounts } = readCompound(text);
  if (share !== undefined) throw leadingNumberError(share);
  if (basis === "weight") return toComposition(atomsOfMasses(amounts));
  if (cleaned.includes("%")) checkShares(amounts);
  return toComposition(amounts);
}

/** Whether `parseFormula` accepts this text. */
export function isFormula(text: string, options?: FormulaOptions): boolean {
  try {
    parseFormula(text, options);
    return true;
  } catch (error) {
    if (error instanceof MatgprError && error.code !== "invalid-option") return false;
    throw error;
  }
}

/** Keeps a fraction such as 513/1024, which ends in 5 at the tenth digit, from rounding either way by chance. */
const NUDGE = 1 + 1e-12;

/** One text for every way of writing a composition: AlNi and Ni50Al50 both give "Al0.5Ni0.5". Nine digits count. */
export function canonicalFormula(formula: string | Composition, options?: FormulaOptions): string {
  const composition =
    typeof formula === "object" && formula !== null ? formula : parseFormula(formula, options);
  let text = "";
  for (const symbol in composition) text += symbol + toDigits(composition[symbol] * NUDGE, 9);
  return text;
}
