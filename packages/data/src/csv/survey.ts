// One pass over the records of a CSV file or a sheet, whole or in pieces, that settles how to read them.
import type { NamedOptions } from "../formats/options.ts";
import type { DecimalMark } from "../numbers.ts";
import { type ColumnSurvey, chooseTypes } from "./column-types.ts";
import { HEAD_ROWS, type Source } from "./header.ts";
import { Layout, type PlacedColumn } from "./layout.ts";
import { cellOf, type GridRecord } from "./records.ts";

export interface Plan<Column extends ColumnSurvey = ColumnSurvey> {
  /** A column with a mark holds numbers. */
  readonly columns: readonly (PlacedColumn & { mark?: DecimalMark; survey: Column })[];
  /** Rows of data come after this line. */
  readonly headEnd: number;
  /** How many records are no rows of data. */
  readonly skipped: number;
  readonly decimal?: DecimalMark;
  readonly notes: readonly string[];
}

export class Survey<Column extends ColumnSurvey> {
  /** Records wait here until there are enough to find the header among. */
  readonly #first: GridRecord[] = [];
  #layout?: Layout;
  #columns: Column[] = [];
  #skipped = 0;

  constructor(
    private readonly options: NamedOptions & Source,
    private readonly surveyOf: (name: string, width: number) => Column,
  ) {}

  add(record: GridRecord): void {
    if (this.#layout) this.#addRow(this.#layout, record);
    else if (record.line < (this.options.headerLine ?? 0)) this.#skipped++;
    else if (this.#first.push(record) === HEAD_ROWS) this.#start();
  }

  #start(): Layout {
    const layout = new Layout(this.#first, this.options);
    this.#layout = layout;
    this.#columns = layout.names.map((name) => this.surveyOf(name, layout.names.length));
    for (const record of this.#first.splice(0)) {
      if (record.line > layout.head.end) this.#addRow(layout, record);
      else this.#skipped++;
    }
    return layout;
  }

  #addRow(layout: Layout, row: GridRecord): void {
    layout.check(row);
    const columns = this.#columns;
    for (let place = 0; place < columns.length; place++) columns[place].see(cellOf(row, place));
  }

  finish(): Plan<Column> {
    const layout = this.#layout ?? this.#start();
    const { columns, notes } = layout.finish();
    const surveys = columns.map(({ place }) => this.#columns[place]);
    const { marks, decimal } = chooseTypes(surveys, this.options);
    return {
      columns: columns.map((own, index) => ({
        ...own,
        mark: marks[index],
        survey: surveys[index],
      })),
      headEnd: layout.head.end,
      skipped: this.#skipped,
      decimal,
      notes,
    };
  }
}
