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

/** One of some words, in any letter case. */
export function oneOf(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).argParser((text) => {
    const word = words.find((own) => own.toLowerCase() === text.trim().toLowerCase());
    if (word !== undefined) return word;
    throw new InvalidArgumentError(`Give one of ${words.map((own) => `"${own}"`).join(", ")}.`);
  });
}

/** A number between 0 and 1, or a percentage. */
export function share(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) => {
    const value = Number(text.replace(/\s*%$/, "e-2"));
    if (value > 0 && value < 1) return value;
    throw new InvalidArgumentError("Give a share between 0 and 1, such as 0.2, or a percentage.");
  });
}

export const under = (heading: string, options: readonly Option[]): Option[] =>
  options.map((option) => option.helpGroup(heading));
