// In Node, campaigns and their logs can be kept in files as well.
export { type CampaignFileOptions, initCampaign, openCampaign } from "./campaign/files.ts";
export {
  logObservations,
  logRecommendations,
  logSelections,
  type RecordOptions,
  resumeCampaign,
  summarizeCampaignLog,
} from "./campaign/log-files.ts";
export * from "./index.ts";
