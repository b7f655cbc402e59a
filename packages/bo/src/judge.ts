// An acquisition as an optimiser of a search space sees it: one that takes tables.
import { Frame, type TableLike } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { refusal } from "./problem/goals.ts";
import type { JudgeOptions } from "./problem/options.ts";
import type { Experiment } from "./problem/repeats.ts";
import { prepareSearch, type Search } from "./problem/search.ts";
import type { Sites } from "./problem/sites.ts";

export interface Judge {
  /** Higher is better; logarithmic where tails would tie. −∞ for a row that is unusable or would be a repeat. */
  score(rows: Frame): Promise<Float64Array>;
  /** The judge once these rows are pending too. */
  assume(rows: Frame): Promise<Judge>;
}

/** Thompson sampling and exploring need `sample`: a few hundred rows that are spread over all the possible ones. */
export async function createJudge(
  models: FittedModel | readonly FittedModel[],
  options: JudgeOptions,
  sample?: TableLike,
): Promise<Judge> {
  const search = await prepareSearch(models, options, async (reader) => {
    if (sample) return (await reader.read(Frame.from(sample))).sites;
    throw refusal("This acquisition needs a sample of the possible experiments.");
  });
  return judgeOf(search);
}

export async function judgeOf(
  search: Search,
  pending: Sites = search.pending,
  picked: readonly { readonly experiment: Experiment }[] = [],
): Promise<Judge> {
  const scorer = await search.acquisition(pending);
  return {
    async score(frame) {
      const { sites, rows, experiment } = await search.reader.read(frame, true);
      const scores = new Float64Array(frame.rowCount).fill(-Infinity);
      (await scorer.score(sites)).forEach((score, site) => {
        if (score > -Infinity && !search.objection(experiment(site), picked))
          scores[rows[site]] = score;
      });
      return scores;
    },
    async assume(frame) {
      const { sites, experiment } = await search.reader.read(frame);
      const more = range(sites.count).map((site) => ({ experiment: experiment(site) }));
      return judgeOf(search, pending.concat(sites), [...picked, ...more]);
    },
  };
}
