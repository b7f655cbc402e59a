import { drawMolecule } from "@matgpr/fingerprints";
import * as report from "@matgpr/report";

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
  fitPca,
  fitPreprocessor,
  gp,
  loadModel,
  loadPca,
  loadPreprocessor,
  modelFromJson,
  parseModel,
} from "./with-parts.ts";

/** Validates a model, and gives the text of one HTML page that says how far to trust it. */
export const htmlReport: typeof report.htmlReport = (model, table, options) =>
  report.htmlReport(model, table, { drawMolecule, ...options });
