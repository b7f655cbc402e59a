// A CSV file too large to hold. A first pass surveys it by the rules for a whole file, and later passes
// convert each piece as that decided.
import { type Control, checkpoint } from "@matgpr/linalg";
import { checkFileSize, MOST_BYTES } from "../formats/limits.ts";
import type { NamedOptions } from "../formats/options.ts";
import { textReader } from "../formats/text.ts";
import { Frame } from "../frame.ts";
import { type ByteSource, slicesOf } from "../stream/bytes.ts";
import type { TableSource } from "../stream/table-stream.ts";
import { ColumnSurvey } from "./column-types.ts";
import { readColumns } from "./grid.ts";
import {
  chooseDelimiter,
  endsInQuotes,
  recordsOf,
  SAMPLE_CHARACTERS,
  withLineFeeds,
} from "./records.ts";
import { Survey } from "./survey.ts";

export async function openCsv(
  file: ByteSource,
  given: NamedOptions,
  control: Control,
  path?: string,
  sliceBytes?: number,
): Promise<TableSource> {
  const { name } = given;
  const texts = (): AsyncGenerator<Lines> => linesOf(file, given, sliceBytes);
  const delimiter = given.delimiter ?? chooseDelimiter(await startOf(texts()));
  const survey = new Survey(
    { ...given, delimiter, unit: "line" },
    (column) => new ColumnSurvey(column, given.decimal),
  );
  const counts: number[] = [];
  for await (const { text, line, share } of piecesOf(texts(), delimiter)) {
    await checkpoint(control, { stage: "read", fraction: share });
    let count = 0;
    recordsOf(text, name, delimiter, line).forEach((record) => {
      survey.add(record);
      count++;
    });
    counts.push(count);
  }
  const plan = survey.finish();
  const { decimal, notes } = plan;
  const names = plan.columns.map((column) => column.name);
  const origin = { name, path, unit: "line", lines: [], decimal, notes } as const;
  let above = plan.skipped;
  const sizes = counts.map((count) => {
    const skipped = Math.min(above, count);
    above -= skipped;
    return count - skipped;
  });

  async function* pieces(firstPiece: number, end: number): AsyncGenerator<Frame> {
    let [piece, first] = [0, 0];
    for await (const { text, line } of piecesOf(texts(), delimiter)) {
      if (piece >= firstPiece) {
        const { cells, lines } = readColumns(recordsOf(text, name, delimiter, line), plan);
        yield Frame.of(names, cells, { ...origin, lines, first }, first);
      }
      first += sizes[piece];
      if (++piece === end) return;
    }
  }
  return { names, origin, sizes, pieces };
}

interface Lines {
  readonly text: string;
  /** The number of the first. */
  readonly line: number;
  /** How much of the file has been read. */
  readonly share: number;
}

/** The file as runs of whole lines. */
async function* linesOf(
  file: ByteSource,
  options: NamedOptions,
  sliceBytes?: number,
): AsyncGenerator<Lines> {
  const decode = textReader(options);
  let [rest, line, done] = ["", 1, 0];
  for await (const bytes of slicesOf(file, sliceBytes)) {
    done += bytes.length;
    const hasMore = done < file.byteLength;
    const more = decode(bytes, hasMore, line);
    // A carriage return at the very end may yet be followed by its line feed.
    const cut = Math.max(more.lastIndexOf("\n"), more.slice(0, -1).lastIndexOf("\r")) + 1;
    if (hasMore && cut === 0) {
      rest += more;
      checkFileSize(rest.length, `Line ${line} of ${options.name}`, "Break it into lines");
      continue;
    }
    const text = withLineFeeds(rest + (hasMore ? more.slice(0, cut) : more));
    rest = more.slice(cut);
    yield { text, line, share: done / file.byteLength };
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
  }
}

/** Runs of whole records: lines are joined while a quoted cell is open. One that never closes is left for the parser to refuse. */
async function* piecesOf(runs: AsyncIterable<Lines>, delimiter: string): AsyncGenerator<Lines> {
  let open: Lines | undefined;
  let checked = 0;
  for await (const run of runs) {
    open = open ? { ...run, text: open.text + run.text, line: open.line } : run;
    const { length } = open.text;
    // Looking again only when the text has doubled keeps the work in proportion.
    if (length < 2 * checked) continue;
    checked = length < MOST_BYTES / 8 && endsInQuotes(open.text, delimiter) ? length : 0;
    if (checked > 0) continue;
    yield open;
    open = undefined;
  }
  if (open) yield open;
}

async function startOf(runs: AsyncIterable<Lines>): Promise<string> {
  let start = "";
  for await (const { text } of runs) if ((start += text).length >= SAMPLE_CHARACTERS) break;
  return start;
}
