import { type Block, validate, type Workspace } from "@matgpr/linalg";
import * as z from "zod/mini";
import { Amounts } from "./amounts.ts";
import { bindIsotropic, type IsotropicOptions, isotropicFields } from "./isotropic.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";

export interface ElementFractionOptions extends IsotropicOptions {
  /** Compare the square roots of the fractions, so that small amounts count for more. */
  readonly root?: boolean;
}

/** Compositions lie at most 2 apart, but those of one family of alloys lie far closer. */
const PRIOR = { median: 1, spread: 1.5 };

/**
 * A decay with the distance between compositions, each rescaled to sum to 1.
 * The default metric, "l1", is twice the share of atoms that would have to be replaced; "l2" is smoother.
 */
export function elementFraction(options: ElementFractionOptions = {}): Kernel {
  const { metric = "l1", ...rest } = validate(
    z.strictObject({ ...isotropicFields, root: z.optional(z.boolean()) }),
    options,
    "The element-fraction kernel",
  );
  return Object.freeze({
    kind: "elementFraction",
    metric,
    ...rest,
    bind: (context: KernelContext) => bind({ metric, ...rest }, context),
  });
}

function bind(options: ElementFractionOptions, context: KernelContext): BoundKernel {
  const amounts = new Amounts("element-fraction", context);
  const fractionsOf = (points: Block, workspace: Workspace): Block => {
    const raw = amounts.of(points, workspace);
    const fractions = workspace.block(raw.rows, raw.columns);
    const { data } = fractions;
    amounts.sizes(raw).forEach((size, i) => {
      if (size === 0) throw amounts.refusal("a row has only zeros");
      for (let j = 0; j < raw.columns; j++) {
        const share = data[raw.offset + i * raw.stride + j] / size;
        data[fractions.offset + i * fractions.stride + j] = options.root ? Math.sqrt(share) : share;
      }
    });
    return fractions;
  };
  const key = `fractions ${options.metric} ${options.root} ${amounts.key}`;
  return bindIsotropic(context.label("elementFraction"), options, PRIOR, {
    coordinates: fractionsOf,
    key,
  });
}
