import { InvalidArgumentError, Option } from "commander";

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
}

/** A flag whose second use would otherwise silently replace its first. */
export function single(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier?: string) => {
    if (earlier !== undefined) throw new InvalidArgumentError("Give this flag once.");
    return value;
  });
}

export function wholeNumber(flags: string, description: string, least: number): Option {
  return new Option(flags, description).argParser((text) => {
    if (!/^\d{1,15}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
    return Number(text);
  });
}

export const under = (heading: string, options: readonly Option[]): Option[] =>
  options.map((option) => option.helpGroup(heading));
