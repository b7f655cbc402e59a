// A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first.
import { parseNumber } from "../numbers.ts";

/** Texts that already start with apostrophes get one more, so that reading undoes writing exactly. */
const RUNNABLE = /^'*[=+\-@\t\r]/;

export function guard(text: string): string {
  if (!RUNNABLE.test(text)) return text;
  const isNumber =
    /^[\d.,e+-]+$/i.test(text) && Number.isFinite(parseNumber(text, ".") ?? parseNumber(text, ","));
  return isNumber ? text : `'${text}`;
}

export function unguard(text: string): string {
  return text[0] === "'" && RUNNABLE.test(text) ? text.slice(1) : text;
}
