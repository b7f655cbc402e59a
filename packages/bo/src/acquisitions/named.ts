// The acquisitions by name.
import { type Aims, refusal } from "../problem/goals.ts";
import { type Acquisition, overComponents, type Problem } from "./acquisition.ts";
import { upperConfidenceBound } from "./confidence-bound.ts";
import { expectedImprovement, probabilityOfImprovement } from "./improvement.ts";
import { novelty, uncertainty, varianceReduction } from "./learning.ts";
import { noisyImprovement } from "./noisy.ts";
import { thompsonSampling } from "./thompson.ts";

export interface Rule {
  build(problem: Problem): Acquisition;
  /** How many objectives it takes. */
  readonly takes: "none" | "one" | "any";
  /** Scores are logarithms, so that tails never tie, even where they are reported plain; or else they are utilities. */
  readonly scale: "log" | "plain" | "utility";
  /** Whether it allows for limits itself. */
  readonly knowsLimits?: boolean;
  /** Whether a further pending experiment can raise a score. */
  readonly canRise?: boolean;
}

const logarithmic = (build: (gaussian: Problem) => Acquisition): Rule => ({
  build: overComponents(build),
  takes: "any",
  scale: "log",
});
const fitted: Rule = { ...logarithmic(expectedImprovement), knowsLimits: true };
const noisy: Rule = { ...logarithmic(noisyImprovement), knowsLimits: true };

export const RULES = {
  log_expected_improvement: fitted,
  expected_improvement: { ...fitted, scale: "plain" },
  log_noisy_expected_improvement: noisy,
  noisy_expected_improvement: { ...noisy, scale: "plain" },
  q_log_expected_hypervolume_improvement: fitted,
  q_expected_hypervolume_improvement: { ...fitted, scale: "plain" },
  q_log_noisy_expected_hypervolume_improvement: noisy,
  q_noisy_expected_hypervolume_improvement: { ...noisy, scale: "plain" },
  probability_of_improvement: {
    build: overComponents(probabilityOfImprovement),
    takes: "one",
    scale: "plain",
    knowsLimits: true,
    canRise: true,
  },
  upper_confidence_bound: { build: upperConfidenceBound, takes: "one", scale: "utility" },
  thompson_sampling: { build: thompsonSampling, takes: "one", scale: "utility", canRise: true },
  log_variance_reduction: { ...logarithmic(varianceReduction), canRise: true },
  log_variance: logarithmic(uncertainty),
  log_window_probability: { ...logarithmic(novelty), takes: "none" },
} satisfies Record<string, Rule>;

export type AcquisitionName = keyof typeof RULES;
export const ACQUISITION_NAMES = Object.keys(RULES) as AcquisitionName[];

export function chooseAcquisition(aims: Aims, name = defaultFor(aims)): AcquisitionName {
  const { takes } = RULES[name];
  const { length } = aims.objectives;
  const fits = { none: length === 0, one: length === 1, any: length > 0 }[takes];
  if (fits && (!aims.explores || name.includes("variance"))) return name;
  throw refusal(
    `The acquisition "${name}" does not suit this goal. Leave it out, to use "${defaultFor(aims)}".`,
  );
}

function defaultFor({ objectives, explores }: Aims): AcquisitionName {
  if (explores) return "log_variance_reduction";
  if (objectives.length === 0) return "log_window_probability";
  // A pick that is believed to hit a value exactly would leave nothing to improve on.
  const seeksValue = objectives.some(({ utility }) => Number.isFinite(utility.aim));
  if (objectives.length === 1)
    return seeksValue ? "log_noisy_expected_improvement" : "log_expected_improvement";
  return seeksValue
    ? "q_log_noisy_expected_hypervolume_improvement"
    : "q_log_expected_hypervolume_improvement";
}
