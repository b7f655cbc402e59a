// Values of flags that have several parts.
import { toNumber } from "@matgpr/data";
import { usageError } from "../input.ts";

const misread = (flag: string, text: string, form: string): Error =>
  usageError(`${flag} takes ${form}, and got "${text}".`);

/** The numbers in "1:2". An empty place gives nothing. */
export function numbersIn(
  flag: string,
  text: string,
  form: string,
  fits: (numbers: (number | undefined)[]) => boolean,
): number[] {
  const numbers = text
    .split(":")
    .map((part) => (part.trim() === "" ? undefined : (toNumber(part) ?? Number.NaN)));
  if (numbers.every((one) => Number.isFinite(one ?? 0)) && fits(numbers))
    return numbers as number[];
  throw misread(flag, text, form);
}

export const exactly =
  (...counts: number[]) =>
  (numbers: (number | undefined)[]): boolean =>
    counts.includes(numbers.length) && !numbers.includes(undefined);

/** The name and the value in NAME=VALUE. */
export function pairIn(
  flag: string,
  text: string,
  form: string,
  pattern = /^([^=]+)=(.+)$/s,
): [string, string] {
  const [, name, value] = pattern.exec(text) ?? [];
  if (value === undefined) throw misread(flag, text, form);
  return [name.trim(), value.trim()];
}

/** The items in A,B,C. One that holds a comma goes in double quotes: water,"1,4-dioxane". */
export const listIn = (text: string): string[] =>
  text.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((item) => item.trim().replace(/^"(.*)"$/s, "$1"));
