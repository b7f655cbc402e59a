// What a model that names no kernel expects of its residuals. One with a cheaper source is fitted under up to
// three accounts of that source: with a handful of expensive rows no single prior serves them all.
import {
  coincident,
  type Kernel,
  linear,
  onColumns,
  type ParameterOptions,
  scaled,
  sum,
} from "@matgpr/kernels";
import { average, dot } from "@matgpr/linalg";
import { type LatentPosterior, parametersByName } from "../engine/latent.ts";
import type { SearchReport } from "../optimize/search.ts";
import { learnedNoise } from "../parts/learned-noise.ts";
import type { Setting } from "./bind.ts";
import { valueFor } from "./by-output.ts";
import type { Initialized } from "./initialize.ts";
import { type ModelSpec, targetsOf } from "./spec.ts";

export interface Hypothesis extends Omit<Setting, "outputs"> {
  readonly spec: ModelSpec & { readonly kernel: readonly Kernel[] };
  readonly outputs: readonly Initialized[];
}

interface Outcome {
  readonly components: readonly { readonly latent: LatentPosterior }[];
  readonly search: SearchReport;
}

const isDelta = ({ learned }: Initialized): boolean =>
  learned.mean.some((mean) => mean.cheapColumn);
const lossOf = ({ search }: Outcome): number => search.lossHistory.at(-1) ?? Infinity;

/** `usual` is the default kernel for the model's features. */
export async function trainMostProbable<Trained extends Outcome>(
  given: Omit<Hypothesis, "spec"> & { readonly spec: ModelSpec },
  usual: Kernel,
  train: (hypothesis: Hypothesis) => Promise<Trained>,
): Promise<Trained> {
  const { spec } = given;
  const outputs = given.outputs.map((output) => withScatter(withGrowth(output, given), spec));
  const ordinary = {
    ...given,
    outputs,
    spec: { ...spec, ...defaultKernels(spec, usual, outputs[0]) },
  };
  const first = await train(ordinary);
  const hasOneSource = spec.fidelity
    ? outputs.length === 2
    : outputs.length === 1 && isDelta(outputs[0]);
  if (spec.kernel || spec.correctionKernel || !hasOneSource || lossOf(first) === Infinity)
    return first;

  const exact = nearlyExact(ordinary, usual);
  const second = exact && (await train(exact));
  if (second && lossOf(second) < lossOf(first)) return second;
  const lead = leadOfRho(ordinary, first.components[0].latent);
  if (lead === Infinity) return first;
  const third = await train(unrelated(ordinary));
  return (lead ?? lossOf(third) - lossOf(first)) < LEAST_LEAD ? third : first;
}

const withPrior = (kernel: Kernel, median: number, spread: number): Kernel =>
  scaled(kernel, { variance: { prior: { median, spread } } });

/** What the features leave unexplained in a cheap value is still part of the expensive one. That term would break a slope or a trend. */
function defaultKernels(
  spec: ModelSpec,
  usual: Kernel,
  cheapest: Initialized,
): Pick<Hypothesis["spec"], "kernel" | "correctionKernel"> {
  const { kernel, fidelity, constraints = [], correctionKernel = usual } = spec;
  if (kernel || !fidelity || constraints.length > 0) return { kernel: kernel ?? [usual] };
  const scale = targetsOf(spec).length === 1 ? cheapest.learned.residualScale : 1;
  return { kernel: [sum(usual, withPrior(coincident(), (scale / 4) ** 2, 2))], correctionKernel };
}

/** An equation whose residuals grow with it is off by a factor, so the process is scaled by it. Slopes cannot be observed then. */
function withGrowth(
  output: Initialized,
  { spec, outputs }: Pick<Hypothesis, "outputs"> & { readonly spec: ModelSpec },
): Initialized {
  const isOpen =
    !spec.kernel &&
    outputs.length === 1 &&
    !spec.constraints?.some((one) => one.observe) &&
    !isDelta(output);
  return isOpen ? { ...output, learned: { ...output.learned, growth: output.growth } } : output;
}

/**
 * What a line through the cheap values leaves is mostly scatter, and often grows with the value. A few
 * rows seldom show either, so a delta model's default noise expects both.
 */
