// Between two searches, a noise may change its shape or doubt some rows.
import { addScaled, type Control, paceSteps, range, type Steps } from "@matgpr/linalg";
import { selectMoments } from "../engine/distribution.ts";
import type { LatentPosterior } from "../engine/latent.ts";
import type { Noise, Refinement } from "../parts/part.ts";
import type { Initialized } from "./initialize.ts";

/** A measured point that is taken for an outlier, with the variance that stands in for its noise. */
export interface Doubt {
  readonly point: number;
  readonly variance: number;
}

/** Each output's noise, and the doubts about its distinct rows. */
export interface NoiseState {
  readonly noise: readonly Noise[];
  readonly doubted?: Refinement["doubted"];
  readonly hold?: Refinement["hold"];
}

/** One of an output's noises after a search: its parameters, and what it gives each distinct row. */
export interface FittedSource {
  readonly values: Float64Array;
  readonly variances: Float64Array;
}

/** Asks each noise that can be refined. Nothing if none wants to change. */
export async function refine(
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
export function doubtedPoints(
  states: readonly NoiseState[],
  outputs: readonly Initialized[],
): Doubt[] {
  if (!states.some(({ doubted }) => doubted?.size)) return [];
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
export function consecutive(lengths: readonly number[]): number[][] {
  let next = 0;
  return lengths.map((length) => range(length).map(() => next++));
}
