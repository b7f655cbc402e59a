import type { CacheUse } from "@matgpr/data";
import { type Control, checkpoint } from "@matgpr/linalg";
import { computeAll } from "./compute.ts";
import type { Descriptor } from "./descriptor.ts";
import { type DiskCache, openDiskCache } from "./disk-cache.ts";
import type { Outcome } from "./outcome.ts";

/** As many materials as a model can train on, so that no fold describes one again; and no more, so that pools take no memory. */
const MOST_REMEMBERED = 10_000;
/** An input may be the whole text of a file. */
const MOST_CHARACTERS = 200e6;

interface Descriptions {
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** The inputs that were not known before. */
  readonly computed: readonly string[];
}

/** Runs a descriptor once for each distinct input. */
export class Describer {
  readonly #remembered = new Map<string, Outcome>();
  #characters = 0;
  readonly #cache: DiskCache | undefined;

  constructor(
    private readonly descriptor: Descriptor,
    cacheDir?: string,
  ) {
    this.#cache = cacheDir === undefined ? undefined : openDiskCache(cacheDir, descriptor);
  }

  async describeAll(inputs: readonly string[], control: Control): Promise<Descriptions> {
    const cache = this.#cache;
    const outcomes = new Map<string, Outcome>();
    const unknown: string[] = [];
    for (const input of new Set(inputs)) {
      const remembered = this.#remembered.get(input);
      const known = remembered ?? cache?.read(cache.keyOf(input));
      if (known) outcomes.set(input, known);
      else unknown.push(input);
      if (cache && !remembered) await checkpoint(control, { stage: "featurize", fraction: 0 });
    }

    const keep = (input: string, outcome: Outcome): void => {
      if ("values" in outcome) cache?.write(cache.keyOf(input), outcome);
      outcomes.set(
        input,
        "values" in outcome ? outcome : { ...outcome, cacheKey: cache?.keyOf(input) },
      );
    };
    if (unknown.length > 0) await computeAll(this.descriptor, unknown, keep, control);
    for (const [input, outcome] of outcomes) this.#remember(input, outcome);
    return { outcomes, computed: unknown };
  }

  #remember(input: string, outcome: Outcome): void {
    const isFull = this.#remembered.size >= MOST_REMEMBERED || this.#characters > MOST_CHARACTERS;
    if (isFull || this.#remembered.has(input)) return;
    this.#remembered.set(input, outcome);
    this.#characters += input.length;
  }

  /** Each row's entry in the cache folder, if there is one. */
  cacheUse(column: string, inputs: readonly unknown[], computed: readonly string[]): CacheUse[] {
    const cache = this.#cache;
    if (!cache) return [];
    const fresh = new Set(computed);
    return inputs.flatMap((input, index) =>
      typeof input === "string"
        ? { index, column, cache_key: cache.keyOf(input), cache_hit: !fresh.has(input) }
        : [],
    );
  }
}
