import { MatgprError, validate } from "@matgpr/linalg";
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
    bind({ target, link, label }: PartContext): BoundMean {
      const objection = typeof fixed === "number" ? link?.objection(fixed) : undefined;
      if (objection !== undefined)
        throw new MatgprError(`The constant mean: ${objection}`, { code: "outside-domain" });
      // Solving for the distance from the average loses no digits when targets are far from zero.
      const start = typeof fixed === "number" ? (link?.forward(fixed) ?? fixed) : target.centre;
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
