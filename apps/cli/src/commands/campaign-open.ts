// What the campaign commands have in common.
import { type Campaign, openCampaign } from "@matgpr/bo";
import { recognizeMaterial } from "@matgpr/fingerprints";
import { modelFromJson } from "@matgpr/gp-core";
import { allParts } from "../../../../src/parts.ts";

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
      modelFromJson(json, allParts({}, cache)).with({ recognize: recognizeMaterial }),
  });
