// Only `export *` here: beside named exports, esbuild would load the formula parser with every table.
export * from "./formula/index.ts";
export * from "./tables-and-features.ts";
