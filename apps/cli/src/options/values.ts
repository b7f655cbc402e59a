// Values of flags that have several parts.
import { type Frame, toNumber } from "@matgpr/data";
import { usageError } from "../usage.ts";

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

/** Splits at the first = that follows a column's name, since names and values may hold one too. */
export function splitAssignment(
  flag: string,
  text: string,
  frame: Frame,
): [column: string, value: string] {
  const pair =
    splitAtName(text, (name) => frame.find(name) !== undefined) ?? splitAtName(text, () => true);
  if (!pair) throw usageError(`${flag} needs COLUMN=VALUE, and got "${text}".`);
  return [frame.resolve(pair[0]), pair[1]];
}

/** Names and values may both hold "=", so the name is the first start of the text that `isName` accepts. */
export function splitAtName(
  text: string,
  isName: (name: string) => boolean,
): [name: string, value: string] | undefined {
  const cut = [...text.matchAll(/=/g)].find(({ index }) => isName(text.slice(0, index)))?.index;
  return cut === undefined ? undefined : [text.slice(0, cut), text.slice(cut + 1)];
}
