// Names that happen to spell a formula, of a material that their writer never meant.
import { quote } from "../cells.ts";
import { formulaError } from "./refusals.ts";

/** Only a list can tell these from compounds such as Al7Cu2Fe, and from the points of a grid, such as AlNi9. */
const ALLOY_NAMES = new RegExp(
  `^(?:${[
    "Ti(?:6Al4V|6Al7Nb|6Al6V2Sn|6Al2Sn4Zr[26]Mo|[35]Al2\\.5(?:V|Sn)|10V2Fe3Al|13Nb13Zr|48Al2Cr2Nb)",
    "Co2[89]Cr6Mo|Fe18Cr(?:8|10)Ni",
    "Sn[1-4]\\.\\dAg0\\.\\dCu",
    "AlSi(?:(?:7|10)Mg(?:0\\.\\d)?|9Cu3|12)",
    "CuZn(?:3[0367]|39Pb[23]|40)|CuSn1[02]|CuNi(?:10Fe1Mn|30)",
  ].join("|")})$`,
);

/** SIO2 would hold sulfur and iodine; CNT, PVC and TIN tritium or vanadium. */
const IN_CAPITALS =
  /^(?:[TS]I[A-Z\d.]*|(?:BI|CU|HF|IN|NB|NI|PB|SB|SN)\d*O\d*|PV[A-Z]+|(?![HDTO]+$)(?=.*T)[A-Z]+)$/;

/** Throws for such a name. Declaring that amounts count atoms says that the text is a formula after all. */
export function refuseName(text: string): void {
  const fix = "If it does count atoms, declare atomic amounts with the basis option.";
  if (ALLOY_NAMES.test(text))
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
