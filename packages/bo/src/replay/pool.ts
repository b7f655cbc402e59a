// A table of measurements as a pool of distinct designs whose outcomes are known.
import { columnsOf, Frame, readNumbers, rowKeys } from "@matgpr/data";
import {
  type DataReport,
  type Dataset,
  type Model,
  type Scoring,
  scoringOf,
} from "@matgpr/gp-core";
import {
  average,
  type Control,
  groupBy,
  MatgprError,
  pick,
  type Random,
  range,
} from "@matgpr/linalg";

/** A model as it enters every fit. */
export interface Entrant {
  /** With its features chosen once, so that materials are featurized once. */
  readonly model: Model;
  /** The table's rows of cheap values, which it knows from the start. */
  readonly cheapRows: readonly number[];
}

export interface ReplayPool {
  readonly table: Frame;
  /** The table's rows for each design. */
  readonly designs: readonly (readonly number[])[];
  /** The columns that stay hidden until a design is picked. */
  readonly outcomes: readonly string[];
  readonly entrants: ReadonlyMap<Model, Entrant>;
  /** What the first model made of the table. */
  readonly data?: DataReport;
  readonly warnings: readonly string[];
}

interface PoolRequest extends Control {
  readonly objectives: readonly string[];
  readonly models: readonly Model[];
  /** Scores and ids, which are no inputs unless a model names them. */
  readonly reserved: readonly string[];
}

export async function openPool(
  table: Frame,
  { objectives, models, reserved, signal }: PoolRequest,
): Promise<ReplayPool> {
  const targets = models.flatMap((model) => model.targets).map((column) => table.resolve(column));
  const outcomes = [...new Set([...objectives, ...targets])];
  const entrants = new Map<Model, Entrant>();
  const views: { dataset: Dataset; scoring: Scoring }[] = [];
  for (const model of new Set(models)) {
    const dataset = await model.dataset(table, { reserved: [...reserved, ...objectives], signal });
    checkNoObjectiveIsRead(dataset, objectives);
    const scoring = scoringOf(dataset);
    const { features, spec } = dataset;
    views.push({ dataset, scoring });
    entrants.set(model, {
      model: model.with({ features, useOtherColumns: false, fidelity: spec.fidelity }),
      cheapRows: [...scoring.cheapRows, ...scoring.unmeasuredRows],
    });
  }

  const values = objectives.map((column) => readNumbers(table, column));
  const settings = views.map(({ dataset, scoring }) => settingsOf(dataset, scoring));
  const rows = range(table.rowCount).filter(
    (row) =>
      values.every((own) => !Number.isNaN(own[row])) && settings.every((own) => own.has(row)),
  );
  const designs = groupBy(rows, (row) => settings.map((own) => own.get(row)).join() || row);
  if (designs.length < 2)
    throw new MatgprError(
      `A replay needs at least two different rows with a value in "${objectives.join('" and "')}", and there are ${designs.length}. Add measurements.`,
      { code: "too-few-rows" },
    );

  const warnings = new Set(views.flatMap(({ dataset }) => dataset.report.warnings));
  const usable = settings[0]?.size ?? table.rowCount;
  if (rows.length < usable)
    warnings.add(
      `Only rows that have every objective, and that every model can use, are replayed: ${rows.length} of ${usable}.`,
    );
  const data = views.length > 0 ? withReserved(views[0].dataset.report, reserved) : undefined;
  return { table, designs, outcomes, entrants, data, warnings: [...warnings] };
}

function withReserved(report: DataReport, reserved: readonly string[]): DataReport {
  const listed = [...report.inputs, ...report.leftOut.map(({ column }) => column)];
  const further = [...new Set(reserved)]
    .filter((column) => !listed.includes(column))
    .map((column) => ({ column, reason: "a score or id of the replay" }));
  return { ...report, leftOut: [...report.leftOut, ...further] };
}

function checkNoObjectiveIsRead({ encoders, table }: Dataset, objectives: readonly string[]): void {
  const column = columnsOf(encoders).find((own) => objectives.includes(table.resolve(own)));
  if (column === undefined) return;
  throw new MatgprError(
    `Column "${column}" is an objective, which is unknown before an experiment, so no model can read it. Remove it from the inputs.`,
    { code: "duplicate-column", column },
  );
}

/** By row of the table, a text that is the same for replicates, whatever their error bars. */
function settingsOf(dataset: Dataset, { identities, tableRows }: Scoring): Map<number, string> {
  const ofNoise = columnsOf(
    dataset.outputs.flatMap(({ noise }) => noise.flatMap((part) => part.auxiliary?.() ?? [])),
  );
  const columns = identities.filter(
    (_, place) =>
      place < dataset.features.length || !ofNoise.includes(dataset.encoders[place].reads()[0]),
  );
  const names = range(columns.length).map(String);
  const [keys] = rowKeys([Frame.of(names, columns)], names);
  return new Map(tableRows.map((row, place) => [row, keys[place]]));
}

/** A column's mean over the rows of each design that have a value. */
export function meansOf({ table, designs }: ReplayPool, column: string): Float64Array {
  const values = readNumbers(table, column);
  return Float64Array.from(designs, (rows) =>
    average(pick(values, rows).filter((value) => !Number.isNaN(value))),
  );
}

/** What experiments show: for each design, a row of a table. */
export interface Revealed {
  readonly table: Frame;
  readonly rows: readonly number[];
}

/** Each design's first row, holding the means of its outcomes. */
export function revealMeans(pool: ReplayPool): Revealed {
  const rows = pool.designs.map(([first]) => first);
  const columns = pool.outcomes.map((column) => {
    const values = readNumbers(pool.table, column).slice();
    meansOf(pool, column).forEach((mean, design) => (values[rows[design]] = mean));
    return [column, values];
  });
  return { table: pool.table.withColumns(Object.fromEntries(columns)), rows };
}

export const revealAtRandom = ({ table, designs }: ReplayPool, random: Random): Revealed => ({
  table,
  rows: designs.map((rows) => rows[Math.floor(random.uniform() * rows.length)]),
});
