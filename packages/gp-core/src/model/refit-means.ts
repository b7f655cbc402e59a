// Conditioning moves an equation's parameters by one linear step, which a far row overshoots.
// So they are found anew, under the kernel and the noise that the fit has learned.
import { roleColumn } from "@matgpr/kernels";
import { MatgprError, range, type Steps } from "@matgpr/linalg";
import { type Component, measuredIn, Posterior } from "../engine/posterior.ts";
import { byPart, selectObservations, startsOf } from "../engine/process.ts";
import { withBestMean } from "../optimize/learn.ts";
import { vagueSpreads } from "../optimize/linearize.ts";
import { bindComponents, type LearnedOutput, partContext, scalesAt } from "./bind.ts";
import { type ComponentRecord, conditioned } from "./component.ts";
import type { Fit } from "./fit.ts";
import { startMean } from "./initialize.ts";

export function* withMeansRefitted(fit: Fit): Steps<Fit> {
  const { parameters } = fit.posterior.components[0].latent.process.mean;
  if (fit.spec.maxIterations === 0 || parameters.every(({ fixed }) => fixed)) return fit;
  const outputs = fit.outputs.map((_, index) => restarted(fit, index));
  const records: ComponentRecord[] = [];
  const components: Component[] = [];
  for (const [index, process] of bindComponents({ ...fit, outputs }, fit.records).entries()) {
    const component = fit.posterior.components[index];
    const { observations, inducing } = component.latent;
    const starts = component.latent.values.slice();
    byPart(process, starts).mean.set(startsOf(process.mean));
    const values = yield* withBestMean(process, starts, observations);

    const { points } = observations;
    const spreads = vagueSpreads(
      process.mean,
      byPart(process, values).mean,
      points,
      scalesAt(fit, points),
    );
    const record = { ...fit.records[index], spreads };
    const assumed = selectObservations(observations, range(component.assumed));
    const latent = yield* conditioned(
      process,
      values,
      record,
      assumed,
      measuredIn(component),
      inducing,
    );
    records.push(record);
    components.push({ ...component, latent });
  }
  return { ...fit, outputs, records, posterior: new Posterior(components) };
}

/** An output whose mean has found its starts in all the values that the posterior holds of it. */
function restarted({ posterior, preprocessor, outputs }: Fit, index: number): LearnedOutput {
  const output = outputs[index];
  const [{ latent, assumed }] = posterior.components;
  const { points } = latent.observations;
  const own = range(points.rows).filter(
    (point) =>
      points.get(point, roleColumn(points, "output")) === index &&
      points.get(point, roleColumn(points, "along")) === 0,
  );
  const [stated, measured] = [true, false].map((isAssumed) =>
    selectObservations(
      latent.observations,
      own.filter((point) => point < assumed === isAssumed),
    ),
  );
  const { mean } = startMean(output.mean, {
    ...partContext(preprocessor, output.scaling, output.link),
    ...measured,
    stated,
    refusal: ({ code, problem }) => new MatgprError(`With the further rows, ${problem}`, { code }),
  });
  return { ...output, mean };
}
