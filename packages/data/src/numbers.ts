// The number that a text spells.

export type DecimalMark = "." | ",";

/** No number is written with more characters, and the patterns for them stay quick. */
export const LONGEST_NUMBER = 64;

const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const INFINITY = /^[+-]?(inf|infinity|∞)$/i;
/** Thousands come in threes or, in India, as 12,34,567. */
const WRITTEN_NUMBER = {
  ".": /^[+-]?((\d+|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ",": /^[+-]?((\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?|,\d+)(e[+-]?\d+)?$/i,
};
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;

/**
 * Digits with at most one decimal mark, as nearly all cells are; NaN for any other text. Up to 15 digits
 * and their power of ten are exact, so their quotient is the nearest double (Clinger 1990), in half
 * the time that `Number` takes.
 */
export function parseDigits(text: string, decimal?: DecimalMark): number {
  const mark = decimal === "." ? POINT : decimal === "," ? COMMA : -1;
  const { length } = text;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let whole = 0;
  let power = 0;
  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      whole = 10 * whole + (code - ZERO);
      power *= 10;
    } else if (code === mark && power === 0) power = 1;
    else return Number.NaN;
  }
  const digits = length - start - (power > 0 ? 1 : 0);
  if (digits === 0 || length > LONGEST_NUMBER) return Number.NaN;
  if (digits > 15) return Number(mark === POINT ? text : text.replace(",", "."));
  return (start === 0 ? whole : -whole) / (power || 1);
}

/** The number that a text spells in the way of programs, or undefined. */
export function parsePlainNumber(text: string): number | undefined {
  if (text.length <= LONGEST_NUMBER && PLAIN_NUMBER.test(text)) return Number(text);
  return INFINITY.test(text) ? (text.startsWith("-") ? -Infinity : Infinity) : undefined;
}

/** The number that a text spells with this decimal mark and any thousands separators, or undefined. */
export function parseNumber(text: string, decimal: DecimalMark): number | undefined {
  const number = parseDigits(text, decimal);
  return Number.isNaN(number) ? parseWritten(text, decimal) : number;
}

function parseWritten(text: string, decimal: DecimalMark): number | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const plain = decimal === "." || !text.includes(".") ? parsePlainNumber(text) : undefined;
  if (plain !== undefined) return plain;
  const ascii = toAscii(text, decimal).replace(/(?<=\d)(d(?=[+-]\d\d)| ?[×x*·] ?10\^)/i, "e");
  if (!WRITTEN_NUMBER[decimal].test(ascii)) return undefined;
  return Number(ascii.replace(decimal === "." ? /[, '’]/g : /[. '’]/g, "").replace(",", "."));
}

/** Other scripts' digits and marks, typographic dashes and spaces, and raised digits: 10⁻³ gives 10^-3. */
export function toAscii(text: string, decimal: DecimalMark = "."): string {
  if (!/\P{ASCII}/u.test(text)) return text;
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, (raised) => `^${raised.normalize("NFKC")}`)
    .replace(/[\uff01-\uff5e\p{Zs}]/gu, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐‑‒–]/g, "-")
    .replace(/[^\P{Nd}0-9]/gu, digitOf)
    .replaceAll("٫", decimal)
    .replaceAll("٬", " ");
}

/** Unicode keeps each script's digits in a run from zero to nine. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Whether a text is a number under one decimal mark or the other. */
export const isNumber = (text: string): boolean =>
  (parseNumber(text, ".") ?? parseNumber(text, ",")) !== undefined;
