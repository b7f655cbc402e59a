// What a user may say about an equation, and the parameters that follow from it.
import {
  type Parameter,
  type ParameterOptions,
  positiveParameter,
  realOptions,
} from "@matgpr/kernels";
import { MatgprError } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Law } from "./law.ts";
import { CONSTANTS } from "./operations.ts";

export interface EquationOptions {
  /** For names in the equation: a column, or an expression over columns such as "T_C + 273.15". */
  readonly inputs?: Readonly<Record<string, string>>;
  /** A start is tried beside those found in the data. */
  readonly parameters?: Readonly<Record<string, ParameterOptions>>;
  /** The parameters that stay above 0. */
  readonly positive?: readonly string[];
  /** What a saved model calls a function; by default the function's own name. */
  readonly name?: string;
}

export const optionsSchema = z.strictObject({
  inputs: z.optional(z.record(z.string(), z.string())),
  parameters: z.optional(z.record(z.string(), realOptions)),
  positive: z.optional(z.array(z.string())),
  name: z.optional(z.string()),
});

type Stated = Exclude<ParameterOptions, number>;

const GAS_CONSTANT_NAMES = ["R", "gas_constant"];
/** Where a positive parameter stops. */
const LEAST_POSITIVE = 1e-100;

const invalid = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });

/** What the options say of each parameter that they name. */
export function declarations(
  law: Law,
  { inputs = {}, parameters = {}, positive = [] }: EquationOptions,
): ReadonlyMap<string, Stated> {
  const ownName = (name: string): string =>
    GAS_CONSTANT_NAMES.includes(name) && !law.names.includes(name)
      ? (GAS_CONSTANT_NAMES.find((other) => law.names.includes(other)) ?? name)
      : name;
  const declared = new Map<string, Stated>(positive.map((name) => [ownName(name), {}]));
  for (const [name, stated] of Object.entries(parameters))
    declared.set(ownName(name), typeof stated === "number" ? { start: stated } : stated);

  const quoted = law.parsed?.mentions.filter((one) => one.isColumn).map((one) => one.name) ?? [];
  const taken = [...(law.inputs ?? quoted), ...Object.keys(inputs)];
  checkAmong("input", Object.keys(inputs), law.inputs ?? law.names);
  checkAmong(
    "parameter",
    [...declared.keys()],
    law.names.filter((name) => !taken.includes(name)),
  );
  return declared;
}

function checkAmong(role: string, given: readonly string[], known: readonly string[]): void {
  const stray = given.find((name) => !known.includes(name));
  if (stray === undefined) return;
  const choices = known.filter((name) => !CONSTANTS.has(name));
  throw invalid(
    `The equation has no ${role} ${stray}. ${choices.length > 0 ? `Correct the name, to one of: ${choices.join(", ")}.` : "Remove it."}`,
  );
}

/** Every name that is neither an input nor a constant. Starts are placeholders, unless they were stated. */
export function parametersOf(law: Law, options: EquationOptions): Parameter[] {
  const declared = declarations(law, options);
  const inputs = law.inputs ?? Object.keys(options.inputs ?? {});
  // Another gas constant means another unit of energy.
  const hasOwnUnits = GAS_CONSTANT_NAMES.some((name) => declared.has(name));
  return law.names
    .filter((name) => !inputs.includes(name) && (declared.has(name) || !CONSTANTS.has(name)))
    .map((name) => {
      const { unit, positive } = law.template?.parameters.find((one) => one.name === name) ?? {};
      return parameterOf(name, declared.get(name) ?? {}, {
        unit: hasOwnUnits && unit === "J/mol" ? undefined : unit,
        positive: positive || options.positive?.includes(name),
      });
    });
}

function parameterOf(
  name: string,
  stated: Stated,
  { unit, positive }: { readonly unit?: string; readonly positive?: boolean },
): Parameter {
  const prior = stated.prior === "flat" ? undefined : stated.prior;
  const median = prior?.median ?? stated.start;
  const isPositive = positive && !((stated.lower ?? 0) < 0);
  const wrong = [
    stated.start,
    median,
    stated.upper,
    typeof stated.fixed === "number" ? stated.fixed : undefined,
  ].find((value) => (value ?? 1) <= 0);
  if (isPositive && wrong !== undefined)
    throw invalid(
      `Parameter ${name} is positive, so it cannot be ${wrong}. Correct that, or give it a negative lower bound.`,
    );
  if (prior && median === undefined)
    throw invalid(`The prior of parameter ${name} needs a median. Give it one.`);
  const defaults = {
    prior: { median: median ?? 1, spread: isPositive ? 1 : Math.abs(median || 1) },
    lower: isPositive ? LEAST_POSITIVE : -Infinity,
    upper: Infinity,
  };
  const lower = isPositive ? stated.lower || undefined : stated.lower;
  const parameter = positiveParameter(name, defaults, { ...stated, lower, prior: prior ?? "flat" });
  return { ...parameter, unit, step: isPositive ? undefined : 1 };
}
