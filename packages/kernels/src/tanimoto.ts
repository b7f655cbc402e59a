import type { Kernel, KernelContext } from "./kernel.ts";
import { bindOverlap } from "./overlap.ts";

/**
 * Tanimoto: k = x·y / (x·x + y·y − x·y), for fingerprints of bits or counts. Two empty ones give 1.
 * On bits it is the share of substructures that two molecules have in common.
 */
export function tanimoto(): Kernel {
  return Object.freeze({
    kind: "tanimoto",
    bind: (context: KernelContext) => bindOverlap("tanimoto", true, context),
  });
}
