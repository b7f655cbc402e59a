// In Node, there is more that works on paths.
export { logObservations, logRecommendations, logSelections } from "@matgpr/bo";
export {
  appendLog,
  logExperiment,
  readLog,
  saveArtifact,
  writeTable,
  writeWhole,
} from "@matgpr/data";
export { saveModel } from "@matgpr/gp-core";
export * from "./index.ts";
