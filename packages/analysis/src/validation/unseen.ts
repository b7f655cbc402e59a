// Folds flatter a model if it has met the held-out materials in other rows. These folds do not.

import { type Control, total } from "@matgpr/linalg";
import { byMaterial, bySetting, type Grouping, isAmong, materialsOf, unitsOf } from "./grouping.ts";
import { mapPaced } from "./paced.ts";
import { type FoldOptions, partition } from "./partition.ts";
import type { Fold } from "./splits.ts";
import type { Study } from "./study.ts";

/** Fewer familiar rows than this cannot move a score by much. */
const LEAST_SEEN_SHARE = 0.05;

export interface Unseen {
  /** The featurizer's kind, such as "polymer"; or "settings", for rows that share all their inputs. */
  readonly kind: string;
  /** The column of materials. */
  readonly column?: string;
  /** How many distinct materials or settings there are. */
  readonly groups: number;
  /** The share of held-out rows whose material or setting the requested folds had trained on. */
  readonly seenShare: number;
}

/** Grouped folds for each column of materials that the requested folds leak, or else for replicated settings. */
export async function unseenFolds(
  study: Study,
  requested: readonly Fold[],
  { folds = 5, seed, signal }: FoldOptions & Control,
): Promise<{ about: Unseen; folds: Fold[] }[]> {
  async function check(
    kind: string,
    grouping: Grouping,
    column?: string,
  ): ReturnType<typeof unseenFolds> {
    const seen = await mapPaced(
      requested,
      { signal },
      ({ train, test }) => test.filter(isAmong(train, grouping)).length,
    );
    const seenShare = total(seen) / total(requested.map(({ test }) => test.length));
    const groups = unitsOf(study.rows, grouping).length;
    if (seenShare < LEAST_SEEN_SHARE || groups < 2) return [];
    const about = { kind, ...(column !== undefined && { column }), groups, seenShare };
    return [
      {
        about,
        folds: await partition(study, grouping, { folds: Math.min(folds, groups), seed, signal }),
      },
    ];
  }

  const found = [];
  for (const material of materialsOf(study)) {
    const grouping = await byMaterial(study, material);
    found.push(...(await check(material.kind, grouping, grouping.name)));
  }
  return found.length > 0 ? found : check("settings", bySetting(study));
}
