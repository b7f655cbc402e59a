export {
  assemble,
  Distribution,
  type NoiseOption,
  type WeightedMoments,
} from "./engine/distribution.ts";
export { LatentPosterior, type Moments } from "./engine/latent.ts";
export { MarginalLikelihood } from "./engine/likelihood.ts";
export { Posterior } from "./engine/posterior.ts";
export type {
  BoundMean,
  LinearTerm,
  Observations,
  PointFunction,
  Process,
} from "./engine/process.ts";
export type { DataReport, Dataset } from "./model/dataset.ts";
export { checkFitted, FittedModel, type PredictOptions } from "./model/fitted.ts";
export { checkModel, gp, Model, modelFromJson } from "./model/gp.ts";
export { type LoadOptions, loadModel, parseModel } from "./model/load.ts";
export { DEFAULT_LEVEL, Prediction } from "./model/prediction.ts";
export type { ModelOptions, ModelSpec } from "./model/spec.ts";
export {
  checkProbability,
  logAddExp,
  normalCdf,
  normalLogDensity,
  normalQuantile,
} from "./normal.ts";
export type { SearchOptions, SearchReport } from "./optimize/search.ts";
export { type ConstantMeanOptions, constantMean } from "./parts/constant-mean.ts";
export { knownNoise } from "./parts/known-noise.ts";
export { type LearnedNoiseOptions, learnedNoise } from "./parts/learned-noise.ts";
export type { Mean, Noise, PartContext } from "./parts/part.ts";
export type { Parts } from "./parts/revivers.ts";
