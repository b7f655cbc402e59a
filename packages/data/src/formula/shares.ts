// Amounts that are shares of a whole: weight percent, and names such as Ti-6Al-4V.
import { toDigits, total } from "@matgpr/linalg";
import { type Amounts, addAll, massOf, totalOf } from "./composition.ts";
import type { Compound } from "./grammar.ts";
import { formulaError } from "./refusals.ts";

/** What amounts measure: numbers of atoms, or mass. */
export type CompositionBasis = "atomic" | "weight";

/** Chemical analyses rarely add up exactly. */
const TOLERANCE = 0.05;

/** Whether shares with this sum make up a whole, to within 5%. */
export const addsUpTo = (sum: number, whole: number): boolean =>
  Math.abs(sum - whole) <= TOLERANCE * whole;

const isWhole = (sum: number): boolean => addsUpTo(sum, 100) || addsUpTo(sum, 1);

function checkWhole(sum: number, fix: string): void {
  if (isWhole(sum)) return;
  throw formulaError(
    "ambiguous",
    `The shares add up to ${toDigits(sum, 6)}, not to 100 or 1. ${fix}`,
  );
}

/** Refuses amounts that are said to be shares, but leave some out. */
export function checkShares(shares: Amounts): void {
  const fix = "Give every element's share, as in Sn63Pb37 or Ti-6Al-4V.";
  const sum = totalOf(shares);
  checkWhole(sum, fix);
  // CuAg0.04 comes to about 1 only because copper counts as 1. It holds 0.04% of silver, not 4%.
  if (sum !== 1 && addsUpTo(sum, 1) && [...shares.values()].includes(1))
    throw formulaError("ambiguous", `The main element has no share. ${fix}`);
}

/** n = m / M */
export function atomsOfMasses(masses: Amounts): Amounts {
  checkShares(masses);
  return new Map([...masses].map(([atom, mass]) => [atom, mass / massOf(atom)]));
}

/** The atoms in parts joined by hyphens: 70Li2S-30P2S5, or Ti-6Al-4V, whose first part makes up 100. */
export function atomsOfMixture(parts: readonly Compound[], basis?: CompositionBasis): Amounts {
  const shares = sharesOf(parts, basis);
  const atoms: Amounts = new Map();
  parts.forEach(({ amounts }, index) => {
    if (basis === "atomic") return addAll(atoms, amounts, shares[index]);
    // In Sn63Pb37-2Ag the first part is itself by weight; in WC-10Co it is a compound.
    const unit = isWhole(totalOf(amounts)) ? atomsOfMasses(amounts) : amounts;
    const mass = [...unit].reduce((sum, [atom, count]) => sum + count * massOf(atom), 0);
    addAll(atoms, unit, shares[index] / mass);
  });
  return atoms;
}

function sharesOf([first, ...rest]: readonly Compound[], basis?: CompositionBasis): number[] {
  const shares = rest.flatMap(({ share }) => share ?? []);
  if (shares.length < rest.length) {
    throw formulaError(
      "ambiguous",
      "A part after a hyphen has no share in front of it. Write it as in Ti-6Al-4V, or without hyphens, as in Sn63Pb37.",
    );
  }
  if (!basis) {
    throw formulaError(
      "ambiguous",
      "This looks like a weight-percent alloy name, not a count of atoms. " +
        "Say with the basis option whether its shares are by weight, or by atoms or moles.",
    );
  }
  const sum = total(shares);
  if (first.share !== undefined) {
    checkWhole(first.share + sum, "Give the share of every part.");
    return [first.share, ...shares];
  }
  // BaTiO3-0.1BiFeO3 could hold 0.1, 9 or 10 percent.
  if (basis === "atomic" && totalOf(first.amounts) !== 1)
    throw formulaError(
      "ambiguous",
      "Give the first compound's share too, as in 0.9BaTiO3-0.1BiFeO3.",
    );
  if (sum >= 100)
    throw formulaError(
      "invalid",
      "The shares leave nothing of 100% for the first part. Correct them.",
    );
  return [100 - sum, ...shares];
}

const PERCENT = /[([]?(?:(wt|weight|mass)|(at|atomic|mol|mole))\.? ?%[)\]]?|%/gi;

/** Takes "wt%", "at.%" and the like out of a formula, and gives the basis that they or the caller declare. */
export function takePercent(
  formula: string,
  declared?: CompositionBasis,
): [formula: string, basis?: CompositionBasis] {
  if (!formula.includes("%")) return [formula, declared];
  const bases = new Set(declared && [declared]);
  for (const [, weight, atomic] of formula.matchAll(PERCENT))
    if (weight || atomic) bases.add(weight ? "weight" : "atomic");
  if (bases.size === 1) return [formula.replace(PERCENT, " ").trim(), [...bases][0]];
  throw formulaError(
    "ambiguous",
    bases.size === 0
      ? "A percentage could be of weight or of atoms. Write wt% or at%, or say which with the basis option."
      : "Both weight and atomic percent are declared. Use one, in the formula and the basis option alike.",
  );
}
