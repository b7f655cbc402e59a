export { logExpectedImprovement, logImprovement } from "./log-expected-improvement.ts";
export * from "./policies/index.ts";
export * from "./pools/index.ts";
export { type Suggestion, type SuggestOptions, suggest } from "./suggest.ts";
export * from "./tables/index.ts";
