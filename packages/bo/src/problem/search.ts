// Models and options, made ready to score experiments. Pools and search spaces both start from here.
import { Frame, type TableLike } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { addScaled, range } from "@matgpr/linalg";
import { type Acquisition, believing, type Problem } from "../acquisitions/acquisition.ts";
import {
  type AcquisitionName,
  chooseAcquisition,
  RULES,
  type Rule,
} from "../acquisitions/named.ts";
import { logChanceWithinLimits, logShareRevealed } from "../acquisitions/weights.ts";
import { readGoals } from "./goals.ts";
import { measuredSites } from "./measured.ts";
import type { JudgeOptions } from "./options.ts";
import { rowsByValue } from "./order.ts";
import { Reader } from "./reader.ts";
import { type Experiment, measuredTest, repeats } from "./repeats.ts";
import type { Sites } from "./sites.ts";
import { learnSuccess, logWorthOfChance } from "./success.ts";

type LogWeight = (sites: Sites) => Promise<Float64Array>;

export interface Search {
  readonly name: AcquisitionName;
  readonly problem: Problem;
  readonly reader: Reader;
  readonly acquisition: Acquisition;
  /** Whether a further pending experiment can raise a score. */
  readonly canRise: boolean;
  readonly pending: Sites;
  readonly logSuccess?: LogWeight;
  readonly warnings: readonly string[];
  /** Why an experiment may not be suggested, if it may not. */
  objection(
    experiment: Experiment,
    picked: readonly { readonly experiment: Experiment }[],
  ): string | undefined;
}

/** `candidates` gives experiments that stand for all the possible ones, to those acquisitions that ask. */
export async function prepareSearch(
  models: FittedModel | readonly FittedModel[],
  options: JudgeOptions,
  candidates: (reader: Reader) => Promise<Sites>,
): Promise<Search> {
  const { beta = 0.2, samples = 128, seed = 0, signal, allowRepeats, cost } = options;
  const aims = readGoals([models].flat(), options.goal, options.referencePoint);
  const name = chooseAcquisition(aims, options.acquisition);
  const outcomes = [...aims.objectives, ...aims.limits];
  const aimed = aims.objectives.length || outcomes.length;
  const reader = new Reader(outcomes, options);
  const pending = await readKnown(reader, options.pending, "pending");
  const failed = await readKnown(reader, options.failed, "failed");
  const { sites: measured, warnings } = measuredSites(outcomes, aimed);
  const posteriors = outcomes.map(({ fitted }) => fitted.fit.posterior);
  const sorted = (sites: Sites): Sites =>
    sites.select(rowsByValue(sites.points[0], outcomes[0].fitted.fit.preprocessor.inputs));
  let sample: Promise<Sites> | undefined;
  // A failure leaves nothing to learn at that spot, so its uncertainty no longer attracts.
  const problem = believing(
    {
      ...aims,
      outcomes,
      posteriors,
      measured: sorted(measured),
      beta,
      samples,
      seed,
      signal,
      screen: options.screen,
      candidates: () => (sample ??= candidates(reader).then(sorted)),
    },
    failed.sites,
  );
  const logSuccess =
    failed.sites.count > 0 ? await learnSuccess(problem, sorted(failed.sites)) : undefined;
  const rule: Rule = RULES[name];
  const choosesLevel = cost !== undefined && reader.fidelity !== undefined;
  const isMeasured = measuredTest(outcomes, aimed);
  return {
    name,
    problem,
    reader,
    acquisition: weighted(rule, problem, {
      logSuccess,
      choosesLevel,
      hasCosts: cost !== undefined,
    }),
    canRise: rule.canRise || choosesLevel || (rule.knowsLimits === true && aims.limits.length > 0),
    pending: sorted(pending.sites),
    logSuccess,
    warnings: [...warnings, ...pending.warnings, ...failed.warnings],
    objection(experiment, picked) {
      if (allowRepeats) return undefined;
      if (isMeasured(experiment)) return "measured";
      const isRepeatOf = (earlier: Experiment): boolean => repeats(experiment, earlier);
      if (pending.experiments.some(isRepeatOf)) return "pending";
      if (failed.experiments.some(isRepeatOf)) return "failed";
      return picked.some((pick) => isRepeatOf(pick.experiment)) ? "picked already" : undefined;
    },
  };
}

async function readKnown(
  reader: Reader,
  table: TableLike = [],
  kind: string,
): Promise<{ sites: Sites; experiments: Experiment[]; warnings: string[] }> {
  const frame = Frame.from(table);
  if (frame.rowCount === 0) return { sites: reader.none, experiments: [], warnings: [] };
  const { sites, experiment, warnings } = await reader.read(frame);
  const dropped = frame.rowCount - sites.count;
  const warning = `${dropped} of the ${kind} rows have unusable inputs, so the batch cannot allow for them.`;
  return {
    sites,
    experiments: range(sites.count).map(experiment),
    warnings: [
      ...warnings.map((own) => `Among the ${kind} rows: ${own}`),
      ...(dropped > 0 ? [warning] : []),
    ],
  };
}

/** A rule's acquisition, for each unit of cost and times the chance that an experiment counts. */
function weighted(
  rule: Rule,
  problem: Problem,
  {
    logSuccess,
    choosesLevel,
    hasCosts,
  }: { logSuccess?: LogWeight; choosesLevel: boolean; hasCosts: boolean },
): Acquisition {
  const acquisition = rule.build(problem);
  const weighsLimits = problem.limits.length > 0 && !rule.knowsLimits;
  if (!logSuccess && !hasCosts && !weighsLimits) return acquisition;
  // A utility has no zero of its own, so what is weighed is its lead over the reference.
  const floor = problem.objectives[0]?.reference;
  const weigh = (score: number, logWeight: number): number => {
    if (rule.scale !== "utility") return score + logWeight;
    return score > floor ? floor + (score - floor) * Math.exp(logWeight) : score;
  };
  return async (pending) => {
    const { score, bound, ceiling } = await acquisition(pending);
    const believed = choosesLevel && believing(problem, pending);
    const withWeights =
      (unweighted: LogWeight) =>
      async (sites: Sites): Promise<Float64Array> => {
        const logs = sites.costs.map((own) => -Math.log(own));
        if (logSuccess) addScaled(logs, 1, (await logSuccess(sites)).map(logWorthOfChance));
        if (weighsLimits) addScaled(logs, 1, await logChanceWithinLimits(problem, sites));
        if (believed) addScaled(logs, 1, logShareRevealed(believed, sites));
        return (await unweighted(sites)).map((own, row) => weigh(own, logs[row]));
      };
    return {
      score: withWeights(score),
      bound: bound && withWeights(bound),
      ceiling: ceiling && withWeights(ceiling),
    };
  };
}
