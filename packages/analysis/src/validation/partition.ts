import { kFolds } from "@matgpr/data";
import { seededRandom } from "@matgpr/linalg";
import { centresOf, kMeans } from "./clusters.ts";
import { type Grouping, unitsOf } from "./grouping.ts";
import {
  checkApart,
  type Fold,
  forShuffling,
  RANDOM_OPTIONS,
  type RandomOptions,
  repeated,
  splitOff,
} from "./splits.ts";
import type { Study } from "./study.ts";

export interface FoldOptions extends RandomOptions {
  /** 5 by default, or as many as there are rows or groups if that is fewer. */
  readonly folds?: number;
  /** A fold for each row, or for each group. */
  readonly leaveOneOut?: boolean;
  /** Each fold is a cluster of rows with similar features. */
  readonly clusters?: boolean;
}

export const FOLD_OPTIONS = [...RANDOM_OPTIONS, "folds", "leaveOneOut", "clusters"];
/** Folds in which each row is tested once in each repeat. */
export async function partition(
  study: Study,
  grouping: Grouping,
  options: FoldOptions,
): Promise<Fold[]> {
  checkApart(options, "leaveOneOut", ["folds", "repeats", "clusters", "stratify"]);
  checkApart(options, "clusters", ["stratify"]);
  const units = unitsOf(study.rows, grouping);
  const centres = options.clusters ? await centresOf(study, units) : undefined;
  const testsFor = (seed?: number): number[][] => {
    if (options.leaveOneOut) return units;
    const { frame, ...shuffling } = forShuffling(study, grouping, { ...options, seed });
    const folds = kFolds(frame, { ...shuffling, folds: options.folds });
    return centres
      ? kMeans(centres, folds.length, seededRandom(seed)).map((cluster) =>
          cluster.flatMap((unit) => units[unit]),
        )
      : folds.map(({ test }) => test.map((place) => study.rows[place]));
  };
  return repeated(options, (seed) =>
    testsFor(seed).map((test, index) => ({
      ...splitOff(study, test),
      labels: { fold: index + 1 },
      grouping,
    })),
  );
}
