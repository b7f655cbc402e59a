import {
  type BoundMean,
  continuedLink,
  type FittedModel,
  kneesFor,
  type Mean,
  type MeanContext,
  type OutputChoice,
  type PartContext,
  suffixOf,
  type TableContext,
} from "@matgpr/gp-core";
import { type Parameter, type ParameterOptions, realOptions, realParameter } from "@matgpr/kernels";
import { MatgprError, Matrix, validate } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import * as z from "zod/mini";
import { featurizersOf, functionFields, type TensorFunction } from "./definition.ts";
import type { AnyFittedModel } from "./foreign.ts";
import { VariableFunction } from "./variables.ts";

export interface TensorMeanOptions extends TensorFunction {
  /** The variables that `compute` uses and a fit learns, from their present values. A list's keys are NAME.0, NAME.1, … */
  readonly variables?: Readonly<Record<string, tf.Variable>> | readonly tf.Variable[];
  /** Bounds and priors, by a variable's key. They hold for each of its numbers. */
  readonly parameters?: Readonly<Record<string, ParameterOptions>>;
}

export interface TensorMean extends Pick<Mean, "kind" | "bind"> {
  readonly name: string;
  /** Sets the variables to what a model has learned. */
  assignLearned(fitted: AnyFittedModel, output?: OutputChoice): void;
  /** This mean as a saved model holds it. */
  restore(json: unknown): TensorMean;
}

/** Each number costs a pass through the function for every prediction, and as much in each step of a fit. */
const MOST_NUMBERS = 128;

const variable = z.custom<tf.Variable>(
  (value) => value instanceof tf.Variable && value.trainable && value.dtype === "float32",
  "expected a trainable float32 tf.variable",
);
const parametersSchema = z.optional(z.record(z.string(), realOptions));
const optionsSchema = z.strictObject({
  ...functionFields,
  variables: z.optional(
    z.union(
      [z.array(variable), z.record(z.string(), variable)],
      "expected an object or a list of trainable float32 variables, from tf.variable",
    ),
  ),
  parameters: parametersSchema,
});
const stateSchema = z.object({
  starts: z.array(z.number()),
  parameters: parametersSchema,
  columns: z.optional(z.array(z.string())),
  knees: z.optional(z.object({ lower: z.optional(z.number()), upper: z.optional(z.number()) })),
});
type State = z.infer<typeof stateSchema>;

/** A mean in the target's units that a TensorFlow.js function computes, whose variables are learned with the kernel's. */
export function tensorMean(options: TensorMeanOptions): TensorMean {
  const {
    variables = {},
    parameters,
    ...definition
  } = validate(optionsSchema, options, "The tensor mean");
  const keyed = Array.isArray(variables)
    ? Object.fromEntries(variables.map((one, place) => [`${definition.name}.${place}`, one]))
    : variables;
  const stray = Object.keys(parameters ?? {}).find((key) => !Object.hasOwn(keyed, key));
  if (stray !== undefined)
    throw new MatgprError(
      `The mean "${definition.name}" has no variable "${stray}". Use one of: ${Object.keys(keyed).join(", ")}.`,
      { code: "invalid-option" },
    );
  const own = new VariableFunction(definition, keyed);
  if (own.entries.length > MOST_NUMBERS)
    throw new MatgprError(
      `A mean's variables may hold ${MOST_NUMBERS} numbers at most, and these hold ${own.entries.length}. Train the network first, and list only its last layer's.`,
      { code: "too-large" },
    );
  return meanIn({ starts: own.read(), parameters }, definition, own);
}

function meanIn(
  state: State,
  definition: TensorFunction,
  own: VariableFunction,
): TensorMean & Mean {
  const { name } = definition;
  const inputs = featurizersOf(definition);
  const changed = (change: Partial<State>): TensorMean =>
    meanIn({ ...state, ...change }, definition, own);
  return Object.freeze({
    kind: "tensor",
    name,
    isFloat32: true,
    ...state,
    inputs: () => inputs,
    prepare: ({ measured }: TableContext) =>
      changed({
        columns: inputs.flatMap((input) =>
          input
            .fit(measured)
            .features()
            .map((one) => one.name),
        ),
      }),
    initialize(context: MeanContext) {
      const [first, starts] = [
        inputsAt(context.points.rowRange(0, 2), state, context),
        Float64Array.from(state.starts),
      ];
      own.evaluate(first, starts);
      own.checkDifferentiable(first, starts);
      return changed({ knees: context.link && kneesFor(context.link, context.targets) });
    },
    bind: (context: PartContext) => bind(name, own, state, context),
    assignLearned(fitted: FittedModel, output?: OutputChoice) {
      const { parameters, fit } = fitted;
      const suffix = suffixOf(fit.spec, fitted.output(output));
      const values = own.entries.map((entry) => parameters[entry.name + suffix]);
      if (!values.every(Number.isFinite))
        throw new MatgprError(`This model was not fitted with the mean "${name}".`, {
          code: "invalid-option",
        });
      own.assign(values);
    },
    restore(json: unknown) {
      const saved = validate(stateSchema, json, "The tensor mean");
      if (saved.starts.length === own.entries.length) return meanIn(saved, definition, own);
      throw new MatgprError(
        `The variables of the mean "${name}" held ${saved.starts.length} numbers when it was saved, and hold ${own.entries.length} now. Supply the same mean.`,
        { code: "changed-function" },
      );
    },
  });
}

const inputsAt = (points: Matrix, { columns = [] }: State, { feature }: PartContext): Matrix =>
  Matrix.fromColumns(columns.map((column) => points.column(feature(column).index)));

function parameterOf(name: string, start: number, options: ParameterOptions = {}): Parameter {
  const stated = typeof options === "number" ? { start: options } : options;
  const step = Math.abs(start) || 1;
  return realParameter(
    name,
    { start, step, prior: { median: start, spread: step } },
    { prior: "flat", ...stated },
  );
}

function bind(name: string, own: VariableFunction, state: State, context: PartContext): BoundMean {
  const link = context.link && continuedLink(context.link, state.knees);
  const plain = (points: Matrix, values: Float64Array): Float64Array =>
    own.evaluate(inputsAt(points, state, context), values);
  return {
    parameters: own.entries.map((entry, p) =>
      parameterOf(entry.name, state.starts[p], state.parameters?.[entry.key]),
    ),
    linearTerms: [],
    evaluate: (points, values) =>
      link ? plain(points, values).map(link.forward) : plain(points, values),
    slopes(points, values) {
      const slopes = own.slopes(inputsAt(points, state, context), values);
      const factors = link && plain(points, values).map(link.slope);
      return factors
        ? slopes.map((some) => some.map((slope, row) => slope * factors[row]))
        : slopes;
    },
    check(points, values) {
      const point = plain(points, values).findIndex((value) => !Number.isFinite(value));
      const problem = `the mean "${name}" has no finite value in float32. Check this row's inputs and the variables' starts.`;
      return point < 0 ? undefined : { point, code: "outside-domain", problem };
    },
  };
}
