export type { AskOptions, Campaign, CampaignSheet } from "./campaign.ts";
export type { TellOptions } from "./match.ts";
export { type CampaignState, type ResumeOptions, resumeCampaign } from "./resume.ts";
export type { CampaignSpec, StandingOptions } from "./spec.ts";
export {
  type CampaignOptions,
  type CampaignTables,
  initCampaign,
  type OpenCampaignOptions,
  openCampaign,
} from "./start.ts";
export type { CampaignStatus } from "./status.ts";
export { type LogSummary, type LogSummaryOptions, summarizeCampaignLog } from "./summary.ts";
export type { TellReport } from "./tell.ts";
