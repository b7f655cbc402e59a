import { scalingOf } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type LinkMethods, notFitted, type TargetTransform, transformOf } from "./standalone.ts";

export interface StandardizeOptions {
  /** By default the targets' mean. */
  readonly centre?: number;
  /** By default their standard deviation, or 1 if they are all equal. */
  readonly scale?: number;
}

const schema = z.strictObject({
  centre: z.optional(z.number()),
  scale: z.optional(z.number().check(z.positive())),
});

/** z = (y − centre) / scale. A model does not need it: its fit does not depend on the target's units. */
export function standardizeTransform(options: StandardizeOptions = {}): TargetTransform {
  return transformOf<StandardizeOptions>(
    {
      kind: "standardize",
      complete(given, values) {
        if (values.length === 0) return given;
        const { centre, scale } = scalingOf(values);
        return { centre: given.centre ?? centre, scale: given.scale ?? (scale || 1) };
      },
      link: straightLink,
    },
    validate(schema, options, "The standardizing transform"),
  );
}

function straightLink({ centre, scale }: StandardizeOptions): LinkMethods {
  if (centre === undefined || scale === undefined) throw notFitted("The targets' spread");
  const inverse = (latent: number): number => centre + scale * latent;
  return {
    domain: () => ({ lower: -Infinity, upper: Infinity }),
    objection: () => undefined,
    forward: (value) => (value - centre) / scale,
    slope: () => 1 / scale,
    inverse,
    moments: (mean, variance) => ({ mean: inverse(mean), variance: variance * scale * scale }),
  };
}
