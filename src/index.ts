import * as bo from "@matgpr/bo";
import { modelFromJson } from "./with-parts.ts";

export * from "@matgpr/analysis";
export * from "@matgpr/bo";
export * from "@matgpr/data";
export * from "@matgpr/fingerprints";
export * from "@matgpr/gp-core";
export * from "@matgpr/kernels";
export * from "@matgpr/linalg";
export * from "@matgpr/multifidelity";
export * from "@matgpr/physics";
export * from "@matgpr/plots";
export * from "@matgpr/report";
export {
  firstBatch,
  fitPca,
  fitPreprocessor,
  gp,
  htmlReport,
  loadModel,
  loadPca,
  loadPreprocessor,
  modelFromJson,
  parseModel,
} from "./with-parts.ts";

/** Takes up a campaign where its log ends. */
export const openCampaign: typeof bo.openCampaign = (source, options) =>
  bo.openCampaign(source, { modelFromJson, ...options });
