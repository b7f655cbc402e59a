import { Preprocessor, scalingOf } from "@matgpr/data";
import type { InputColumn } from "@matgpr/kernels";
import { type Control, checkpoint, forStep, MatgprError, total } from "@matgpr/linalg";
import { LatentPosterior } from "../engine/latent.ts";
import { type Component, Posterior } from "../engine/posterior.ts";
import { selectObservations } from "../engine/process.ts";
import { type SearchReport, searchParameters } from "../optimize/search.ts";
import { bindProcesses, preprocessorOptions } from "./bind.ts";
import type { Dataset } from "./dataset.ts";
import type { Fit } from "./fitted.ts";
import type { ModelSpec } from "./spec.ts";

/** Learns a model's preprocessing and parameters from a dataset. */
export async function train(spec: ModelSpec, dataset: Dataset, control: Control): Promise<Fit> {
  await checkpoint(control, { stage: "fit", fraction: 0 });
  const { targets, encoders, encoded, rows, originals, report } = dataset;
  const warnings: string[] = [];
  const preprocessor = Preprocessor.learn(encoders, encoded, rows, preprocessorOptions(spec));
  const { points, identify } = preprocessor.assemble(encoded, rows, report.missing);
  checkInputsVary(preprocessor.inputs);

  // Equal targets would drive every variance to zero. Keeping the prior lets suggestions spread out.
  const { centre, scale } = scalingOf(targets);
  if (scale === 0)
    warnings.push(
      `Every value of "${spec.target}" is ${centre}, so nothing could be learned and the error bars are a guess.`,
    );
  const targetScaling = { centre, scale: scale || Math.abs(centre) || 1 };
  const options = scale === 0 ? { maxIterations: 0 } : spec;

  const { kernels, processes } = bindProcesses(spec, preprocessor, targetScaling);
  // A row that was pasted twice would prove that there is no noise.
  const distinct = selectObservations({ points, targets }, [...new Set(originals)]);
  const components: Component[] = [];
  const searches: SearchReport[] = [];
  for (const [index, process] of processes.entries()) {
    const step = forStep(control, "fit", index, processes.length);
    const { values, lossHistory, evaluations, converged } = await searchParameters(
      process,
      distinct,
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
    spec: { ...spec, kernel: kernels },
    preprocessor,
    targetScaling,
    posterior: new Posterior(components),
    measured: rows.map((_, point) => identify(point)),
    data: report,
    search: { ...search, warnings },
  };
}

function checkInputsVary(columns: readonly InputColumn[]): void {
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
