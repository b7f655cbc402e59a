// From flags to a model.
import { categorical, columnsOf, type Featurizer, type Frame, readBytes } from "@matgpr/data";
import { fingerprintRevivers, recognizeMaterial } from "@matgpr/fingerprints";
import {
  type FittedModel,
  gp,
  knownNoise,
  learnedNoise,
  loadModel,
  type Model,
  type ModelOptions,
  type ModelSpec,
  modelFromJson,
  type Parts,
} from "@matgpr/gp-core";
import { namedKernel } from "@matgpr/kernels";
import type { ModelFlags } from "./flags.ts";
import { usageError } from "./input.ts";
import { materialFeaturizers } from "./materials.ts";

const partsWith = (cache?: string): Partial<Parts> => ({ featurizers: fingerprintRevivers(cache) });

export const openModel = (path: string, cache?: string): Promise<FittedModel> =>
  loadModel(path, { parts: partsWith(cache) });

export async function buildModel(
  flags: ModelFlags & { readonly target?: string },
  frame: Frame,
): Promise<Model> {
  const json = flags.spec === undefined ? undefined : await readSpec(flags.spec);
  const base = json === undefined ? gp() : modelFromJson(json, partsWith(flags.cache));
  const { target, noiseStd, extraNoise, kernel, missing, skipInvalid, restarts, seed } = flags;
  if ((target ?? json?.target) === undefined)
    throw usageError("Name the column to predict with --target.");
  if (extraNoise && noiseStd === undefined)
    throw usageError("--extra-noise adds to known noise, so it needs --noise-std.");

  const overrides = {
    ...chooseInputs(flags, frame, base.spec, target ?? base.targets[0]),
    recognize: recognizeMaterial,
    target,
    kernel: kernel === undefined || kernel === "default" ? undefined : namedKernel(kernel),
    noise:
      noiseStd === undefined
        ? undefined
        : [knownNoise(noiseStd), ...(extraNoise ? [learnedNoise()] : [])],
    missing,
    skipInvalid,
    restarts,
    seed,
  };
  const stated = Object.fromEntries(
    Object.entries(overrides).filter(([, value]) => value !== undefined),
  );
  return base.with(kernel === "default" ? { ...stated, kernel: undefined } : stated);
}

function chooseInputs(
  flags: ModelFlags,
  frame: Frame,
  spec: ModelSpec,
  target: string,
): ModelOptions {
  const resolve = (names: readonly string[] = []): string[] =>
    names.map((name) => frame.resolve(name));
  const [named, labels, ignored] = [flags.feature, flags.categorical, flags.ignore].map(resolve);
  const listed: readonly (string | Featurizer)[] | undefined = flags.feature
    ? named
    : spec.features;
  const ignore = resolve([target, ...(spec.ignore ?? []), ...ignored]);

  // Holding out whole materials is what --groups is for, so a column of materials stays an input.
  const open = (
    flags.feature ? named : listed ? [] : frame.names.filter((name) => !ignore.includes(name))
  ).filter((name) => !labels.includes(name));
  const declared = [
    ...materialFeaturizers(frame, flags, open),
    ...labels.map((column) => categorical(column)),
  ];
  const both = [...named, ...columnsOf(declared)].find((column) => ignored.includes(column));
  if (both !== undefined)
    throw usageError(`Column "${both}" is both an input and ignored. Remove one of the flags.`);

  const replaced = new Set([...columnsOf(declared), ...ignored]);
  const kept = (listed ?? []).filter(
    (one) =>
      !resolve(typeof one === "string" ? [one] : one.reads()).some((column) =>
        replaced.has(column),
      ),
  );
  return {
    features: [...kept, ...declared],
    useOtherColumns: flags.feature ? false : (spec.useOtherColumns ?? !listed),
    ignore,
  };
}

async function readSpec(path: string): Promise<{ target?: unknown }> {
  const text = new TextDecoder().decode(await readBytes(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw usageError(
      `${path} is not valid JSON: ${(error as Error).message}. Correct it, and save it as UTF-8.`,
    );
  }
}
