export { type CategoricalOptions, categorical } from "./categorical.ts";
export {
  chooseFeatures,
  columnsOf,
  type FeatureChoice,
  type LeftOut,
  possibleOutcomes,
} from "./defaults.ts";
export { clashError, type Encoded, encodeAll, featurizerRevivers } from "./encode.ts";
export type {
  Encoder,
  Encoding,
  Failure,
  Feature,
  FeatureKind,
  Featurizer,
  Identity,
  Recognizer,
} from "./featurizer.ts";
export { AS_IN_TRAINING } from "./featurizer.ts";
export { IMPUTATION_STRATEGIES, type ImputationStrategy } from "./fills.ts";
export { numeric } from "./numeric.ts";
export {
  type EncodedRows,
  type FeatureStatistics,
  fitPreprocessor,
  type LearnedFeature,
  Preprocessor,
  type PreprocessorOptions,
  pick,
  type Scaling,
  scalingOf,
} from "./preprocessor.ts";
export {
  describeFailures,
  type InvalidRow,
  invalidRowsError,
  listInvalid,
  MISSING_POLICIES,
  type MissingPolicy,
  type MissingValueReport,
  mergeReports,
  type RowPolicy,
  screenRows,
} from "./screen.ts";
