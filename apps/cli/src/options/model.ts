// From flags to a model.
import { categorical, columnsOf, type Featurizer, type Frame } from "@matgpr/data";
import { recognizeMaterial } from "@matgpr/fingerprints";
import {
  type Fidelity,
  type FittedModel,
  gp,
  loadModel,
  type Mean,
  type Model,
  type ModelOptions,
  type ModelSpec,
  modelFromJson,
  valueFor,
} from "@matgpr/gp-core";
import { namedKernel } from "@matgpr/kernels";
import { lowFidelity } from "@matgpr/multifidelity";
import { allParts } from "../../../../src/parts.ts";
import type { ModelFlags } from "../flags/shared.ts";
import { readJson } from "../input.ts";
import { usageError } from "../usage.ts";
import { materialFeaturizers } from "./materials.ts";
import { Targets } from "./per-target.ts";
import { constraintsFor, equationFor, noiseFor, transformFor } from "./physics.ts";
import { listIn } from "./values.ts";

export const openModel = (path: string, cache?: string): Promise<FittedModel> =>
  loadModel(path, { parts: allParts({}, cache) });

export async function buildModel(flags: ModelFlags, frame: Frame): Promise<Model> {
  const json = flags.spec === undefined ? undefined : await readJson(flags.spec);
  const base = json === undefined ? gp() : modelFromJson(json, allParts({}, flags.cache));
  const { kernel, missing, skipInvalid, restarts, seed, taskRank } = flags;
  if ((flags.target ?? Object(json).target) === undefined)
    throw usageError("Name the column to predict with --target.");
  const names = (flags.target ?? base.targets).map((name) => frame.resolve(name));

  const overrides = {
    ...chooseInputs(flags, frame, base.spec, names),
    recognize: recognizeMaterial,
    target: flags.target && (names.length === 1 ? names[0] : names),
    kernel: kernel === undefined || kernel === "default" ? undefined : namedKernel(kernel),
    ...chooseParts(flags, frame, base.spec, new Targets(names, frame)),
    fidelity: fidelityOf(flags),
    taskRank,
    inducingPoints: flags.exact ? false : flags.inducingPoints,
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

/** Each target's parts. Where the flags say nothing of one, the spec file's stay. */
function chooseParts(
  flags: ModelFlags,
  frame: Frame,
  spec: ModelSpec,
  targets: Targets,
): ModelOptions {
  const meanFor = (target: string): Mean[] | undefined => {
    const column = targets.one("--low-fidelity", flags.lowFidelity, target);
    const law = equationFor(target, flags, targets);
    if (column === undefined && !law) return undefined;
    const stated = [valueFor(spec.mean, { target }) ?? []].flat();
    return [
      ...(column === undefined
        ? stated.filter((mean) => mean.cheapColumn)
        : [lowFidelity(frame.resolve(column))]),
      ...(law ? [law] : stated.filter((mean) => !mean.cheapColumn && mean.kind !== "constant")),
    ];
  };
  const constraints = targets.names.flatMap((target) =>
    constraintsFor(target, flags, targets, frame),
  );
  return {
    transform: targets.option((target) => transformFor(target, flags, targets), spec.transform),
    mean: targets.option(meanFor, spec.mean),
    noise: targets.option((target) => noiseFor(target, flags, targets), spec.noise),
    constraints: constraints.length > 0 ? [...(spec.constraints ?? []), ...constraints] : undefined,
  };
}

function fidelityOf({ fidelity: column, levels }: ModelFlags): Fidelity | undefined {
  if (column === undefined && levels === undefined) return undefined;
  if (column !== undefined && levels !== undefined) return { column, levels: listIn(levels) };
  throw usageError(
    "Say which fidelity is the target: give --fidelity COLUMN together with --levels CHEAPEST,…,TARGET.",
  );
}

export function chooseInputs(
  flags: ModelFlags,
  frame: Frame,
  spec: ModelSpec,
  targets: readonly string[],
): ModelOptions {
  const resolve = (names: readonly string[] = []): string[] =>
    names.map((name) => frame.resolve(name));
  const [named, labels, ignored] = [flags.feature, flags.categorical, flags.ignore].map(resolve);
  const listed: readonly (string | Featurizer)[] | undefined = flags.feature
    ? named
    : spec.features;
  const ignore = resolve([...targets, ...(spec.ignore ?? []), ...ignored]);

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
