// Fitting one component of a model: one kernel, with every output's mean, noise and constraints.
import type { Kernel, Parameter } from "@matgpr/kernels";
import { type Control, paceSteps, type Steps } from "@matgpr/linalg";
import { LatentPosterior } from "../engine/latent.ts";
import {
  joinObservations,
  type Observations,
  type Process,
  parametersOf,
  signalAt,
} from "../engine/process.ts";
import { inTurn, learnParameters } from "../optimize/learn.ts";
import { linearize, type Spreads } from "../optimize/linearize.ts";
import type { SearchOptions, SearchReport } from "../optimize/search.ts";
import type { Noise } from "../parts/part.ts";
import { chooseInducing, type Inducing } from "../sparse/summary.ts";
import { bindProcess, type Labels, type Setting, scalesAt, suffixOf } from "./bind.ts";
import type { Assumed } from "./constrain.ts";
import type { Initialized } from "./initialize.ts";
import {
  consecutive,
  type Doubt,
  doubtedPoints,
  type FittedSource,
  type NoiseState,
  refine,
} from "./refine.ts";
import { widened, wideningFor } from "./widening.ts";

/** What a component has learned, besides its parameters and the observations that it assumes. */
export interface ComponentRecord {
  /** A list for each output. */
  readonly noise: readonly (readonly Noise[])[];
  readonly spreads: Spreads;
  /** A factor on all its variances. */
  readonly widening?: number;
  readonly doubted: readonly Doubt[];
}

export interface TrainedComponent {
  readonly latent: LatentPosterior;
  readonly record: ComponentRecord;
  readonly search: SearchReport;
  readonly labels: Labels;
}

export interface Course {
  readonly outputs: readonly Initialized[];
  /** Each output's virtual observations. */
  readonly assumed: readonly Assumed[];
  /** Whether error bars allow for the parameters' having been fitted. */
  readonly widens?: boolean;
  /** Parameters to start from, by name. */
  readonly start?: ReadonlyMap<string, number>;
}

const MOST_REFINEMENTS = 12;

export async function trainComponent(
  setting: Setting,
  kernel: Kernel,
  earlierLabels: Labels,
  { outputs, assumed, widens, start }: Course,
  options: SearchOptions,
  control: Control,
): Promise<TrainedComponent> {
  let states: readonly NoiseState[] = outputs;
  const history: Map<string, number>[] = [];
  const searches: SearchReport[] = [];
  const searched = assumed.map((own) => own.searched);
  const sets = [...outputs.map(({ context }) => context), ...searched];
  const strata = consecutive(sets.map(({ points }) => points.rows));

  for (let round = 0; ; round++) {
    const noise = states.map((state) => state.noise);
    const { process, labels, sources } = bindProcess(setting, kernel, noise, earlierLabels);
    const distinct = outputs.map(({ context: { points, targets } }, index) => ({
      points,
      targets,
      noise:
        states[index].doubted &&
        targets.map((_, point) => states[index].doubted?.get(point) ?? Number.NaN),
    }));
    const observations = [...distinct, ...searched].reduce(joinObservations);
    const hold = states.find((state) => state.hold !== undefined)?.hold;
    const { values, spreads, search } = await learnParameters(
      process,
      {
        observations,
        strata,
        scales: scalesAt(setting, observations.points),
        earlier: history.at(hold ?? -1) ?? start,
      },
      hold === undefined ? options : { maxIterations: 0 },
      round === 0 ? control : { signal: control.signal },
    );
    if (hold === undefined) searches.push(search);

    const found = new Map(parametersOf(process).map(({ name }, p) => [name, values[p]]));
    const sourcesOf = (index: number): FittedSource[] => {
      const { context, learned } = outputs[index];
      const signal = signalAt(process, values, context);
      const valueOf = ({ name, common }: Parameter): number =>
        found.get(common ? name : name + suffixOf(setting.spec, learned)) as number;
      return sources[index].map(({ evaluate, parameters }) => {
        const own = Float64Array.from(parameters, valueOf);
        return { values: own, variances: evaluate(context.points, own, signal) };
      });
    };
    const refined =
      round < MOST_REFINEMENTS && options.maxIterations !== 0
        ? await refine(states, outputs, round, control, sourcesOf, () =>
            LatentPosterior.inSteps(linearize(process, values, spreads), values, observations),
          )
        : undefined;
    if (!refined) {
      const fewest = distinct
        .map(({ points }) => points)
        .reduce((a, b) => (b.rows < a.rows ? b : a));
      const widening = widens ? wideningFor(process, fewest, outputs[0].learned.link) : undefined;
      const record = { noise, spreads, widening, doubted: doubtedPoints(states, outputs) };
      const measured = outputs.map((output) => output.observations).reduce(joinObservations);
      const steps = conditioned(
        process,
        values,
        record,
        (assumed as readonly Observations[]).reduce(joinObservations),
        measured,
      );
      return { latent: await paceSteps(steps, control), record, search: inTurn(searches), labels };
    }
    states = refined;
    history.push(found);
  }
}

/** A component's posterior, from what it has learned. Only measurements are seen through inducing points. */
export function* conditioned(
  process: Process,
  values: Float64Array,
  { spreads, doubted, widening }: ComponentRecord,
  assumed: Observations,
  measured: Observations,
  inducing?: Inducing | false,
): Steps<LatentPosterior> {
  const noise = measured.targets.map(() => Number.NaN);
  for (const { point, variance } of doubted) noise[point] = variance;
  const all = joinObservations(assumed, { ...measured, noise });
  const chosen =
    inducing ?? (yield* chooseInducing(process, values, all.points, assumed.points.rows));
  const linear = widened(linearize(process, values, spreads), widening);
  return yield* LatentPosterior.inSteps(linear, values, all, chosen);
}
