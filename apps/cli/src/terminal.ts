import { eastAsianWidth } from "get-east-asian-width";

/** Text from a user's file, with anything that could steer the terminal made visible. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** One line on standard error, which is for everything but results. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** The first use of a locale takes 9 ms, which small counts can spare. */
export const plural = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** In a terminal's columns. Accents and joiners take none. */
export const widthOf = (text: string): number =>
  Array.from(text.replace(/[\p{Mn}\p{Cf}]/gu, "")).reduce(
    (sum, character) => sum + eastAsianWidth(character.codePointAt(0) as number),
    0,
  );
