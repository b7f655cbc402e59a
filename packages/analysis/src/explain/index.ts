export { type Extrapolation, findExtrapolation } from "./extrapolation.ts";
export { type PartialDependenceOptions, partialDependence } from "./partial-dependence.ts";
export { fitPca, type Pca, type PcaOptions, type PcaScores } from "./pca.ts";
export {
  type PermutationImportance,
  type PermutationOptions,
  permutationImportance,
} from "./permutation.ts";
export type { ExplainOptions } from "./samples.ts";
export { loadPca } from "./saved-pca.ts";
export { type ShapOptions, type ShapValues, shapValues } from "./shap.ts";
export { type SimilarRows, type SimilarRowsOptions, similarRows } from "./similarity.ts";
