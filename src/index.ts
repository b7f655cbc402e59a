// What the manual names, and no more: the packages also export what they need of each other.
// A bundler keeps all that a file of named exports imports, so each subject has its own, taken by `export *`.
export * from "@matgpr/plots";
export * from "./exports/judging.ts";
export * from "./exports/materials.ts";
export * from "./exports/models.ts";
export * from "./exports/physics.ts";
export * from "./exports/saving.ts";
export * from "./exports/search.ts";
export * from "./exports/tables.ts";
export * from "./gp.ts";
