export { cleanFormula } from "./clean.ts";
export { atomicNumber, type Composition, isAtom, massOf } from "./composition.ts";
export { canonicalFormula, type FormulaOptions, isFormula, parseFormula } from "./parse.ts";
export { ELEMENT_SYMBOLS } from "./periodic-table.ts";
export { addsUpTo, type CompositionBasis } from "./shares.ts";
