export { ACQUISITION_NAMES, type AcquisitionName } from "./acquisitions/named.ts";
export * from "./campaign/index.ts";
export { fitWithEarlier } from "./earlier.ts";
export { type HypervolumeOptions, hypervolume } from "./hypervolume.ts";
export { createJudge, type Judge } from "./judge.ts";
export * from "./policies/index.ts";
export * from "./pools/index.ts";
export {
  describeGoal,
  type Goal,
  type Goals,
  type GoalWindow,
  type ReferencePoint,
} from "./problem/goals.ts";
export type { JudgeOptions } from "./problem/options.ts";
export * from "./replay/index.ts";
export { checkRankable } from "./screening/pool.ts";
export {
  type MergedSuggestion,
  mergeSuggestions,
  type SuggestionRound,
  type SuggestionShard,
  suggestShard,
} from "./screening/shards.ts";
export * from "./space/index.ts";
export { type Suggestion, type SuggestOptions, suggest } from "./suggest.ts";
export * from "./tables/index.ts";
