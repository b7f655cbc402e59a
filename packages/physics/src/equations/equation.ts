import type { Featurizer } from "@matgpr/data";
import type { Mean, MeanContext, PartContext, TableContext } from "@matgpr/gp-core";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { BoundEquation, type Found, foundSchema } from "./bound.ts";
import { type EquationFunction, functionLaw, namedFunction } from "./function-law.ts";
import { type Law, writtenLaw } from "./law.ts";
import { declarations, type EquationOptions, optionsSchema, parametersOf } from "./options.ts";
import { resolveInputs } from "./resolve.ts";

/** An equation's JSON. A function has a `name` in place of a `source`. */
interface Fields extends EquationOptions {
  readonly source?: string;
  readonly found?: Found;
}

/**
 * A model's mean from physics, in the target's own units: a template's name, an expression, or a function
 * of one row. In an expression, columns are inputs, R and kB are constants, and other names are learned.
 */
export function equation(source: string | EquationFunction, options: EquationOptions = {}): Mean {
  const checked = validate(optionsSchema, options, "The equation's options");
  if (typeof source === "function")
    return fromFields({ ...checked, name: checked.name ?? (source.name || "equation") }, source);
  const text = z.string("expected a template's name, an expression or a function");
  return fromFields({ ...checked, source: validate(text, source, "The equation") });
}

/** Rebuilds an equation from its JSON. */
export function reviveEquation(json: unknown, functions: Readonly<Record<string, unknown>>): Mean {
  const schema = z.extend(optionsSchema, {
    source: z.optional(z.string()),
    found: z.optional(foundSchema),
  });
  const fields = validate(schema, json, "The equation");
  const { source, name } = fields;
  if (source !== undefined || name === undefined)
    return fromFields({ ...fields, source: validate(z.string(), source, "The equation's source") });
  return fromFields(fields, namedFunction(functions, name, "equation"));
}

function fromFields(fields: Fields, compute?: EquationFunction): Mean {
  const { source = "", inputs = {}, parameters = {}, positive = [] } = fields;
  const law = compute
    ? functionLaw(compute, {
        inputs: Object.keys(inputs),
        parameters: [...Object.keys(parameters), ...positive],
      })
    : writtenLaw(source);
  // What is wrong with the options is said now, before there is a table.
  parametersOf(law, fields);
  return meanOf(law, fields);
}

function meanOf(law: Law, fields: Fields, featurizers: readonly Featurizer[] = []): Mean {
  return Object.freeze({
    kind: "equation",
    // The option `inputs` and the method of that name cannot both be fields.
    toJSON: () => ({ kind: "equation", ...fields }),
    inputs: () => featurizers,
    async prepare(context: TableContext): Promise<Mean> {
      const declared = [...declarations(law, fields).keys()];
      const resolved = await resolveInputs(law, fields.inputs ?? {}, declared, context);
      return meanOf(law, { ...fields, inputs: resolved.inputs }, resolved.featurizers);
    },
    initialize: (context: MeanContext) =>
      meanOf(law, { ...fields, found: new BoundEquation(law, fields, context).search(context) }),
    bind: (context: PartContext) => new BoundEquation(law, fields, context).asMean(fields.found),
  });
}
