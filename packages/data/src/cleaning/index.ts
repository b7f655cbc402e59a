export type { Cleaned } from "./cleaned.ts";
export { dropColumnsByMissingFraction, replaceMissingPlaceholders } from "./gaps.ts";
export {
  type Fills,
  type ImputeOptions,
  type ImputeReport,
  imputeMissingValues,
} from "./impute.ts";
export { normalizeColumnNames, slug } from "./names.ts";
export { identifyFeatureTypes, separateFeaturesTarget } from "./roles.ts";
export {
  dropDuplicateRows,
  filterIqrOutliers,
  type OutlierOptions,
  type OutlierReport,
} from "./rows.ts";
export { summarizeMissingness, summarizeNumericColumns } from "./summaries.ts";
