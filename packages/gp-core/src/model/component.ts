// Fitting one component of a model: one kernel, with every output's mean, noise and constraints.
import type { Kernel, Parameter } from "@matgpr/kernels";
import { addScaled, type Control, concatenate, paceSteps, range, type Steps } from "@matgpr/linalg";
import { selectMoments } from "../engine/distribution.ts";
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
import type { Noise, Refinement } from "../parts/part.ts";
import { chooseInducing, type Inducing } from "../sparse/summary.ts";
import { bindProcess, type Labels, type Setting, suffixOf } from "./bind.ts";
import type { Assumed } from "./constrain.ts";
import type { Initialized } from "./initialize.ts";
import { widened, wideningFor } from "./widening.ts";

/** What a component has learned, besides its parameters and the observations that it assumes. */
export interface ComponentRecord {
  /** A list for each output. */
  readonly noise: readonly (readonly Noise[])[];
  readonly spreads: Spreads;
  /** A factor on all its variances. */
  readonly widening?: number;
  /** The measured points that it takes for outliers, each with the variance that stands in for its noise. */
  readonly doubted: readonly { readonly point: number; readonly variance: number }[];
}

/** Each output's noise, and the doubts about its distinct rows. */
interface NoiseState {
  readonly noise: readonly Noise[];
  readonly doubted?: Refinement["doubted"];
  readonly hold?: Refinement["hold"];
}

/** One of an output's noises after a search: its parameters, and what it gives each distinct row. */
interface FittedSource {
  readonly values: Float64Array;
  readonly variances: Float64Array;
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
  const scales = sets
    .map(({ targets }, set) =>
      targets.map(() => outputs[set % outputs.length].learned.scaling.scale),
    )
    .reduce(concatenate);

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
      { observations, strata, scales, earlier: history.at(hold ?? -1) ?? start },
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

/** Asks each noise that can be refined. Nothing if none wants to change. */
async function refine(
  states: readonly NoiseState[],
  outputs: readonly Initialized[],
  round: number,
  { signal }: Control,
  sourcesOf: (output: number) => FittedSource[],
  posterior: () => Steps<LatentPosterior>,
): Promise<NoiseState[] | undefined> {
  if (!states.some(({ noise }) => noise.some((source) => source.refine))) return undefined;
  const latent = await paceSteps(posterior(), { signal });
  const all = await paceSteps(latent.leaveOneOutInSteps(), { signal });
  const places = consecutive(outputs.map(({ distinct }) => distinct.length));
  const next: NoiseState[] = [];
  let hasChanged = false;
  for (const [index, state] of states.entries()) {
    const leaveOneOut = selectMoments(all, places[index]);
    const context = { ...outputs[index].context, round, leaveOneOut, control: { signal } };
    const { doubted = new Map() } = state;
    const sources = sourcesOf(index);
    const each = sources.map(({ variances }) => variances);
    const total = each.reduce((sum, own) => addScaled(sum.slice(), 1, own));
    const changes = await Promise.all(
      state.noise.map((source, place) =>
        source.refine?.({
          ...context,
          doubted,
          values: sources[place].values,
          variances: { own: each[place], total },
        }),
      ),
    );
    hasChanged ||= changes.some(Boolean);
    next.push({
      noise: state.noise.map((source, place) => changes[place]?.noise ?? source),
      doubted: changes.find((change) => change?.doubted)?.doubted ?? state.doubted,
      hold: changes.find((change) => change?.hold !== undefined)?.hold ?? state.hold,
    });
  }
  return hasChanged ? next : undefined;
}

/** The doubts about distinct rows, for those rows and their copies among all the measured points. */
function doubtedPoints(
  states: readonly NoiseState[],
  outputs: readonly Initialized[],
): ComponentRecord["doubted"] {
  const points = consecutive(outputs.map(({ data }) => data.rows.length));
  return outputs.flatMap(({ data, distinct }, index) => {
    const byPlace = new Map(
      [...(states[index].doubted ?? [])].map(([own, variance]) => [distinct[own], variance]),
    );
    return data.originals.flatMap((original, place) => {
      const variance = byPlace.get(original);
      return variance === undefined ? [] : { point: points[index][place], variance };
    });
  });
}

/** 0, 1, 2, … cut into lists of these lengths. */
function consecutive(lengths: readonly number[]): number[][] {
  let next = 0;
  return lengths.map((length) => range(length).map(() => next++));
}
