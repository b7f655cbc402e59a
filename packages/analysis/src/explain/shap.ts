import { type Table, type TableLike, toTable } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { average, checkpoint, Matrix, seededRandom } from "@matgpr/linalg";
import * as z from "zod/mini";
import { inBatches, matches } from "./matches.ts";
import { type GroupOptions, groupsOption, playersOf, valueOf } from "./players.ts";
import { bends, predictedMeans } from "./predicted.ts";
import {
  anyOption,
  type BackgroundOptions,
  backgroundOptions,
  checkExplanation,
  chooseBackground,
  chooseSamples,
  countOption,
  type ExplainOptions,
  type RowReport,
  seedOption,
} from "./samples.ts";

export interface ShapOptions extends ExplainOptions, BackgroundOptions, GroupOptions {
  /** The rows to explain. By default, training rows. */
  readonly table?: TableLike;
  /** Explain this many of them at most. By default all of a table, or 100 training rows. */
  readonly maxRows?: number;
  /** Try every coalition where two rows differ in this many features at most, up to 16. By default 10; or 5
   * where each prediction is costly, as under a transform with over 300 training points. */
  readonly exactUpTo?: number;
  /** Otherwise, the least number of orders for each row. Every background row gets two or more. 80 by default. */
  readonly permutations?: number;
  readonly seed?: number;
}

export interface ShapValues extends RowReport {
  /** `feature`, `mean_abs_shap`; largest first. */
  readonly importance: Table;
  /** `sample_position`, `feature`, `shap_value`, `feature_value` */
  readonly values: Table;
  /** `sample_position`, `base_value`, `prediction`. A row's SHAP values add up to the difference. */
  readonly samples: Table;
  /** As `missing` is for the rows explained. */
  readonly backgroundMissing: RowReport["missing"];
  /** Whether every coalition was tried. */
  readonly exact: boolean;
}

const OPTIONS = {
  ...backgroundOptions,
  groups: groupsOption,
  table: anyOption,
  maxRows: countOption,
  exactUpTo: z.optional(z.int().check(z.nonnegative(), z.lte(16))),
  permutations: countOption,
  seed: seedOption,
};

/**
 * How far each feature moves each row's predicted mean from that of the background, in the target's units:
 * the mean, over background rows, of the Shapley values between the two rows.
 * @see Lundberg & Lee (2017), A unified approach to interpreting model predictions
 */
export async function shapValues(
  fitted: FittedModel,
  options: ShapOptions = {},
): Promise<ShapValues> {
  checkExplanation(fitted, options, OPTIONS);
  const { table, maxRows = table ? Infinity : 100, permutations = 80 } = options;
  const isCostly = bends(fitted.output(options).link) && fitted.fit.values.length > 300;
  const { exactUpTo = isCostly ? 5 : 10 } = options;
  const players = playersOf(fitted, options);
  const samples = await chooseSamples(fitted, table, maxRows, options);
  const background = await chooseBackground(fitted, options);
  const { points, positions } = samples;
  const predictions = await predictedMeans(fitted, options, points);
  const shap = new Matrix(points.rows, players.length);
  const bases = new Float64Array(points.rows);
  const random = seededRandom(options.seed);
  const all = matches(players, points, background.points, { exactUpTo, permutations, random });
  let exact = true;
  for (const { batch, mixed } of inBatches(all, points.columns)) {
    await checkpoint(options, { stage: "predict", fraction: batch[0].row / points.rows });
    const worths = await predictedMeans(fitted, options, mixed);
    let at = 0;
    for (const { game, row, places, weight } of batch) {
      bases[row] += weight * worths[at];
      const shares = game.shares(worths.subarray(at, (at += game.size)), predictions[row]);
      const sums = shap.row(row);
      places.forEach((place, index) => (sums[place] += weight * shares[index]));
      exact &&= game.isExact;
    }
  }

  const importance = players.map(({ name }, place) => ({
    feature: name,
    mean_abs_shap: average(shap.column(place).map(Math.abs)),
  }));
  return {
    importance: toTable(importance.sort((a, b) => b.mean_abs_shap - a.mean_abs_shap)),
    values: toTable({
      sample_position: positions.flatMap((position) => players.map(() => position)),
      feature: positions.flatMap(() => players.map(({ name }) => name)),
      shap_value: shap.data,
      feature_value: positions.flatMap((_, row) =>
        players.map((player) => valueOf(fitted, player, samples, row)),
      ),
    }),
    samples: toTable({ sample_position: positions, base_value: bases, prediction: predictions }),
    exact,
    ...samples.report,
    backgroundMissing: background.report.missing,
  };
}
