/** Text with \n for every line end. Python's text mode on Windows can write \r\r\n. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\r?\n|\r/g, "\n");

/** As an element's symbol is written: FE and fe give Fe. */
export const capitalize = (letters: string): string =>
  letters.slice(0, 1).toUpperCase() + letters.slice(1).toLowerCase();
