// A mean, a noise or a transform may be given once for all of a model's outputs, or for each by name.
import { MatgprError } from "@matgpr/linalg";
import { constantMean } from "../parts/constant-mean.ts";
import { learnedNoise } from "../parts/learned-noise.ts";
import type { Mean, Noise, Transform } from "../parts/part.ts";
import { targetTransform } from "../transforms/named.ts";
import type { ModelOptions } from "./spec.ts";

/** One value for all, or an object of values by target or by level of fidelity. */
export type ByOutput<Value> = Value | Readonly<Record<string, Value>>;

/** One target, at one level of fidelity if there are several. */
export interface Output {
  readonly target: string;
  readonly level?: string;
}

export interface OutputParts {
  readonly mean: readonly Mean[];
  readonly noise: readonly Noise[];
  readonly transform?: Transform;
}

/** Parts, and their JSON, are known by their kind. */
const isByName = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  typeof (value as Mean).kind !== "string";

export const mapByOutput = <From, To>(
  given: ByOutput<From>,
  map: (one: From) => To,
): ByOutput<To> =>
  isByName(given)
    ? Object.fromEntries(Object.entries(given).map(([name, one]) => [name, map(one as From)]))
    : map(given as From);

export function valueFor<Value>(
  given: ByOutput<Value>,
  { target, level }: Output,
): Value | undefined {
  if (!isByName(given)) return given as Value;
  const name = [level, target].find((own) => own !== undefined && Object.hasOwn(given, own));
  return name === undefined ? undefined : (given[name] as Value);
}

export function partsFor(options: ModelOptions, output: Output): OutputParts {
  const mean = [valueFor(options.mean, output) ?? constantMean()].flat();
  const noise = [valueFor(options.noise, output) ?? learnedNoise()].flat();
  const given = valueFor(options.transform, output);
  const transform = typeof given === "string" ? targetTransform(given) : given;
  return transform && "bind" in transform
    ? { mean: [transform, ...mean], noise }
    : { mean, noise, transform };
}

export function checkByOutput(options: ModelOptions, names: readonly string[]): void {
  mapByOutput(options.transform, (one) => typeof one === "string" && targetTransform(one));
  const named = (["mean", "noise", "transform"] as const).flatMap((option) =>
    isByName(options[option])
      ? Object.keys(options[option]).map((name) => [`A ${option}`, name])
      : [],
  );
  for (const { target } of options.constraints ?? [])
    if (target !== undefined) named.push(["A constraint", target]);
  const [what, stray] = named.find(([, name]) => !names.includes(name)) ?? [];
  if (stray === undefined) return;
  throw new MatgprError(
    `${what} is given for "${stray}", which is not among ${names.map((name) => `"${name}"`).join(", ")}. Correct the name.`,
    { code: "unknown-column", column: stray },
  );
}
