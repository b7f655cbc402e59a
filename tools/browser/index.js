// What a test page gets: the built package, and the few internals that its jobs use.
export { LatentPosterior } from "#gp-core";
export { range, seededRandom } from "#linalg";
export * from "../../dist/src/index.js";
