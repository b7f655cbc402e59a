export { cartesianGrid, type GridOptions } from "./cartesian.ts";
export { splitCandidateFeatures } from "./columns.ts";
export { type CompositionGridOptions, compositionGrid } from "./composition-grid.ts";
export { categoryCoverage, featureCoverage } from "./coverage.ts";
export {
  type PoolSummary,
  type PoolSummaryOptions,
  summarizeCandidatePool,
} from "./diagnostics.ts";
export { excludeExisting } from "./exclude.ts";
export type { Grid as CandidateGrid } from "./grid.ts";
