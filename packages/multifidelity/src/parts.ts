import { modelFromJson, type Parts, parseModel } from "@matgpr/gp-core";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type CheapValueOptions, cheapValue } from "./cheap-value.ts";
import { lowFidelity } from "./low-fidelity.ts";

type Json<Fields> = Omit<Fields, "surrogate"> & {
  readonly column: string;
  readonly surrogate?: unknown;
};

const cheapValueSchema = z.strictObject({ column: z.string(), noisy: z.optional(z.boolean()) });

/** Rebuilds this package's parts from JSON. A surrogate is a model of its own, made of `inner` parts. */
export function multifidelityParts(
  inner: Partial<Parts> = {},
): Pick<Parts, "featurizers" | "means"> {
  return {
    featurizers: {
      cheapValue: ({ surrogate, ...options }: Json<CheapValueOptions>) =>
        cheapValue({
          ...validate(cheapValueSchema, options, "The cheap value"),
          surrogate: surrogate
            ? parseModel(JSON.stringify(surrogate), { parts: inner, name: "Its surrogate" })
            : undefined,
        }),
    },
    means: {
      lowFidelity: ({ column, surrogate, ...options }: Json<object>) =>
        lowFidelity(column, {
          ...options,
          surrogate:
            typeof surrogate === "object"
              ? modelFromJson(surrogate, inner)
              : (surrogate as boolean),
        }),
    },
  };
}
