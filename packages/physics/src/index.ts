export type { Quantity } from "./constraints/quantity.ts";
export { type ObservedSlopeOptions, observedSlopes } from "./constraints/slopes.ts";
export { decreasing, increasing, type TrendOptions } from "./constraints/trend.ts";
export {
  type KnownLimitOptions,
  knownLimit,
  type VirtualObservationOptions,
  virtualObservations,
} from "./constraints/values.ts";
export { equation } from "./equations/equation.ts";
export type { EquationFunction } from "./equations/function-law.ts";
export type { EquationOptions } from "./equations/options.ts";
export { combineNoise, type NoiseRule } from "./noise/combined.ts";
export { type FeatureNoiseOptions, featureNoise, type NoiseFunction } from "./noise/feature.ts";
export { type HeteroscedasticOptions, heteroscedasticNoise } from "./noise/heteroscedastic.ts";
export { type NoiseProfileOptions, noiseProfile } from "./noise/profile.ts";
export { type ReplicateNoiseOptions, replicateNoise } from "./noise/replicate.ts";
export { robustNoise } from "./noise/robust.ts";
export { type SourceLevel, type SourceNoiseOptions, sourceNoise } from "./noise/source.ts";
export { type NamedFunctions, physicsParts } from "./parts.ts";
export {
  describeEquationTemplate,
  listEquationTemplates,
  searchEquationTemplates,
  summarizeEquationTemplates,
  type TemplateSearch,
} from "./templates/catalogue.ts";
export { type RankTemplatesOptions, rankTemplates } from "./templates/rank.ts";
export type { EquationTemplate } from "./templates/template.ts";
