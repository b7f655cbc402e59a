export { type NamedFunctions, physicsParts } from "./parts.ts";
