// Flags whose value may start with TARGET=, to apply to one of several targets.
import type { Frame } from "@matgpr/data";
import { usageError } from "./input.ts";

/** Names and values may both hold "=", so the name is the longest start that `isName` accepts. */
export function splitAtName(
  text: string,
  isName: (name: string) => boolean,
): [name: string, value: string] | undefined {
  const cut = [...text.matchAll(/=/g)]
    .map(({ index }) => index)
    .findLast((index) => isName(text.slice(0, index).trim()));
  return cut === undefined ? undefined : [text.slice(0, cut).trim(), text.slice(cut + 1).trim()];
}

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

  /** An option of `gp()` with a value for each target that has one. Nothing if none has. */
  option<Value>(
    valueOf: (target: string) => Value | undefined,
  ): Value | Record<string, Value> | undefined {
    const entries = this.names.flatMap((target) => {
      const value = valueOf(target);
      return value === undefined ? [] : [[target, value] as const];
    });
    return this.names.length === 1 || entries.length === 0
      ? entries[0]?.[1]
      : Object.fromEntries(entries);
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
