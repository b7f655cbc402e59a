export * from "./composition/index.ts";
export * from "./crystal/index.ts";
export type { Descriptor, Fingerprint } from "./descriptor.ts";
export { type Featurized, type FeaturizeOptions, featurize } from "./featurize.ts";
export { type MaterialOptions, materialFeaturizer } from "./material.ts";
export { type MixtureOptions, mixture } from "./mixture.ts";
export * from "./molecule/index.ts";
export {
  guessMaterial,
  MATERIAL_FEATURIZERS,
  type MaterialKind,
  materialByHeader,
} from "./recognize.ts";
export { recognizeMaterial } from "./recognize-header.ts";
export { fingerprintRevivers } from "./revivers.ts";
