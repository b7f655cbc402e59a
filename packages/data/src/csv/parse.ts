import type { NamedOptions } from "../formats/options.ts";
import { decodeText } from "../formats/text.ts";
import type { Frame } from "../frame.ts";
import { frameOfRecords } from "./grid.ts";
import { chooseDelimiter, recordsOf, withLineFeeds } from "./records.ts";

/** Reads CSV or TSV, from its text or its bytes. */
export function parseCsvFrame(content: string | Uint8Array, given: NamedOptions): Frame {
  const decoded =
    typeof content === "string" ? content.replace(/^\ufeff/, "") : decodeText(content, given);
  const text = withLineFeeds(decoded);
  const delimiter = given.delimiter ?? chooseDelimiter(text);
  const options = { ...given, delimiter, unit: "line", notes: [] } as const;
  return frameOfRecords(recordsOf(text, given.name, delimiter), options);
}
