export { type FirstBatch, type FirstBatchOptions, firstBatch } from "./first-batch.ts";
export { sampleSpace } from "./sample.ts";
export {
  type LinearConstraint,
  type Space,
  type SpaceMixture,
  type SpaceRange,
  spaceSchema,
} from "./spec.ts";
