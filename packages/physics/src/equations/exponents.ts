// With few rows, an exponent can run off to make the equation a spike through one point. Physical ones are modest.
import type { Parameter } from "@matgpr/kernels";
import type { Law } from "./law.ts";

/** Starts are sought up to this size. The fit may go further if the data insist. */
const REACH = 12;

/** The names that stand alone as a power, as n does in x^n and x^-n. In 10^a, a is a logarithm and may be of any size. */
export function exponentsOf({ parsed }: Pick<Law, "parsed">): string[] {
  const { steps = [], names = [] } = parsed ?? {};
  const nameAt = (place: number): string[] => {
    const step = steps[place];
    if (step.kind === "name") return [names[step.index]];
    return step.kind === "operation" && step.name === "negate" ? nameAt(step.operands[0]) : [];
  };
  return steps.flatMap((step) =>
    step.kind === "operation" && step.name === "^" && steps[step.operands[0]].kind !== "number"
      ? nameAt(step.operands[1])
      : [],
  );
}

export const withinReach = (exponent: Parameter): Parameter => ({
  ...exponent,
  lower: Math.max(exponent.lower, -REACH),
  upper: Math.min(exponent.upper, REACH),
});

/** Normal, or for a positive exponent log-normal. */
export const withPrior = (exponent: Parameter): Parameter => ({
  ...exponent,
  prior: exponent.lower > 0 ? { median: 1, spread: 2 } : { median: 0, spread: 10 },
});
