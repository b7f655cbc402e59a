// What a user should know about fingerprints that were computed without failure.
import { listSome, range } from "@matgpr/linalg";
import type { Fingerprint } from "./descriptor.ts";

/** One distinct material of a table. */
export interface Described extends Fingerprint {
  readonly row: number;
}

const MOST_NAMED = 3;

/** The first two different materials with equal features. Only those with equal weighted sums are compared. */
export function findTwins(materials: readonly Described[]): [Described, Described] | undefined {
  const weights = Float64Array.from(range(materials[0]?.values.length ?? 0), (index) =>
    Math.sin(index + 1),
  );
  const bySum = new Map<number, Described>();
  for (const material of materials) {
    const { values, canonical } = material;
    let sum = 0;
    for (let index = 0; index < values.length; index++)
      if (values[index]) sum += values[index] * weights[index];
    const earlier = bySum.get(sum);
    if (!earlier) bySum.set(sum, material);
    else if (
      earlier.canonical !== canonical &&
      earlier.values.every((value, index) => Object.is(value, values[index]))
    )
      return [earlier, material];
  }
  return undefined;
}

/** Names the first material for which some features have no value, such as xenon's radius. */
export function describeGaps(
  materials: readonly Described[],
  features: readonly { readonly name: string }[],
  nameOf: (material: Described) => string,
): string | undefined {
  const [first, ...others] = materials.filter(
    ({ values }) => values instanceof Float64Array && values.includes(Number.NaN),
  );
  if (!first) return undefined;
  const names = features
    .filter((_, index) => Number.isNaN(first.values[index]))
    .map(({ name }) => name);
  const listed = listSome(names, MOST_NAMED);
  return (
    `No value is known for ${listed} of ${nameOf(first)}, so these count as gaps. ` +
    (others.length > 0 ? `${others.length + 1} materials have such gaps. ` : "") +
    "Leave out such rows, or choose other features with the fingerprint option."
  );
}
