import {
  AS_IN_TRAINING,
  isSameSetting,
  quote,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { average, type Control, quantile, toDigits } from "@matgpr/linalg";
import { elementsIn } from "./elements.ts";
import { type Player, playersOf } from "./players.ts";
import {
  checkExplanation,
  type ExplainOptions,
  evenlySpaced,
  type RowReport,
  type Samples,
  tableSamples,
  trainingSamples,
} from "./samples.ts";
import { mostSimilar, type Neighbor } from "./similarity.ts";

export interface Extrapolation extends RowReport {
  /** `sample_position`, `is_extrapolation`, `relative_distance` (far above 1), `reason` */
  readonly samples: Table;
}

/** Says why a row is unlike the training rows in one respect, if it is. */
type Check = (samples: Samples, row: number) => string | undefined;

/** Whether each row of a table lies outside what the model has seen, and why. */
export async function findExtrapolation(
  fitted: FittedModel,
  table: TableLike,
  options: ExplainOptions = {},
): Promise<Extrapolation> {
  checkExplanation(fitted, options);
  const samples = await tableSamples(fitted, table, options);
  const training = trainingSamples(fitted, options);
  const checks = playersOf(fitted, { ...options, groups: "block" }).map((player, place, all) => {
    if (all.findIndex(({ encoder }) => encoder === player.encoder) < place) return () => undefined;
    return player.type === "number"
      ? rangeCheck(player, training)
      : noveltyCheck(fitted, player, training);
  });
  const limit = await farLimit(fitted, training, { signal: options.signal });
  const nearest = await mostSimilar(fitted, samples.points, training.points, 1, options);
  const rows = samples.positions.map((position, row) => {
    const distance = distanceOf(nearest[row][0]) / limit;
    const reasons = new Set(checks.flatMap((check) => check(samples, row) ?? []));
    if (distance > 1) reasons.add("far from every training row");
    return {
      sample_position: position,
      is_extrapolation: reasons.size > 0,
      relative_distance: distance,
      reason: [...reasons].join("; ") || null,
    };
  });
  return { samples: toTable(rows), ...samples.report };
}

/**
 * A new row passes the largest of n like it once in n + 1 times, so with many inputs the bare range would
 * often be left. Each end gets a margin of twice the mean step by which the outermost values pass the next one
 * in, up to a quarter of the range. Where a setting was repeated at the end of its range, that is no margin.
 */
function rangeCheck({ name, columns: [column] }: Player, training: Samples): Check {
  const sorted = training.points.column(column).sort();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const outer = Math.min(5, Math.floor(Math.sqrt(sorted.length - 1)));
  const [below, above] = [sorted, sorted.toReversed()].map((values) =>
    Math.min(
      (most - least) / 4,
      2 * Math.abs(average(values.subarray(0, outer)) - values[outer]) || 0,
    ),
  );
  const show = (value: number): number => toDigits(value, 6);
  return ({ points }, row) => {
    const value = points.get(row, column);
    const isInside = value >= least - below && value <= most + above;
    if (isInside || isSameSetting(value, least) || isSameSetting(value, most)) return undefined;
    return `${name} is ${show(value)}, outside the training range of ${show(least)} to ${show(most)}`;
  };
}

function noveltyCheck({ fit }: FittedModel, { encoder: index }: Player, training: Samples): Check {
  const encoder = fit.preprocessor.encoders[index];
  const column = encoder.reads().join("+");
  const known = new Set(training.identities.map((row) => row[index]));
  const elements = new Set([...known].flatMap((identity) => elementsIn(encoder, identity)));
  return ({ identities }, row) => {
    const identity = identities[row][index];
    if (identity === null || identity === AS_IN_TRAINING || known.has(identity)) return undefined;
    if (encoder.kind === "categorical")
      return `${column} is ${quote(identity)}, which no training row has`;
    const unseen = elementsIn(encoder, identity).filter((symbol) => !elements.has(symbol));
    return unseen.length > 0
      ? `${column} contains ${unseen.join(", ")}, which no training row does`
      : undefined;
  };
}

/** For a squared-exponential kernel this is the distance in length scales, over √2. */
const distanceOf = ({ similarity }: Neighbor): number =>
  Math.sqrt(Math.max(0, -Math.log(Math.max(similarity, Number.MIN_VALUE))));

/** Far is a fifth more than the distance within which 97.5% of training rows have another. Repeats count once. */
async function farLimit(
  fitted: FittedModel,
  { points }: Samples,
  control: Control,
): Promise<number> {
  const columns = fitted.fit.preprocessor.inputs.length;
  const places = new Map<string, number>();
  for (let row = 0; row < points.rows; row++)
    places.set(points.row(row).subarray(0, columns).join(), row);
  if (places.size < 2) return Infinity;
  const rows = [...places.values()];
  const probes = evenlySpaced(rows, 1000);
  const nearest = await mostSimilar(
    fitted,
    points.selectRows(probes),
    points.selectRows(rows),
    2,
    control,
  );
  const distances = nearest.map((pair, probe) =>
    distanceOf(pair.find(({ place }) => rows[place] !== probes[probe]) as Neighbor),
  );
  // Below this, similarities differ from 1 by rounding alone.
  return Math.max(1.2 * quantile(distances, 0.975), 1e-6);
}
