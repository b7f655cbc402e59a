export type { CandidateConstraint } from "./constraints.ts";
export {
  applyPolicies,
  type DuplicatePolicy,
  type PolicyOptions,
  type TrustRegion,
} from "./screen.ts";
