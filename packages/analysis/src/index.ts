export {
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
  type Scores,
} from "./cross-validate.ts";
export { type RegressionMetrics, regressionMetrics } from "./metrics.ts";
export {
  type Coverage,
  intervalCoverage,
  type PredictionLike,
  type UncertaintyDiagnostics,
  uncertaintyDiagnostics,
} from "./uncertainty.ts";
