// From the cells of a CSV file or a sheet to named, typed columns.
import type { NamedOptions } from "../formats/options.ts";
import { Frame } from "../frame.ts";
import type { DecimalMark } from "../numbers.ts";
import { ColumnSurvey, numberOf, withNulls } from "./column-types.ts";
import type { Source } from "./header.ts";
import { cellOf, type GridCell, type Records } from "./records.ts";
import { type Plan, Survey } from "./survey.ts";

/** A column that is numeric this far seldom turns out to be text. */
const TELLING_ROWS = 8;

/** Keeps what it sees. Holding on to every text would take longer than parsing, so a column that starts with numbers lets them go. */
class KeptColumn extends ColumnSurvey {
  #length = 0;
  readonly #numbers: number[] = [];
  #texts?: GridCell[] = [];

  /** `room` is how many rows to expect: growing an array to that length would take a fifth of the time. */
  constructor(
    name: string,
    mark: DecimalMark | undefined,
    private readonly room: number,
  ) {
    super(name, mark);
  }

  override see(cell: GridCell): number {
    const number = super.see(cell);
    if (!this.isText) this.#numbers[this.#length++] = number;
    if (this.#texts && this.#texts.push(cell) >= TELLING_ROWS && this.isNumeric) {
      this.#texts = undefined;
      this.#numbers.length = Math.max(this.#length, this.room);
    }
    return number;
  }

  /** Undefined if the column must be read again. */
  cells(mark?: DecimalMark): unknown[] | undefined {
    this.#numbers.length = this.#length;
    if (!mark) return this.#texts?.map((cell) => String(cell) || null);
    return this.agreesWith(mark) ? withNulls(this.#numbers) : undefined;
  }
}

export function frameOfRecords(
  records: Records,
  options: NamedOptions & Source & { readonly notes: readonly string[] },
): Frame {
  const survey = new Survey(options, (name, width) => {
    // Lines may be blank, or many to a record.
    const room = Math.min(records.length, Math.floor(2 ** 23 / width));
    return new KeptColumn(name, options.decimal, room);
  });
  const lines: number[] = [];
  records.forEach((record) => {
    survey.add(record);
    lines.push(record.line);
  });
  const { columns, headEnd, skipped, decimal, notes } = survey.finish();
  const kept = columns.map((column) => column.survey.cells(column.mark));
  const lost = columns.filter((_, index) => !kept[index]);
  const again = lost.length > 0 ? readColumns(records, { columns: lost, headEnd }).cells : [];
  return Frame.of(
    columns.map(({ name }) => name),
    kept.map((cells) => cells ?? (again.shift() as unknown[])),
    {
      name: options.name,
      unit: options.unit,
      lines: lines.slice(skipped),
      decimal,
      delimiter: options.delimiter,
      notes: [...options.notes, ...notes],
    },
  );
}

/** The rows among some records, as a survey of them all has decided. */
export function readColumns(
  records: Records,
  { columns, headEnd }: Pick<Plan, "columns" | "headEnd">,
): { cells: unknown[][]; lines: number[] } {
  const numbers = columns.map((): number[] => []);
  const texts = columns.map((): (string | null)[] => []);
  const lines: number[] = [];
  records.forEach((record) => {
    if (record.line <= headEnd) return;
    lines.push(record.line);
    for (let index = 0; index < columns.length; index++) {
      const { place, mark } = columns[index];
      if (mark) numbers[index].push(numberOf(cellOf(record, place), mark));
      else texts[index].push(String(cellOf(record, place)) || null);
    }
  });
  const cells = columns.map(({ mark }, index) => (mark ? withNulls(numbers[index]) : texts[index]));
  return { cells, lines };
}
