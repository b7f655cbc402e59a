import { MatgprError, total } from "@matgpr/linalg";
import { LatentPosterior } from "../engine/latent.ts";
import { type Component, Posterior } from "../engine/posterior.ts";
import { type SearchReport, searchParameters } from "../optimize/search.ts";
import { type Control, checkpoint, forStep } from "../progress.ts";
import { bindProcesses } from "./bind.ts";
import type { Dataset } from "./dataset.ts";
import type { Fit } from "./fitted.ts";
import { Preprocessor, scalingOf } from "./preprocessor.ts";
import type { ModelSpec } from "./spec.ts";

/** Learns a model's preprocessing and parameters from a dataset. */
export async function train(spec: ModelSpec, dataset: Dataset, control: Control): Promise<Fit> {
  await checkpoint(control, { stage: "fit", fraction: 0 });
  const { targets, report } = dataset;
  const warnings = [...report.warnings];
  const { preprocessor, points } = Preprocessor.learn(spec, dataset);
  checkInputsVary(preprocessor);

  // Equal targets would drive every variance to zero. Keeping the prior lets suggestions spread out.
  const { centre, scale } = scalingOf(targets);
  if (scale === 0)
    warnings.push(
      `Every value of "${spec.target}" is ${centre}, so nothing could be learned and the error bars are a guess.`,
    );
  const targetScaling = { centre, scale: scale || Math.abs(centre) || 1 };
  const options = scale === 0 ? { maxIterations: 0 } : spec;

  const processes = bindProcesses(spec, preprocessor, targetScaling);
  const components: Component[] = [];
  const searches: SearchReport[] = [];
  for (const [index, process] of processes.entries()) {
    const step = forStep(control, "fit", index, processes.length);
    const { values, lossHistory, evaluations, converged } = await searchParameters(
      process,
      { points, targets },
      options,
      step,
    );
    components.push({
      weight: 1 / processes.length,
      latent: LatentPosterior.of(process, values, { points, targets }),
    });
    searches.push({ lossHistory, evaluations, converged });
  }
  const search = combine(searches);
  if (!search.converged && options.maxIterations !== 0) {
    warnings.push("The search for parameters stopped before it converged. Raise maxIterations.");
  }
  const jitter = Math.max(...components.map(({ latent }) => latent.jitter));
  if (jitter > 0)
    warnings.push(
      `The covariance was singular, so its diagonal was raised by a share of ${jitter}. Allow for more noise.`,
    );
  control.onProgress?.({ stage: "fit", fraction: 1 });

  return {
    spec,
    preprocessor,
    targetScaling,
    posterior: new Posterior(components),
    measured: preprocessor.identify(dataset.frame),
    data: { ...report, warnings },
    search,
  };
}

function checkInputsVary({ columns }: Preprocessor): void {
  if (columns.some(({ scale }) => scale > 0)) return;
  throw new MatgprError(
    "Every training row has the same inputs, so their effect cannot be learned. Add rows that differ.",
    {
      code: "too-few-rows",
    },
  );
}

/** Independent searches as one, whose loss is the sum of theirs. */
function combine(searches: readonly SearchReport[]): SearchReport {
  const length = Math.max(...searches.map(({ lossHistory }) => lossHistory.length));
  return {
    lossHistory: Array.from({ length }, (_, step) =>
      total(searches.map(({ lossHistory }) => lossHistory[step] ?? lossHistory.at(-1) ?? 0)),
    ),
    evaluations: total(searches.map(({ evaluations }) => evaluations)),
    converged: searches.every(({ converged }) => converged),
  };
}
