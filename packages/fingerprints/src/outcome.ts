import { MatgprError } from "@matgpr/linalg";
import type { Describe, Fingerprint } from "./descriptor.ts";

/** A fingerprint, or why there is none. */
export type Outcome = Fingerprint | { readonly reason: string; readonly cacheKey?: string };

export function attempt(describe: Describe, input: string): Outcome {
  try {
    return describe(input);
  } catch (error) {
    if (error instanceof MatgprError) return { reason: error.message };
    throw error;
  }
}
