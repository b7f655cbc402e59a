// Fitting and restoring the hurdle of a target with a pile of zeros.
import { type Control, groupBy, paceSteps, range, type Steps } from "@matgpr/linalg";
import { Hurdle, type HurdleRecord, positives } from "../engine/hurdle.ts";
import { LatentPosterior } from "../engine/latent.ts";
import { type Process, parametersOf, startsOf } from "../engine/process.ts";
import { searchParameters } from "../optimize/search.ts";
import type { Inducing } from "../sparse/summary.ts";
import { bindComponents } from "./bind.ts";
import type { Fit } from "./fit.ts";
import { widened, wideningFor } from "./widening.ts";

const LEAST_SHARE = 0.1;
const LEAST_ZEROS = 3;
const LEAST_POSITIVES = 5;

/** Among counts or grades, 0 is only one more value that recurs. */
export function hasPileOfZeros(values: Float64Array): boolean {
  const zeros = values.filter((value) => value === 0).length;
  if (zeros < Math.max(LEAST_ZEROS, LEAST_SHARE * values.length)) return false;
  if (values.some((value) => value < 0)) return false;
  const others = groupBy(
    values.filter((value) => value > 0),
    (value) => value,
  );
  return others.length >= LEAST_POSITIVES && others.every(({ length }) => zeros >= 2 * length);
}

export async function learnHurdle(whole: Fit, { signal }: Control): Promise<Hurdle> {
  const [process] = bindComponents(whole, whole.records);
  const observations = positives(whole.posterior.components[0].latent.observations);
  const { values } = await searchParameters(
    process,
    startsOf({ parameters: parametersOf(process) }),
    { observations, strata: [range(observations.points.rows)] },
    whole.spec,
    { signal },
  );
  const steps = hurdleOf(whole, process, values, {
    label: whole.outputs[0].scaling.scale,
    widening: wideningFor(process, observations.points),
  });
  return paceSteps(steps, { signal });
}

/** `values` and `inducing` are those of the size. */
export function* hurdleOf(
  { posterior }: Pick<Fit, "posterior">,
  process: Process,
  values: Float64Array,
  record: Omit<HurdleRecord, "sharpness"> & Partial<HurdleRecord>,
  inducing?: Inducing | false,
): Steps<Hurdle> {
  const [{ latent }] = posterior.components;
  const above = positives(latent.observations);
  const size = yield* LatentPosterior.inSteps(
    widened(process, record.widening),
    values,
    above,
    inducing,
  );
  return yield* Hurdle.of(latent, size, record);
}
