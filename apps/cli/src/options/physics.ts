// From flags to one target's transform, equation, constraints and noise.
import type { Frame } from "@matgpr/data";
import {
  boundedTransform,
  type Constraint,
  knownNoise,
  learnedNoise,
  type Mean,
  type Noise,
  physicsResidual,
  type Transform,
} from "@matgpr/gp-core";
import {
  decreasing,
  equation,
  featureNoise,
  heteroscedasticNoise,
  increasing,
  knownLimit,
  observedSlopes,
  replicateNoise,
  robustNoise,
  sourceNoise,
} from "@matgpr/physics";
import type { NoiseFlags, PhysicsFlags } from "../flags/physics.ts";
import { usageError } from "../usage.ts";
import type { Targets } from "./per-target.ts";
import { exactly, numbersIn, pairIn, splitAssignment } from "./values.ts";

export function transformFor(
  target: string,
  flags: PhysicsFlags,
  targets: Targets,
): Transform | Mean | string | undefined {
  const preset = targets.one("--transform", flags.transform, target);
  const bounds = targets.one("--bounds", flags.bounds, target);
  const baseline = targets.one("--residual-of", flags.residualOf, target);
  if ([preset, bounds, baseline].filter((one) => one !== undefined).length > 1)
    throw usageError(`"${target}" can have only one of --transform, --bounds and --residual-of.`);
  if (baseline !== undefined) return physicsResidual(baseline);
  if (bounds === undefined) return preset;
  const [lower, upper] = numbersIn("--bounds", bounds, "LOW:HIGH, such as 0:100", exactly(2));
  return boundedTransform({ lower, upper });
}

export const equationInputs = ({ input = [] }: PhysicsFlags): Record<string, string> =>
  Object.fromEntries(input.map((one) => pairIn("--input", one, "NAME=COLUMN or NAME=EXPRESSION")));

export function equationFor(
  target: string,
  flags: PhysicsFlags,
  targets: Targets,
): Mean | undefined {
  const { input = [], parameter = [], fix = [], positive = [], range = [], prior = [] } = flags;
  if (
    flags.equation === undefined &&
    [input, parameter, fix, positive, range, prior].flat().length > 0
  )
    throw usageError(
      "--input, --parameter, --fix, --positive, --range and --prior describe an equation, so they need --equation.",
    );
  const text = targets.one(
    "--equation",
    flags.equation === undefined ? [] : [flags.equation],
    target,
  );
  if (text === undefined) return undefined;

  const parameters = new Map<string, object>();
  function state(
    flag: string,
    texts: readonly string[],
    form: string,
    fits: ReturnType<typeof exactly>,
    read: (...numbers: number[]) => object,
  ): void {
    for (const [name, value] of texts.map((one) => pairIn(flag, one, form)))
      parameters.set(name, {
        ...parameters.get(name),
        ...read(...numbersIn(flag, value, form, fits)),
      });
  }
  state("--parameter", parameter, "NAME=NUMBER", exactly(1), (start) => ({ start }));
  state("--fix", fix, "NAME=NUMBER", exactly(1), (fixed) => ({ fixed }));
  state(
    "--range",
    range,
    "NAME=LOW:HIGH",
    ({ length }) => length === 2,
    (lower, upper) => ({ lower, upper }),
  );
  state("--prior", prior, "NAME=MEDIAN:SPREAD", exactly(2), (median, spread) => ({
    prior: { median, spread },
  }));
  return equation(text, {
    inputs: equationInputs(flags),
    parameters: Object.fromEntries(parameters),
    positive,
  });
}

export function constraintsFor(
  name: string,
  flags: PhysicsFlags,
  targets: Targets,
  frame: Frame,
): Constraint[] {
  const target = targets.names.length > 1 ? name : undefined;
  return [
    ...targets.all(flags.increasing, name).map((column) => increasing(column, { target })),
    ...targets.all(flags.decreasing, name).map((column) => decreasing(column, { target })),
    ...targets.all(flags.limit, name).map((text) => {
      const form = "COLUMN=AT:VALUE or COLUMN=AT:VALUE:STD, such as time=0:0";
      const [column, rest] = splitAssignment("--limit", text, frame);
      const [at, value, noiseStd] = numbersIn("--limit", rest, form, exactly(2, 3));
      return knownLimit(column, { at, value, noiseStd, target });
    }),
    ...targets.all(flags.slope, name).map((text) => {
      const form = "COLUMN=SLOPE:STD, such as T=dk_dT:0.01";
      const [column, rest] = splitAssignment("--slope", text, frame);
      const [slope, noiseStd] = pairIn("--slope", rest, form, /^(.+):(.+)$/);
      const quantity = (own: string): string | number =>
        Number.isFinite(Number(own)) ? Number(own) : own;
      return observedSlopes(column, {
        slope: quantity(slope),
        noiseStd: quantity(noiseStd),
        target,
      });
    }),
  ];
}

export function noiseFor(target: string, flags: NoiseFlags, targets: Targets): Noise[] | undefined {
  const {
    noiseBy,
    sourceStd = [],
    replicates,
    extraNoise,
    heteroscedastic,
    sharedNoise,
    robust,
  } = flags;
  if (noiseBy === undefined && sourceStd.length > 0)
    throw usageError("--source-std needs --noise-by, the column of sources.");
  if (extraNoise && !(flags.noiseStd ?? flags.noiseEquation ?? noiseBy ?? replicates))
    throw usageError(
      "--extra-noise adds to known noise, so it needs --noise-std or another flag that states some.",
    );
  const stds = sourceStd.map((text) => {
    const [source, std] = pairIn("--source-std", text, "SOURCE=STD", /^(.+)=(.+)$/);
    return [source, numbersIn("--source-std", std, "SOURCE=STD", exactly(1))[0]];
  });
  const column = targets.one("--noise-std", flags.noiseStd, target);
  const sources = [
    ...(column === undefined ? [] : [knownNoise(column)]),
    ...(noiseBy === undefined ? [] : [sourceNoise(noiseBy, { stds: Object.fromEntries(stds) })]),
    ...(replicates === undefined
      ? []
      : [replicateNoise(replicates === true ? undefined : replicates)]),
    ...targets.all(flags.noiseEquation, target).map((text) => featureNoise(text)),
  ];
  if (heteroscedastic) sources.push(heteroscedasticNoise());
  else if (sharedNoise || (extraNoise && sources.length > 0))
    sources.push(learnedNoise({ shared: sharedNoise }));
  if (robust) sources.push(robustNoise(sources.pop()));
  return sources.length > 0 ? sources : undefined;
}
