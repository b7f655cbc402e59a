export * from "@matgpr/analysis";
export * from "@matgpr/bo";
export * from "@matgpr/data";
export * from "@matgpr/fingerprints";
export * from "@matgpr/kernels";
export * from "@matgpr/linalg";
export * from "@matgpr/multifidelity";
export * from "@matgpr/physics";
export * from "@matgpr/plots";
export * from "@matgpr/report";
export * from "./gp.ts";
export {
  firstBatch,
  fitPca,
  fitPreprocessor,
  htmlReport,
  loadModel,
  loadPca,
  loadPreprocessor,
  modelFromJson,
  openCampaign,
  parseModel,
} from "./with-parts.ts";
