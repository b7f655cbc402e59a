export { type DecimalMark, readNumbers, toLabel } from "./cells.ts";
export { formatCsv } from "./csv/format.ts";
export { type ReadOptions } from "./csv/parse.ts";
export { type CategoricalOptions, categorical } from "./features/categorical.ts";
export {
  defaultFeatures,
  featurizerFor,
  type LeftOut,
  possibleOutcomes,
} from "./features/defaults.ts";
export { type Encoded, encodeAll, featurizerRevivers } from "./features/encode.ts";
export type { Encoder, Feature, FeatureKind, Featurizer, Identity } from "./features/featurizer.ts";
export {
  IMPUTATION_STRATEGIES,
  type ImputationStrategy,
  keptRows,
  learnFills,
  MISSING_POLICIES,
  type MissingPolicy,
  type MissingValueReport,
  reportGaps,
} from "./features/gaps.ts";
export { numeric } from "./features/numeric.ts";
export { type Column, Frame, type MatrixLike, type Table, type TableLike } from "./frame.ts";
export { type Bytes, readFrame } from "./read.ts";
export { parseCsv, readTable } from "./read-table.ts";
export { kFolds, type Split, type SplitOptions, splitTrainTest } from "./split.ts";
export { toTable } from "./table.ts";
export { rowsWhere } from "./where.ts";
