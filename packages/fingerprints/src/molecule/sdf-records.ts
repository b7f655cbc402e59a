// The layout of a structure-data file: records that end in $$$$, each a molfile and then its fields.
import { MatgprError } from "@matgpr/linalg";
import { withPlainLineEnds } from "../text.ts";

export interface SdfRecord {
  readonly title: string;
  /** With its three header lines. Undefined if the record stops before the structure's end. */
  readonly molfile?: string;
  readonly fields: ReadonlyMap<string, string>;
}

const END = /^M +END$/i;
const COUNTS = /V[23]000$/i;
/** As in "> 25 <name> (id)" or "> DT12". A value such as ">300" is neither. */
const FIELD = /^>(?:\s[^<]*)?<(.*)>|^>\s+(DT\d+)/;

export const sdfError = (message: string, cause?: unknown): MatgprError =>
  new MatgprError(message, { code: "invalid-sdf", cause });

export function splitRecords(written: string): SdfRecord[] {
  const text = withPlainLineEnds(written);
  if (!/^M +END/im.test(text))
    throw sdfError(
      'No structure ends in "M  END". Pass the text or bytes of an SDF, not its path.',
    );
  return text
    .split(/^\${4}.*\n?/m)
    .filter((record) => /\w/.test(record))
    .map(readRecord);
}

function readRecord(record: string, index: number): SdfRecord {
  const lines = record.split("\n").map((line) => line.trimEnd());
  const end = lines.findIndex((line) => END.test(line));
  if (lines.findLastIndex((line) => END.test(line)) > end)
    throw sdfError(`Record ${index + 1} holds several structures. End each with a line of $$$$.`);
  // Editors add and trim empty lines at the top, so the header is counted back from the line below it.
  const marked = lines.findLastIndex((line, place) => place < end && COUNTS.test(line));
  const counts = marked < 0 ? 3 : marked;
  const header = ["", "", "", ...lines.slice(0, counts)].slice(-3);
  return {
    title: header[0].trim(),
    molfile: end < 0 ? undefined : [...header, ...lines.slice(counts, end), "M  END\n"].join("\n"),
    fields: readFields(lines.slice(end + 1)),
  };
}

function readFields(lines: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  let name: string | undefined;
  for (const line of lines) {
    const [isHeader, bracketed, numbered] = FIELD.exec(line) ?? [];
    if (isHeader) name = (bracketed ?? numbered).trim();
    if (!name || !line) continue;
    const [before, value] = [fields.get(name), isHeader ? "" : line.trim()];
    fields.set(name, before && value ? `${before}\n${value}` : before || value);
  }
  return fields;
}
