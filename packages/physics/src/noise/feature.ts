import { type Featurizer, numeric } from "@matgpr/data";
import {
  type BoundNoise,
  latentVariances,
  type Noise,
  type NoiseContext,
  type PartContext,
  type TableContext,
} from "@matgpr/gp-core";
import { type Matrix, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type ColumnExpression, columnExpression } from "../equations/column-expression.ts";
import { functionLaw, namedFunction } from "../equations/function-law.ts";
import { resolveColumns } from "../equations/resolve.ts";

/** The standard deviation of one row, from the numbers in its columns. */
export type NoiseFunction = (row: Readonly<Record<string, number>>) => number;

export interface FeatureNoiseOptions {
  /** What a saved model calls a function; by default its own name. */
  readonly name?: string;
  /** Columns that a function reads in only some of its branches. */
  readonly columns?: readonly string[];
}

const optionsSchema = z.strictObject({
  name: z.optional(z.string()),
  columns: z.optional(z.array(z.string())),
});
const fieldsSchema = z.extend(optionsSchema, { source: z.optional(z.string()) });
type Fields = z.infer<typeof fieldsSchema>;
type Formula = Pick<ColumnExpression, "columns" | "evaluate">;

/** A standard deviation in the target's units that follows from a row's columns: an expression, or a function. */
export function featureNoise(
  source: string | NoiseFunction,
  options: FeatureNoiseOptions = {},
): Noise {
  const checked = validate(optionsSchema, options, "The feature noise");
  return typeof source === "function"
    ? fromFunction({ ...checked, name: checked.name ?? (source.name || "noise") }, source)
    : fromText({ ...checked, source });
}

export function featureNoiseFrom(
  json: unknown,
  functions: Readonly<Record<string, unknown>>,
): Noise {
  const fields = validate(fieldsSchema, json, "The feature noise");
  return fields.source === undefined && fields.name !== undefined
    ? fromFunction(fields, namedFunction(functions, fields.name, "noise"))
    : fromText(fields);
}

function fromText(fields: Fields): Noise {
  const text = validate(
    z.string("expected an expression or a function"),
    fields.source,
    "The feature noise",
  );
  return Object.freeze({
    kind: "feature",
    ...fields,
    bind: (context: PartContext) => bindFormula(columnExpression(text), context),
    async prepare(context: TableContext): Promise<Noise> {
      const outputs = new Map<string, Featurizer>();
      const source = await resolveColumns(text, context, outputs);
      return noiseOf({ ...fields, source }, columnExpression(source), outputs);
    },
  });
}

function fromFunction(fields: Fields, compute: NoiseFunction): Noise {
  const { names, evaluate } = functionLaw(compute, {
    inputs: fields.columns ?? [],
    parameters: [],
  });
  return noiseOf(fields, {
    columns: names,
    evaluate: (read, rows) => evaluate(names.map(read), rows),
  });
}

function noiseOf(fields: Fields, formula: Formula, outputs = new Map<string, Featurizer>()): Noise {
  const noise: Noise = Object.freeze({
    kind: "feature",
    ...fields,
    inputs: () => formula.columns.map((column) => outputs.get(column) ?? numeric(column)),
    initialize(context: NoiseContext): Noise {
      const objection = noise.bind(context).check?.(context.points, new Float64Array());
      if (objection) throw context.refusal(objection);
      return noise;
    },
    bind: (context: PartContext) => bindFormula(formula, context),
  });
  return noise;
}

function bindFormula(formula: Formula, { feature, link }: PartContext): BoundNoise {
  const stdsAt = (points: Matrix): Float64Array =>
    formula.evaluate((column) => points.column(feature(column).index), points.rows);
  return {
    parameters: [],
    evaluate: (points, _values, signal) =>
      latentVariances(
        stdsAt(points).map((std) => std * std),
        signal,
        link,
      ),
    check(points) {
      const stds = stdsAt(points);
      const point = stds.findIndex((std) => !(std >= 0 && std < Infinity));
      if (point < 0) return undefined;
      const problem = `the feature noise gives ${stds[point]}, and a standard deviation must be a finite number of 0 or more. Correct the row or the formula.`;
      return { point, code: "invalid-noise", problem };
    },
  };
}
