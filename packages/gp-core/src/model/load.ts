import { Frame, Preprocessor } from "@matgpr/data";
import { MatgprError, Matrix, revive, total, validate } from "@matgpr/linalg";
import { LatentPosterior } from "../engine/latent.ts";
import { checkPointCount, Posterior } from "../engine/posterior.ts";
import { parametersOf } from "../engine/process.ts";
import { type Parts, withCoreParts } from "../parts/revivers.ts";
import { bindProcesses, preprocessorOptions } from "./bind.ts";
import { FittedModel } from "./fitted.ts";
import { FORMAT, type SavedModel, savedSchema, VERSION } from "./format.ts";
import { completeSpec, reviveOptions } from "./spec.ts";

export interface LoadOptions {
  /** Revivers for any kinds of part that are not built in. */
  readonly parts?: Partial<Parts>;
  /** What messages call the file. */
  readonly name?: string;
}

/** A fitted model from the text that `JSON.stringify` made of it. No code in the text is run. */
export function parseModel(
  text: string,
  { parts = {}, name = "The file" }: LoadOptions = {},
): FittedModel {
  try {
    const json = JSON.parse(text);
    if (json?.format === FORMAT && json.version > VERSION) {
      throw new MatgprError(
        `${name} is in format ${json.version}, and this matgpr reads up to ${VERSION}. Upgrade matgpr.`,
        { code: "newer-model" },
      );
    }
    return restore(validate(savedSchema, json, "Its content"), withCoreParts(parts));
  } catch (cause) {
    const isAboutThisProgram =
      cause instanceof MatgprError &&
      ["newer-model", "unknown-part", "out-of-memory"].includes(cause.code);
    if (isAboutThisProgram) throw cause;
    const reason =
      cause instanceof SyntaxError ? "It is not complete JSON." : (cause as Error).message;
    throw new MatgprError(
      `${name} is damaged, or is not a matgpr model. ${reason} Restore it from a copy, or fit the model again.`,
      {
        code: "damaged-model",
        cause,
      },
    );
  }
}

/** A fitted model from the bytes of its file. */
export async function loadModel(
  source: Uint8Array | ArrayBuffer | Blob,
  options?: LoadOptions,
): Promise<FittedModel> {
  return parseModel(
    source instanceof Blob ? await source.text() : new TextDecoder().decode(source),
    options,
  );
}

function restore(saved: SavedModel, parts: Parts): FittedModel {
  const { statistics, targetScaling, measured, data, search } = saved;
  const spec = completeSpec(reviveOptions(saved.spec, parts));
  // Saved featurizers have learned already, so fitting them needs no rows.
  const encoders = saved.encoders.map((json) =>
    revive(json, parts.featurizers, "featurizer").fit(Frame.from([])),
  );
  const preprocessor = new Preprocessor(encoders, statistics, preprocessorOptions(spec));
  const points = Matrix.fromRows(saved.points);
  const targets = Float64Array.from(saved.targets);
  checkPointCount(points.rows, "An exact model");
  const featureCount = preprocessor.features.length;
  expect(
    points.columns === featureCount && statistics.length === featureCount,
    "Its features do not match its points.",
  );
  expect(
    targets.length === points.rows && measured.length === points.rows,
    "Its lists of rows differ in length.",
  );
  expect(
    measured.every(({ length }) => length === encoders.length),
    "Its measured rows do not match its features.",
  );

  const { processes } = bindProcesses(spec, preprocessor, targetScaling);
  const weights = total(saved.components.map(({ weight }) => weight));
  expect(
    processes.length === saved.components.length && Math.abs(weights - 1) < 1e-9,
    "Its components do not add up.",
  );
  const components = saved.components.map(({ weight, parameters }, index) => {
    const values = Float64Array.from(parametersOf(processes[index]), ({ name, step }) => {
      expect(
        parameters[name] > (step === undefined ? 0 : -Infinity),
        `Its parameter ${name} is missing or out of range.`,
      );
      return parameters[name];
    });
    return { weight, latent: LatentPosterior.of(processes[index], values, { points, targets }) };
  });
  return new FittedModel({
    spec,
    preprocessor,
    targetScaling,
    posterior: new Posterior(components),
    measured,
    data,
    search,
  });
}

function expect(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}
