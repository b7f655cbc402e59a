export {
  assemble,
  Distribution,
  type NoiseOption,
  type WeightedMoments,
} from "./engine/distribution.ts";
export { type Envelope, envelopeOf } from "./engine/envelope.ts";
export { LatentPosterior, type Moments, parametersByName } from "./engine/latent.ts";
export { MarginalLikelihood } from "./engine/likelihood.ts";
export type { Link } from "./engine/link.ts";
export { comparePoints } from "./engine/order.ts";
export { Posterior } from "./engine/posterior.ts";
export type {
  BoundMean,
  BoundNoise,
  LinearTerm,
  Objection,
  Observations,
  Process,
  Signal,
} from "./engine/process.ts";
export { eachNode } from "./engine/quadrature.ts";
export type { Reduction, RoughMoments, Screen } from "./engine/reduction.ts";
export { jointAtPoints } from "./model/across-outputs.ts";
export { partContext, suffixOf } from "./model/bind.ts";
export { rhoName } from "./model/bind-kernel.ts";
export { type ByOutput, mapByOutput, valueFor } from "./model/by-output.ts";
export type { DataReport, Dataset } from "./model/dataset.ts";
export type { Estimate } from "./model/estimates.ts";
export { completeFidelity, type Fidelity, readLevels } from "./model/fidelity.ts";
export { checkFitted, FittedModel, type PredictOptions } from "./model/fitted.ts";
export { checkModel, gp, Model, modelFromJson } from "./model/gp.ts";
export { type GradientOptions, type PredictedSlope, predictGradient } from "./model/gradient.ts";
export { refusalIn } from "./model/initialize.ts";
export { type OutputChoice, readMeasurements } from "./model/measurements.ts";
export { DEFAULT_LEVEL, Prediction } from "./model/prediction.ts";
export { type Scoring, scoringOf } from "./model/scoring.ts";
export type { ModelOptions, ModelSpec } from "./model/spec.ts";
export {
  checkProbability,
  logAddExp,
  normalCdf,
  normalLogDensity,
  normalQuantile,
} from "./normal.ts";
export { LARGEST, leastSquares, type Squares } from "./optimize/least-squares.ts";
export { type SearchOptions, type SearchReport, searchParameters } from "./optimize/search.ts";
export { type ConstantMeanOptions, constantMean } from "./parts/constant-mean.ts";
export { knownNoise, latentVariances } from "./parts/known-noise.ts";
export { type LearnedNoiseOptions, learnedNoise } from "./parts/learned-noise.ts";
export type * from "./parts/part.ts";
export { joinParts, type Parts } from "./parts/revivers.ts";
export { type LoadOptions, loadModel, parseModel } from "./saved/load.ts";
export { studentInterval } from "./student.ts";
export { type BoundedTransformOptions, boundedTransform } from "./transforms/bounded.ts";
export { continuedLink, type Knees, kneesFor } from "./transforms/continued.ts";
export { type LogTransformOptions, logTransform } from "./transforms/log.ts";
export {
  type PresetOverrides,
  type PresetSearch,
  searchTargetPresets,
  summarizeTargetPresets,
  targetTransform,
} from "./transforms/named.ts";
export type { TargetPreset } from "./transforms/presets.ts";
export { type PhysicsResidual, physicsResidual } from "./transforms/residual.ts";
export type {
  RestoredPrediction,
  TargetTransform,
  TransformedPrediction,
} from "./transforms/standalone.ts";
export { type StandardizeOptions, standardizeTransform } from "./transforms/standardize.ts";
export { intervalOf, isPlainNumber } from "./trends/lines.ts";
