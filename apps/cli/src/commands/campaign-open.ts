// What the campaign commands have in common.
import { type Campaign, openCampaign } from "@matgpr/bo";
import { recognizeMaterial } from "@matgpr/fingerprints";
import { modelFromJson } from "@matgpr/gp-core";
import { MatgprError } from "@matgpr/linalg";
import { partsWith } from "../model.ts";

export interface CampaignFlags {
  readonly encoding?: string;
  readonly lastRow?: "keep" | "drop";
  readonly cache?: string;
  readonly threads?: number;
}

export const open = (
  path: string,
  { encoding, lastRow, cache }: CampaignFlags,
): Promise<Campaign> =>
  openCampaign(path, {
    encoding,
    lastRow,
    modelFromJson: (json) =>
      modelFromJson(json, partsWith(cache)).with({ recognize: recognizeMaterial }),
  });

export const withFlags = (message: string): string =>
  message
    .replace(/set the differing option to "(\w+)"/g, "add --$1")
    .replace(/set the lastRow option to "(\w+)"/g, "add --last-row $1")
    .replace(/\bthe (out|log) option/, "--$1")
    .replace("askAgain", "ask --again")
    .replace(", or compare by the settings, in keyColumns", "");

/** A command whose errors give their advice in terms of its flags. */
export const inTermsOfFlags =
  <Given extends unknown[]>(command: (...given: Given) => Promise<void>) =>
  (...given: Given): Promise<void> =>
    command(...given).catch((error) => {
      if (error instanceof MatgprError) error.message = withFlags(error.message);
      throw error;
    });
