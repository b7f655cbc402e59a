import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { BoundMean } from "../engine/process.ts";
import type { Mean, PartContext } from "./part.ts";

export interface ConstantMeanOptions {
  /** A known value in the target's units, or the "average" of the training targets. */
  readonly fixed?: number | "average";
}

/** The same mean everywhere. Unless fixed, it is solved in closed form and its uncertainty is in every prediction. */
export function constantMean(options: ConstantMeanOptions = {}): Mean {
  const schema = z.strictObject({ fixed: z.optional(z.union([z.number(), z.literal("average")])) });
  const { fixed } = validate(schema, options, "The constant mean");
  return Object.freeze({
    kind: "constant",
    fixed,
    bind({ target, label }: PartContext): BoundMean {
      // Solving for the distance from the average loses no digits when targets are far from zero.
      const start = typeof fixed === "number" ? fixed : target.centre;
      return {
        parameters: [],
        evaluate: ({ rows }) => new Float64Array(rows).fill(start),
        linearTerms:
          fixed === undefined
            ? [
                {
                  name: `${label("mean")}.constant`,
                  start,
                  basis: ({ rows }) => new Float64Array(rows).fill(1),
                },
              ]
            : [],
      };
    },
  });
}
