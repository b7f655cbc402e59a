export { cleanFormula } from "./clean.ts";
export { atomicNumber, type Composition } from "./composition.ts";
export { canonicalFormula, type FormulaOptions, isFormula, parseFormula } from "./parse.ts";
export { ATOMIC_MASSES, ELEMENT_SYMBOLS } from "./periodic-table.ts";
export { addsUpTo, type CompositionBasis } from "./shares.ts";
