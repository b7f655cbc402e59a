// Flags whose value may start with TARGET=, to apply to one of several targets.
import type { Frame } from "@matgpr/data";
import { type ByOutput, valueFor } from "@matgpr/gp-core";
import { usageError } from "../usage.ts";
import { splitAtName } from "./values.ts";

export class Targets {
  constructor(
    readonly names: readonly string[],
    private readonly frame: Frame,
  ) {}

  /** The values of a flag that apply to a target: its own, and those for all. */
  all(texts: readonly string[] = [], target: string): string[] {
    return texts.flatMap((text) => {
      const [name, value] = this.#split(text);
      return name === undefined || name === target ? value : [];
    });
  }

  /** The same for a flag that a target takes once. Its own value comes before the one for all. */
  one(flag: string, texts: readonly string[] = [], target: string): string | undefined {
    const pairs = texts.map((text) => this.#split(text));
    const [own, common] = [target, undefined].map((wanted) =>
      pairs.filter(([name]) => name === wanted),
    );
    if (own.length > 1 || common.length > 1)
      throw usageError(`Give ${flag} once for each target, as TARGET=VALUE.`);
    return (own[0] ?? common[0])?.[1];
  }

  /** An option of `gp()` with each target's value, or else its `earlier` one. Nothing if no target has a new one. */
  option<Value>(
    valueOf: (target: string) => Value | undefined,
    earlier: ByOutput<Value | undefined>,
  ): ByOutput<Value> | undefined {
    const values = this.names.map(valueOf);
    if (this.names.length === 1 || values.every((value) => value === undefined)) return values[0];
    return Object.fromEntries(
      this.names.flatMap((target, index) => {
        const value = values[index] ?? valueFor(earlier, { target });
        return value === undefined ? [] : [[target, value]];
      }),
    );
  }

  #split(text: string): [name: string | undefined, value: string] {
    const named = (name: string): string | undefined =>
      this.names.find((own) => own === (this.frame.find(name) ?? name));
    const pair = this.frame.names.includes(text)
      ? undefined
      : splitAtName(text, (name) => named(name) !== undefined);
    return pair ? [named(pair[0]), pair[1]] : [undefined, text];
  }
}
