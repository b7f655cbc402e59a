export * from "./bits.ts";
export * from "./decay.ts";
export * from "./distances.ts";
export * from "./elementwise.ts";
export * from "./product.ts";
export * from "./triangular.ts";
