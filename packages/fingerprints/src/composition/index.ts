export {
  COMPOSITION_FINGERPRINTS,
  type CompositionSettings,
  compositionDescriptor,
} from "./descriptor.ts";
export type { ElementColumns } from "./element-columns.ts";
export { type CompositionOptions, composition, compositionFingerprint } from "./featurizer.ts";
