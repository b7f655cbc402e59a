// The rows that an equation cannot take.
import type { Objection } from "@matgpr/gp-core";
import { toDigits } from "@matgpr/linalg";
import { describeRange, isWithin } from "../templates/template.ts";
import type { Substitution } from "./curve.ts";

/** Where an input comes from. */
export interface Origin {
  readonly name: string;
  readonly text: string;
  /** If it reads only one. */
  readonly column?: string;
}

const shown = (value: number): number => toDigits(value, 6);

const valuesOf = ({ known, law }: Substitution, name: string): Float64Array =>
  known[law.names.indexOf(name)] as Float64Array;

export function checkInputs(
  curve: Substitution,
  origins: readonly Origin[],
): Objection | undefined {
  for (const { name, text, column } of origins) {
    const input = curve.law.template?.inputs.find((one) => one.name === name);
    const values = valuesOf(curve, name);
    const point = values.findIndex(
      (value) => !Number.isFinite(value) || !isWithin(input ?? {}, value),
    );
    if (point < 0) continue;
    const value = shown(values[point]);
    if (!input || !Number.isFinite(value))
      return {
        point,
        column,
        code: "not-finite",
        problem: `the input ${name} = ${text} is ${value}. Correct the row, or the input.`,
      };
    const hint =
      input.unit === "K"
        ? "add 273.15 if it is in Celsius"
        : input.atMost === 1 && value > 1
          ? "divide by 100 if it is a percentage"
          : "leave the row out";
    return {
      point,
      column,
      code: "outside-domain",
      problem: `${name} must be ${describeRange(input)}, got ${value}. Correct the cell, or ${hint}.`,
    };
  }
  return undefined;
}

export function checkValues(
  curve: Substitution,
  origins: readonly Origin[],
  values: Float64Array,
): Objection | undefined {
  const results = curve.evaluate(values);
  const point = results.findIndex((result) => !Number.isFinite(result));
  if (point < 0) return undefined;
  const { law, places } = curve;
  const condition = law.template?.holdsIfPositive;
  const settings = [
    ...origins.map(({ name }) => `${name} = ${shown(valuesOf(curve, name)[point])}`),
    ...(condition ? places.map((place, p) => `${law.names[place]} = ${shown(values[p])}`) : []),
  ];
  const cause = condition
    ? `holds only while ${condition} is above 0, and here`
    : `is not finite (${results[point]}) at`;
  return {
    point,
    column: origins.length === 1 ? origins[0].column : undefined,
    code: "not-finite",
    problem: `the equation ${cause} ${settings.join(", ")}. Correct the row, leave it out, or change the equation.`,
  };
}
