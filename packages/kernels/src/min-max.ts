import type { Kernel, KernelContext } from "./kernel.ts";
import { bindOverlap } from "./overlap.ts";

/**
 * MinMax: k = Σ min(xᵢ, yᵢ) / Σ max(xᵢ, yᵢ), for fingerprints of counts. Two empty ones give 1.
 * Unlike in Tanimoto's kernel, a frequent substructure counts no more than in proportion.
 */
export function minMax(): Kernel {
  return Object.freeze({
    kind: "minMax",
    bind: (context: KernelContext) => bindOverlap("minMax", false, context),
  });
}
