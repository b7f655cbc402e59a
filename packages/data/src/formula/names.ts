// Names that happen to spell a formula, of a material that their writer never meant.
import { total } from "@matgpr/linalg";
import { quote } from "../cells.ts";
import { formulaError } from "./refusals.ts";
import { addsUpTo } from "./shares.ts";

const ADDITION = "(?:Mg|Al|Si|Ti|V|Cr|Mn|Fe|Co|Ni|Cu|Zn|Zr|Nb|Mo|Ag|Sn|Ta|W|Bi)";
/** Ti6Al4V: the base metal, then each addition after its percentage. */
const SHARES_FIRST = new RegExp(`^(?:Ti|Fe|Co|Ni|Sn)(?:[\\d.]+${ADDITION}){2,}$`);
/** AlSi10Mg and CuZn37, as European standards write them: each addition before its percentage. */
const SHARES_LAST = new RegExp(`^(?:Al|Cu)(?=Si|Zn|Sn|Ni|Al)(?:${ADDITION}[\\d.]*)+$`);

/** Compounds such as Al7Cu2Fe or Ti4Al3Nb, ratios such as Ti0.5Co1.5Ni, and Ti50Ni49Fe do not pass for one. */
function isAlloyName(text: string): boolean {
  const isSharesFirst = SHARES_FIRST.test(text);
  if (!isSharesFirst && !SHARES_LAST.test(text)) return false;
  const shares = (text.match(/[\d.]+/g) ?? []).map(Number);
  const sum = total(shares);
  if (addsUpTo(sum, 100)) return false;
  return isSharesFirst ? shares[0] >= 3 && (sum >= 10 || text.includes(".")) : shares[0] >= 7;
}

/** SIO2 would hold sulfur and iodine; CNT, PVC and TIN tritium or vanadium. */
const IN_CAPITALS =
  /^(?:[TS]I[A-Z\d.]*|(?:BI|CU|HF|IN|NB|NI|PB|SB|SN)\d*O\d*|PV[A-Z]+|(?![HDTO]+$)(?=.*T)[A-Z]+)$/;

/** Throws for such a name. Declaring that amounts count atoms says that the text is a formula after all. */
export function refuseName(text: string): void {
  const fix = "If it does count atoms, declare atomic amounts with the basis option.";
  if (isAlloyName(text))
    throw formulaError(
      "ambiguous",
      `${quote(text)} looks like a weight-percent alloy name. Write it as in Ti-6Al-4V, ` +
        `and declare weight amounts. ${fix}`,
    );
  if (IN_CAPITALS.test(text))
    throw formulaError(
      "ambiguous",
      `${quote(text)} looks like an abbreviation, or a formula in capitals. Write it out as in SiO2. ${fix}`,
    );
}
