// A CSV file too large to hold. A first pass keeps the few rows that bear on its layout and on its columns'
// types. The rules for a whole file are put to those, and later passes convert each piece as they decided.
import { type Control, checkpoint } from "@matgpr/linalg";
import { checkFileSize, MOST_BYTES } from "../formats/limits.ts";
import type { NamedOptions } from "../formats/options.ts";
import { textReader } from "../formats/text.ts";
import { Frame } from "../frame.ts";
import { type ByteSource, slicesOf } from "../stream/bytes.ts";
import type { TableSource } from "../stream/table-stream.ts";
import { cellsUnder, marksOf, typeWitness } from "./column-types.ts";
import { gridColumns } from "./grid.ts";
import { FOOT_ROWS, findHeader, findLayout, HEAD_ROWS, layoutWitness } from "./layout.ts";
import {
  chooseDelimiter,
  endsInQuotes,
  type GridRecord,
  SAMPLE_CHARACTERS,
  splitRecords,
  withLineFeeds,
} from "./records.ts";

export async function openCsv(
  file: ByteSource,
  given: NamedOptions,
  control: Control,
  path?: string,
  sliceBytes?: number,
): Promise<TableSource> {
  const { name, headerLine } = given;
  const texts = (): AsyncGenerator<Lines> => linesOf(file, given, sliceBytes);
  const delimiter = given.delimiter ?? chooseDelimiter(await startOf(texts()));
  const options = { ...given, delimiter, unit: "line" } as const;

  // Each piece's records, counted. The witnesses need the header, so all are kept until that is known.
  const counts: number[] = [];
  const kept: GridRecord[] = [];
  let foot: GridRecord[] = [];
  let isWitness: ((record: GridRecord) => boolean) | undefined;
  for await (const { text, line, share } of piecesOf(texts(), delimiter)) {
    await checkpoint(control, { stage: "read", fraction: share });
    const records = splitRecords(text, name, delimiter, line);
    counts.push(records.length);
    for (const record of records) {
      // A copy lets go of the text that its cells were cut from.
      if (isWitness?.(record) ?? true) kept.push(structuredClone(record));
      if (isWitness || kept.length < HEAD_ROWS || record.line <= (headerLine ?? 0)) continue;
      const [header, ...rows] = kept.slice(findHeader(kept, options, headerLine));
      const tests = [layoutWitness(header), typeWitness(header)];
      isWitness = (row) => tests.reduce((any, test) => test(row) || any, false);
      rows.forEach(isWitness);
    }
    foot = [...foot, ...records.slice(-FOOT_ROWS)].slice(-FOOT_ROWS);
  }
  const witnesses = [...kept.filter(({ line }) => line < foot[0].line), ...foot];
  const layout = findLayout(witnesses, options, headerLine);
  const marks = marksOf(gridColumns(layout), options);
  const names = layout.columns.map((column) => column.name);
  const origin = { name, path, unit: "line", lines: [], notes: layout.notes } as const;
  let above = witnesses.length - layout.rows.length;
  const sizes = counts.map((count) => {
    const skipped = Math.min(above, count);
    above -= skipped;
    return count - skipped;
  });

  async function* pieces(firstPiece: number, end: number): AsyncGenerator<Frame> {
    let [piece, first] = [0, 0];
    for await (const { text, line } of piecesOf(texts(), delimiter)) {
      if (piece >= firstPiece) {
        const rows = splitRecords(text, name, delimiter, line).slice(counts[piece] - sizes[piece]);
        const columns = gridColumns({ ...layout, rows });
        const lines = rows.map((row) => row.line);
        yield Frame.of(names, cellsUnder(columns, marks), { ...origin, lines, first }, first);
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
