// Conditioning moves an equation's parameters by one linear step, which a far row overshoots.
// So they are found anew, under the kernel and the noise that the fit has learned.
import { roleColumn } from "@matgpr/kernels";
import { finishSteps, MatgprError, range } from "@matgpr/linalg";
import { measuredIn, Posterior } from "../engine/posterior.ts";
import { byPart, selectObservations, startsOf } from "../engine/process.ts";
import { withBestMean } from "../optimize/learn.ts";
import { vagueSpreads } from "../optimize/linearize.ts";
import { bindComponents, type LearnedOutput, partContext } from "./bind.ts";
import { conditioned } from "./component.ts";
import type { Fit } from "./fitted.ts";
import { startMean } from "./initialize.ts";

export function withMeansRefitted(fit: Fit): Fit {
  const { components } = fit.posterior;
  const { parameters } = components[0].latent.process.mean;
  if (fit.spec.maxIterations === 0 || parameters.every(({ fixed }) => fixed)) return fit;
  const outputs = fit.outputs.map((_, index) => restarted(fit, index));
  const processes = bindComponents({ ...fit, outputs }, fit.records);
  const refitted = components.map((component, index) => {
    const process = processes[index];
    const { observations } = component.latent;
    const starts = component.latent.values.slice();
    byPart(process, starts).mean.set(startsOf(process.mean));
    const values = finishSteps(withBestMean(process, starts, observations));

    const { points } = observations;
    const owners = points.column(roleColumn(points, "output"));
    const scales = owners.map((owner) => outputs[owner].scaling.scale);
    const spreads = vagueSpreads(process.mean, byPart(process, values).mean, points, scales);
    const record = { ...fit.records[index], spreads };
    const assumed = selectObservations(observations, range(component.assumed));
    const latent = finishSteps(
      conditioned(
        process,
        values,
        record,
        assumed,
        measuredIn(component),
        component.latent.inducing,
      ),
    );
    return { record, component: { ...component, latent } };
  });
  return {
    ...fit,
    outputs,
    records: refitted.map(({ record }) => record),
    posterior: new Posterior(refitted.map(({ component }) => component)),
  };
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
