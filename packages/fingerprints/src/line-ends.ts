/** Text with \n for every line end. Python's text mode on Windows can write \r\r\n. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\r?\n|\r/g, "\n");
