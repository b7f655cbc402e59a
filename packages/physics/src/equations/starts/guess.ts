// Random values for an equation's parameters, at sizes that make sense for the data.
import type { Parameter } from "@matgpr/kernels";
import { type Random, standardDeviation } from "@matgpr/linalg";
import type { Substitution } from "../curve.ts";
import { at } from "../expression.ts";

/** Fills in the values that are NaN, with an eye on one row and what was measured there. */
export type Guesser = (values: Float64Array, row: number, measured: number) => Float64Array;

export const decades = (random: Random, from: number, to: number): number =>
  10 ** (from + (to - from) * random.uniform());

export const eitherSign = (random: Random, negativeShare = 0.5): number =>
  random.uniform() < negativeShare ? -1 : 1;

/** The value, or its opposite, or any other that is within the parameter's bounds. */
export function admit({ lower, upper }: Parameter, value: number, random: Random): number {
  const fitting = [value, -value].find((one) => one > lower && one < upper && one !== 0);
  if (fitting !== undefined) return fitting;
  if (upper - lower < Infinity) return lower + random.uniform() * (upper - lower);
  const [edge, inwards] = lower > -Infinity ? [lower, 1] : upper < Infinity ? [upper, -1] : [0, 1];
  return edge + inwards * (Math.abs(edge) > 1e-50 ? Math.abs(edge) : 1) * decades(random, -2, 1);
}

/** For a function, which shows nothing of its form: sizes around those of the inputs, their inverses, the target and 1. */
export function blindGuesser(
  curve: Substitution,
  parameters: readonly Parameter[],
  random: Random,
): Guesser {
  const inputs = curve.known.filter((value) => typeof value !== "number");
  const spreads = inputs.map((input) => standardDeviation(input));
  const oneOf = <Item>(items: readonly Item[]): Item =>
    items[Math.floor(random.uniform() * items.length)];
  return (values, row, measured) =>
    values.map((value, p) => {
      if (!Number.isNaN(value)) return value;
      const input = oneOf([...inputs.keys()]);
      const x = at(inputs[input] ?? 1, row);
      const sign = eitherSign(random, 0.3);
      const guess = oneOf([
        x + 2 * spreads[input] * random.normal(),
        sign * decades(random, -1, 1),
        sign * oneOf([x, 1 / x]) * decades(random, -1.5, 1.5),
        sign * x * decades(random, -4, 3),
        sign * measured * decades(random, -1, 1),
        sign * measured * decades(random, -10, 10),
      ]);
      return admit(parameters[p], guess, random);
    });
}