function withScatter(output: Initialized, spec: ModelSpec): Initialized {
  const { learned, context } = output;
  if (valueFor(spec.noise, learned) || !isDelta(output)) return output;
  const half = (size: number): ParameterOptions => ({ prior: { median: size / 2, spread: 0.7 } });
  const typical = Math.sqrt(dot(context.targets, context.targets) / context.targets.length) || 1;
  const relative = learned.link ? false : half(learned.residualScale / typical);
  return { ...output, noise: [learnedNoise({ std: half(learned.residualScale), relative })] };
}

/** How much smaller than usual the noise and the rest of a correction are, if a straight line is nearly all of it. */
const EXACTNESS = 30;
/** With more rows than this beyond what that line needs, the ordinary search finds it by itself. */
const FEW_SPARE_ROWS = 10;

/** The sources differ by a plain trend and little else, as two simulations often do. */
function nearlyExact(ordinary: Hypothesis, usual: Kernel): Hypothesis | undefined {
  const { spec, preprocessor, outputs } = ordinary;
  const last = outputs.at(-1) as Initialized;
  const numbers = preprocessor.inputs
    .filter(({ kind, scale }) => kind === "continuous" && scale > 0)
    .map(({ name }) => name);
  const spareRows = last.distinct.length - numbers.length - 2;
  if (numbers.length === 0 || spareRows < 1 || spareRows > FEW_SPARE_ROWS) return undefined;
  const { residualScale } = last.learned;
  const correction = sum(withPrior(onColumns(numbers, linear()), residualScale ** 2, 1.5), usual);
  const learned = { ...last.learned, residualScale: residualScale / EXACTNESS };
  return {
    ...ordinary,
    spec: spec.fidelity
      ? { ...spec, correctionKernel: correction }
      : { ...spec, kernel: [correction] },
    outputs: outputs.with(-1, { ...last, learned, noise: last.data.noise }),
  };
}

/** A cheap source is used if that raises the log likelihood by this much, which is a rho of two standard errors. */
const LEAST_LEAD = 2;
/** A source that is not mostly noise, and accounts for more of the target's spread than this, is not put to the test. */
const PLAINLY_USEFUL = 0.6;

/** What rho adds to the log likelihood: Infinity if there is no doubt, and nothing if only a fit without it can tell. */
function leadOfRho({ spec, outputs }: Hypothesis, latent: LatentPosterior): number | undefined {
  const { rho } = parametersByName(latent);
  if (spec.fidelity) {
    const [cheap, dear] = outputs.map(({ learned }) => learned.scaling.scale);
    const noise = average(latent.moments(outputs[0].context.points.rowRange(0, 2)).noiseVariance);
    const isPlain = Math.abs(rho) * cheap > PLAINLY_USEFUL * dear && Math.sqrt(noise) < cheap / 2;
    return spec.fidelity.rho !== undefined || isPlain ? Infinity : undefined;
  }
  const term = latent.process.mean.linearTerms.findIndex(({ name }) => name === "rho");
  const isOpen = term >= 0 && outputs[0].learned.mean.some((mean) => mean.unrelated);
  const lead = isOpen ? rho ** 2 / latent.coefficientCovariance.get(term, term) / 2 : Infinity;
  return lead < LEAST_LEAD ? lead : Infinity;
}

/** The cheap source says nothing. */
function unrelated(ordinary: Hypothesis): Hypothesis {
  const { spec, outputs } = ordinary;
  const last = outputs.at(-1) as Initialized;
  const mean = last.learned.mean.map((term) => term.unrelated?.() ?? term);
  const warning = `The cheap values show no clear relation to "${last.learned.target}", so rho is held at 0 and they are not used.`;
  return {
    ...ordinary,
    spec: spec.fidelity ? { ...spec, fidelity: { ...spec.fidelity, rho: { fixed: 0 } } } : spec,
    outputs: outputs.with(-1, {
      ...last,
      learned: { ...last.learned, mean },
      noise: last.data.noise,
      warnings: [...last.warnings, warning],
    }),
  };
}
