import { Frame, type Table, type TableLike, toTable } from "@matgpr/data";
import { type FittedModel, readMeasurements } from "@matgpr/gp-core";
import {
  average,
  checkpoint,
  dot,
  MatgprError,
  range,
  seededRandom,
  standardDeviation,
} from "@matgpr/linalg";
import {
  differs,
  type GroupOptions,
  groupsOption,
  move,
  type Player,
  playersOf,
} from "./players.ts";
import { predictedMeans } from "./predicted.ts";
import {
  anyOption,
  checkExplanation,
  countOption,
  type ExplainOptions,
  evenlySpaced,
  type RowReport,
  type Samples,
  seedOption,
  tableSamples,
  trainingSamples,
} from "./samples.ts";

export interface PermutationOptions extends ExplainOptions, GroupOptions {
  /** Measured rows to score on; those without a target are passed over. By default, the training rows. */
  readonly table?: TableLike;
  /** Score this many of them at most; 1,000 by default. */
  readonly maxRows?: number;
  /** Shuffles of each feature; 5 by default. */
  readonly repeats?: number;
  readonly seed?: number;
}

export interface PermutationImportance extends RowReport {
  /** `feature`, `importance`, `importance_std`; largest first. */
  readonly importance: Table;
  /** With nothing shuffled. */
  readonly RMSE: number;
  /** How many were scored. */
  readonly rows: number;
}

const OPTIONS = {
  groups: groupsOption,
  table: anyOption,
  maxRows: countOption,
  repeats: countOption,
  seed: seedOption,
};

/**
 * How much the RMSE rises when one feature's values are shuffled among the rows.
 * @see Breiman (2001), Random forests, section 10
 */
export async function permutationImportance(
  fitted: FittedModel,
  options: PermutationOptions = {},
): Promise<PermutationImportance> {
  checkExplanation(fitted, options, OPTIONS);
  const { table, maxRows = 1000, repeats = 5, seed } = options;
  const players = playersOf(fitted, options);
  const measured = table
    ? await measuredSamples(fitted, Frame.from(table), options)
    : trainingSamples(fitted, options);
  const scored = evenlySpaced(range(measured.points.rows), maxRows);
  const points = measured.points.selectRows(scored);
  const rmseOf = (means: Float64Array): number => {
    const errors = means.map((mean, row) => mean - measured.values[scored[row]]);
    return Math.sqrt(dot(errors, errors) / errors.length);
  };
  const predicted = await predictedMeans(fitted, options, points);
  const RMSE = rmseOf(predicted);
  // Every feature gets the same shuffles, which makes their differences more precise.
  const random = seededRandom(seed);
  const shuffles = range(repeats).map(() => random.shuffle(range(points.rows)));

  const rows = range(points.rows).map((row) => points.row(row));
  async function riseFrom(player: Player, donors: readonly number[]): Promise<number> {
    const changed = range(points.rows).filter((row) =>
      differs(player, rows[row], rows[donors[row]]),
    );
    if (changed.length === 0) return 0;
    const shuffled = points.selectRows(changed);
    changed.forEach((row, at) => move(player, rows[donors[row]], shuffled.row(at)));
    const means = predicted.slice();
    const moved = await predictedMeans(fitted, options, shuffled);
    changed.forEach((row, at) => (means[row] = moved[at]));
    return rmseOf(means) - RMSE;
  }

  const importance = [];
  for (const [place, player] of players.entries()) {
    await checkpoint(options, { stage: "predict", fraction: place / players.length });
    const rises = [];
    for (const donors of shuffles) rises.push(await riseFrom(player, donors));
    importance.push({
      feature: player.name,
      importance: average(rises),
      importance_std: standardDeviation(rises),
    });
  }
  importance.sort((a, b) => b.importance - a.importance);
  return { importance: toTable(importance), RMSE, rows: points.rows, ...measured.report };
}

async function measuredSamples(
  fitted: FittedModel,
  frame: Frame,
  options: ExplainOptions,
): Promise<Samples & { readonly values: ArrayLike<number> }> {
  const output = fitted.output(options);
  const { rows, values } = readMeasurements(fitted.fit.spec, frame)[
    fitted.fit.outputs.indexOf(output)
  ];
  if (rows.length < 2) {
    throw new MatgprError(
      `Permutation importance needs two or more rows with a value of "${output.target}", and got ${rows.length}. Add them, or give no table.`,
      { code: "too-few-rows", column: output.target },
    );
  }
  const samples = await tableSamples(fitted, frame.subset(rows), options);
  const byPosition = new Map(rows.map((row, place) => [frame.position(row), values[place]]));
  return {
    ...samples,
    values: samples.positions.map((position) => byPosition.get(position) as number),
  };
}
