export { logExpectedImprovement, logImprovement } from "./log-expected-improvement.ts";
export { type Suggestion, type SuggestOptions, suggest } from "./suggest.ts";
