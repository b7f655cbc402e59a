import type { Control } from "@matgpr/linalg";
import { computeAll } from "./compute.ts";
import type { Descriptor } from "./descriptor.ts";
import { type DiskCache, openDiskCache } from "./disk-cache.ts";
import type { Outcome } from "./outcome.ts";

/** As many materials as a model can train on, so that no fold describes one again; and no more, so that pools take no memory. */
const MOST_REMEMBERED = 10_000;

/** Runs a descriptor once for each distinct input. */
export class Describer {
  readonly #remembered = new Map<string, Outcome>();
  readonly #cache: DiskCache | undefined;

  constructor(
    private readonly descriptor: Descriptor,
    cacheDir?: string,
  ) {
    this.#cache = cacheDir === undefined ? undefined : openDiskCache(cacheDir, descriptor);
  }

  async describeAll(inputs: readonly string[], control: Control): Promise<Map<string, Outcome>> {
    const cache = this.#cache;
    const outcomes = new Map<string, Outcome>();
    const unknown: string[] = [];
    for (const input of new Set(inputs)) {
      const known = this.#remembered.get(input) ?? cache?.read(cache.keyOf(input));
      if (known) outcomes.set(input, known);
      else unknown.push(input);
    }

    const computed = unknown.length > 0 ? await computeAll(this.descriptor, unknown, control) : [];
    computed.forEach((outcome, index) => {
      const input = unknown[index];
      if ("values" in outcome) cache?.write(cache.keyOf(input), outcome);
      outcomes.set(
        input,
        "values" in outcome ? outcome : { ...outcome, cacheKey: cache?.keyOf(input) },
      );
    });
    for (const [input, outcome] of outcomes)
      if (this.#remembered.size < MOST_REMEMBERED) this.#remembered.set(input, outcome);
    return outcomes;
  }
}
