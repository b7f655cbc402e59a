import { type EncodedRows, Preprocessor } from "@matgpr/data";
import { defaultKernel, type InputColumn, type Kernel } from "@matgpr/kernels";
import {
  type Control,
  checkpoint,
  concatenate,
  forStep,
  MatgprError,
  type Matrix,
  paceSteps,
  total,
} from "@matgpr/linalg";
import { type LatentPosterior, parametersByName } from "../engine/latent.ts";
import { Posterior } from "../engine/posterior.ts";
import type { Observations } from "../engine/process.ts";
import { groupEqualRows } from "../engine/sites.ts";
import type { SearchOptions, SearchReport } from "../optimize/search.ts";
import { type Held, holdTrends } from "../trends/hold.ts";
import { preprocessorOptions, type Setting } from "./bind.ts";
import { type Course, type TrainedComponent, trainComponent } from "./component.ts";
import { type Assumed, differentiated, observeAll, statedValues } from "./constrain.ts";
import type { Dataset } from "./dataset.ts";
import { demandsOf } from "./demands.ts";
import type { Fit } from "./fit.ts";
import { type Hypothesis, trainMostProbable } from "./hypotheses.ts";
import { type Initialized, initializeOutput } from "./initialize.ts";
import { withBestShape } from "./target-shape.ts";
import { warnOfFit } from "./warnings.ts";

/** Learns a model's preprocessing and parameters from a dataset. */
export async function train(dataset: Dataset, control: Control): Promise<Fit> {
  await checkpoint(control, { stage: "fit", fraction: 0 });
  const { features, encoders, encoded, rows, report } = dataset;
  const auxiliary = encoders.length - features.length;
  const preprocessor = Preprocessor.learn(
    encoders,
    encoded,
    rows,
    preprocessorOptions(dataset.spec, auxiliary),
  );
  await checkpoint({ signal: control.signal }, { stage: "fit", fraction: 0 });
  const assembled = preprocessor.assemble(encoded, rows, report.missing);
  checkInputsVary(preprocessor.inputs);
  const fit = await withBestShape(
    dataset,
    (transform, start) => {
      const outputs = dataset.outputs.map((own) => (transform ? { ...own, transform } : own));
      const step = start ? { signal: control.signal } : control;
      return trainOn({ ...dataset, outputs }, preprocessor, assembled, step, start);
    },
    control,
  );
  control.onProgress?.({ stage: "fit", fraction: 1 });
  return fit;
}

async function trainOn(
  dataset: Dataset,
  preprocessor: Preprocessor,
  { points, identify }: EncodedRows,
  control: Control,
  earlier?: Fit,
): Promise<Fit> {
  const { frame, report } = dataset;
  const outputs = await initializeOutputs(dataset, preprocessor, points, control);
  const options = outputs.every(({ isConstant }) => isConstant)
    ? { maxIterations: 0 }
    : dataset.spec;
  const given = { spec: dataset.spec, preprocessor, outputs };
  const kernelFor = (known: readonly Assumed[]): Kernel =>
    defaultKernel(
      preprocessor.inputs,
      differentiated(preprocessor, known),
      groupEqualRows(points).points,
    );
  const fitWith = async (known: readonly Assumed[]): Promise<LatentPosterior> => {
    const spec = { ...given.spec, kernel: [given.spec.kernel?.[0] ?? kernelFor(known)] };
    const first = await trainUnder({ ...given, spec }, { assumed: known }, options, {
      signal: control.signal,
    });
    return first.components[0].latent;
  };
  const assumed = await observeAll(dataset, preprocessor, outputs, fitWith, control);
  const demands = await demandsOf(dataset, preprocessor, outputs, assumed, control);
  const measuredRows = dataset.outputs.flatMap((output) => output.rows);

  const course = {
    assumed,
    widens:
      !dataset.spec.kernel &&
      options.maxIterations !== 0 &&
      outputs.every(({ noise }) => noise.every((source) => source.isEstimated?.())),
    start:
      earlier && new Map(Object.entries(parametersByName(earlier.posterior.components[0].latent))),
  };
  let attempts = 0;
  const { setting, components, search, notes } = await trainMostProbable(
    given,
    kernelFor(assumed),
    (hypothesis) =>
      trainUnder(
        hypothesis,
        course,
        options,
        attempts++ === 0 ? control : { signal: control.signal },
      ),
  );
  const held: Held[] = [];
  for (const { latent } of components)
    held.push(
      await paceSteps(
        holdTrends(latent, demands, preprocessor.features, dataset.spec.seed),
        control,
      ),
    );
  const posterior = new Posterior(
    held.map(({ latent }) => ({
      weight: 1 / components.length,
      latent,
      assumed: latent.observations.points.rows - measuredRows.length,
    })),
  );

  const records = components.map(({ record }) => record);
  const warnings = [
    ...notes,
    ...new Set(held.flatMap((one) => one.warnings)),
    ...warnOfFit(dataset, posterior, records),
  ];
  if (!search.converged && options.maxIterations !== 0)
    warnings.push("The search for parameters stopped before it converged. Raise maxIterations.");

  return {
    ...setting,
    posterior,
    records,
    measured: measuredRows.map(identify),
    positions: measuredRows.map((row) => frame.position(row)),
    values: dataset.outputs.map(({ values }) => values).reduce(concatenate),
    data: report,
    search: { ...search, warnings },
  };
}

async function initializeOutputs(
  dataset: Dataset,
  preprocessor: Preprocessor,
  points: Matrix,
  control: Control,
): Promise<Initialized[]> {
  const outputs: Initialized[] = [];
  for (const [index, data] of dataset.outputs.entries()) {
    const initialize = (stated?: Observations): Initialized =>
      initializeOutput(data, index, dataset.frame, points, preprocessor, stated);
    const output = initialize();
    await checkpoint({ signal: control.signal }, { stage: "fit", fraction: 0 });
    // Data far from a limit may favour starts at which the equation cannot reach it.
    const stated =
      output.hasEquation && (await statedValues(dataset, preprocessor, output, index, control));
    outputs.push(stated && stated.targets.length > 0 ? initialize(stated) : output);
  }
  return outputs;
}

interface Trained {
  readonly setting: Setting;
  readonly components: readonly TrainedComponent[];
  readonly search: SearchReport;
  readonly notes: readonly string[];
}

async function trainUnder(
  { spec, preprocessor, outputs }: Hypothesis,
  course: Omit<Course, "outputs">,
  options: SearchOptions,
  control: Control,
): Promise<Trained> {
  const setting = { spec, preprocessor, outputs: outputs.map(({ learned }) => learned) };
  const kernels = spec.kernel;
  const components: TrainedComponent[] = [];
  for (const [index, kernel] of kernels.entries()) {
    const step = forStep(control, "fit", index, kernels.length);
    const labels = components.at(-1)?.labels ?? new Map();
    components.push(
      await trainComponent(setting, kernel, labels, { ...course, outputs }, options, step),
    );
  }
  const search = combine(components.map((component) => component.search));
  return { setting, components, search, notes: outputs.flatMap(({ warnings }) => warnings) };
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
