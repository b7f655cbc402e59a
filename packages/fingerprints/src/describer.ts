import { type Control, checkpoint, MatgprError } from "@matgpr/linalg";
import type { Describe, Descriptor, Fingerprint } from "./descriptor.ts";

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

export class Describer {
  constructor(
    private readonly descriptor: Descriptor,
    readonly cacheDir?: string,
  ) {}

  async describeAll(inputs: readonly string[], control: Control): Promise<Map<string, Outcome>> {
    await checkpoint(control, { stage: "featurize", fraction: 0 });
    const describe = await this.descriptor.load();
    return new Map([...new Set(inputs)].map((input) => [input, attempt(describe, input)]));
  }
}
