export * from "@matgpr/analysis";
export * from "@matgpr/bo";
export * from "@matgpr/data";
export * from "@matgpr/fingerprints";
export * from "@matgpr/gp-core";
export * from "@matgpr/kernels";
export * from "@matgpr/linalg";
export { fitPreprocessor, gp, loadModel, modelFromJson, parseModel } from "./with-materials.ts";
