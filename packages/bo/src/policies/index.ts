export type { CandidateConstraint } from "./constraints.ts";
export type { DuplicatePolicy, PolicyOptions, TrustRegion } from "./options.ts";
export { applyPolicies } from "./screen.ts";
