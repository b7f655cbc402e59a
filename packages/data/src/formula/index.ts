export { ATOMIC_MASSES, ELEMENT_SYMBOLS } from "./periodic-table.ts";
