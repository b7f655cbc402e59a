// Decides which columns of text hold numbers.
import { type DecimalMark, isPlaceholder, parseNumber, parsePlainNumber } from "../cells.ts";
import { isNamedLikeAnId } from "../features/names.ts";

type Cell = number | string | null;

/** Codes that would not survive as numbers: 007, and whole numbers too long for a double. */
const CODE = /^(0\d+|\d{16,})$/;

/**
 * Numbers for each column that holds nothing else, with null for gaps. Other columns stay text, and
 * so do those that depend on a decimal mark which the file leaves open, such as one of only "1,234".
 */
export function typeColumns(
  names: readonly string[],
  columns: readonly (readonly string[])[],
  stated?: DecimalMark,
): Cell[][] {
  const readings = columns.map((texts) => ({
    point: read(texts, (text) => parseNumber(text, ".")),
    comma: stated === "." ? undefined : read(texts, (text) => parseNumber(text, ",")),
  }));
  const decimal =
    stated ??
    (readings.some(({ point, comma }) => point && !comma)
      ? "."
      : readings.some(({ point, comma }) => comma && !point)
        ? ","
        : undefined);

  return columns.map((texts, index) => {
    const { point, comma } = readings[index];
    const numbers =
      decimal === ","
        ? comma
        : decimal === "." || !texts.some((text) => text.includes(","))
          ? point
          : undefined;
    const changesAnId = (): boolean =>
      isNamedLikeAnId(names[index]) &&
      texts.some((text, row) => text !== String(numbers?.[row] ?? ""));
    return numbers && !texts.some(isCode) && !changesAnId()
      ? numbers
      : texts.map((text) => text || null);
  });
}

const isCode = (text: string): boolean =>
  CODE.test(text) && String(parsePlainNumber(text)) !== text;

function read(
  texts: readonly string[],
  parse: (text: string) => number | undefined,
): (number | null)[] | undefined {
  const numbers: (number | null)[] = [];
  for (const text of texts) {
    const number = parse(text);
    if (number === undefined && !isPlaceholder(text)) return undefined;
    numbers.push(number ?? null);
  }
  // A column of nothing but "none" is a category.
  return numbers.some((number) => number !== null) ? numbers : undefined;
}
