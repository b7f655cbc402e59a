import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { covers, derivativeOf, vanishing } from "./derivative.ts";
import type { BoundKernel, InputColumn, Kernel, KernelContext } from "./kernel.ts";
import { checkKernel, withVariance } from "./scaled.ts";

/** A kernel that sees only some inputs. A table column's name, or a block's, stands for all its features. */
export function onColumns(names: readonly string[], inner: Kernel): Kernel {
  const columns = validate(
    z.array(z.string()).check(z.minLength(1)),
    names,
    "The columns of a kernel",
  );
  const kernel: Kernel = Object.freeze({
    kind: "onColumns",
    columns: Object.freeze(columns),
    kernel: checkKernel(inner),
    bind(context: KernelContext): BoundKernel {
      const chosen = choose(columns, context.columns);
      const bound = inner.bind({ ...context, columns: chosen });
      return {
        ...bound,
        differentiate: (along) =>
          covers(chosen, along) ? derivativeOf(bound, along) : vanishing(bound),
      };
    },
    withVariance() {
      const scaledInner = withVariance(inner);
      return scaledInner === inner ? kernel : onColumns(columns, scaledInner);
    },
  });
  return kernel;
}

function choose(names: readonly string[], columns: readonly InputColumn[]): InputColumn[] {
  const known = new Set(columns.flatMap(({ name, source, block }) => [name, source, block]));
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) {
    const sources = [...new Set(columns.map(({ source }) => `"${source}"`))];
    throw new MatgprError(
      `A kernel asks for "${unknown}", which is not among its features: ${sources.join(", ")}. ` +
        "Add it to the model's features or correct the name.",
      { code: "unknown-column", column: unknown },
    );
  }
  const wanted = new Set(names);
  return columns.filter(({ name, source, block = name }) =>
    [name, source, block].some((own) => wanted.has(own)),
  );
}
