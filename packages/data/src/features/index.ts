export { inputOf, quantitiesAmong } from "./bits.ts";
export { type CategoricalOptions, categorical } from "./categorical.ts";
export {
  chooseFeatures,
  columnsOf,
  type FeatureChoice,
  type LeftOut,
  possibleOutcomes,
} from "./defaults.ts";
export {
  clashError,
  distinctWarnings,
  type Encoded,
  encodeAll,
  featurizerRevivers,
} from "./encode.ts";
export type {
  CacheUse,
  Encoder,
  Encoding,
  Failure,
  Feature,
  FeatureKind,
  Featurizer,
  Identity,
  Recognizer,
} from "./featurizer.ts";
export { AS_IN_TRAINING, isSameSetting } from "./featurizer.ts";
export { IMPUTATION_STRATEGIES, type ImputationStrategy } from "./fills.ts";
export { fitPreprocessor } from "./fit-preprocessor.ts";
export { numeric } from "./numeric.ts";
export {
  type EncodedColumns,
  type EncodedRows,
  type FeatureStatistics,
  type LearnedFeature,
  Preprocessor,
  type PreprocessorOptions,
} from "./preprocessor.ts";
export {
  type LoadFeaturesOptions,
  loadPreprocessor,
  preprocessorFormat,
  restorePreprocessor,
} from "./saved-preprocessor.ts";
export { type Scaling, scalingOf } from "./scaling.ts";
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
