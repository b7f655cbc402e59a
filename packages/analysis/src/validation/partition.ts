import { kFolds } from "@matgpr/data";
import { type Control, paceSteps, seededRandom } from "@matgpr/linalg";
import { centresOf, kMeans } from "./clusters.ts";
import { type Grouping, unitsOf } from "./grouping.ts";
import { mapPaced } from "./paced.ts";
import {
  checkApart,
  checkFitCount,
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
  options: FoldOptions & Control,
): Promise<Fold[]> {
  checkApart(options, "leaveOneOut", ["folds", "repeats", "clusters", "stratify"]);
  checkApart(options, "clusters", ["stratify"]);
  const units = unitsOf(study.rows, grouping);
  const centres = options.clusters ? await centresOf(study, units, options) : undefined;
  checkFitCount(
    study,
    options.leaveOneOut ? units.length : Math.min(options.folds ?? 1, units.length),
  );
  async function testsFor(seed?: number): Promise<number[][]> {
    if (options.leaveOneOut) return units;
    const { frame, ...shuffling } = forShuffling(study, grouping, { ...options, seed });
    const folds = kFolds(frame, { ...shuffling, folds: options.folds });
    if (!centres) return folds.map(({ test }) => test.map((place) => study.rows[place]));
    const clusters = await paceSteps(kMeans(centres, folds.length, seededRandom(seed)), options);
    return clusters.map((cluster) => cluster.flatMap((unit) => units[unit]));
  }
  return repeated(study, options, async (seed) =>
    mapPaced(await testsFor(seed), options, (test, index) => ({
      ...splitOff(study, test),
      labels: { fold: index + 1 },
      grouping,
    })),
  );
}
