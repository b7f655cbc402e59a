// A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first.
import { parsePlainNumber } from "../cells.ts";

/** Texts that already start with apostrophes get one more, so that reading undoes writing exactly. */
const RUNNABLE = /^'*[=+\-@\t\r]/;

export function guard(text: string): string {
  return RUNNABLE.test(text) && !Number.isFinite(parsePlainNumber(text)) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text[0] === "'" && RUNNABLE.test(text) ? text.slice(1) : text;
}
