export * from "./explain/index.ts";
export {
  jsonSafe,
  type RegressionMetrics,
  regressionMetrics,
  trainTestRegressionMetrics,
} from "./metrics.ts";
export {
  type Coverage,
  calibrationCurve,
  intervalCoverage,
  type PredictionLike,
  type Scores,
  type UncertaintyDiagnostics,
  uncertaintyDiagnostics,
} from "./uncertainty.ts";
export { type Comparison, type ComparisonOptions, compareModels } from "./validation/compare.ts";
export { type Grid, type GridSearch, gridSearch } from "./validation/grid-search.ts";
export { heldOutRows } from "./validation/held-out-rows.ts";
export type { ExtraColumns } from "./validation/job.ts";
export {
  type LearningCurve,
  type LearningCurveOptions,
  learningCurve,
} from "./validation/learning-curve.ts";
export type { Scorecard } from "./validation/scorecard.ts";
export { serveFolds } from "./validation/serve.ts";
export type { Unseen } from "./validation/unseen.ts";
export {
  type CrossValidationOptions,
  crossValidate,
  evaluateTrainTestSplit,
  type TrainTestOptions,
  type Validation,
} from "./validation/validate.ts";
export { withoutPhysics } from "./validation/without-physics.ts";
