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
  openCampaign,
  parseModel,
} from "./with-parts.ts";
