// Where a posterior's mean, in the target's units, goes against a trend.
import { type InputColumn, roleColumn, setRole } from "@matgpr/kernels";
import { Matrix, range, type Steps } from "@matgpr/linalg";
import type { LatentPosterior } from "../engine/latent.ts";
import { spansOf } from "../engine/limits.ts";
import type { Link } from "../engine/link.ts";
import type { Trend } from "../parts/part.ts";
import type { Interval, Line, Lines } from "./lines.ts";

/** A trend as it applies to one output of one fit. */
export interface Demand extends Omit<Trend, "column" | keyof Interval>, Interval {
  readonly column: InputColumn;
  readonly output: number;
  readonly target: string;
  readonly link?: Link;
  /** The range of the measured values. */
  readonly size: number;
  /** The same on the latent scale. */
  readonly latentSize: number;
  /** Gives points the values that change along with the column, such as a cheap value. */
  follow(points: Matrix): Matrix;
}

/** A stretch of a line, from a peak to the lowest point after it. */
export interface Fall {
  readonly demand: Demand;
  /** The average slope over it. */
  readonly point: Float64Array;
  readonly ends: readonly [top: Float64Array, bottom: Float64Array];
  readonly depth: number;
}

interface Survey {
  readonly line: Line;
  readonly falls: readonly Fall[];
  /** The deepest fall. On a line without any, it is negative, and nears 0 as the line nears having one. */
  readonly danger: number;
}

const COARSE = { lines: 160, stops: 18 };
const THOROUGH = { lines: 400, stops: 90 };
const FINE = { lines: 24, stops: 90, mostStops: 1500 };
/** Lines are evaluated together, up to this many features in all, and this much arithmetic between two pauses. */
const BATCH = { cells: 2 ** 21, cost: 4e9 };

/** What `predict` gives as the mean. Under a transform it depends on the variance too. */
export function predictedMeans(latent: LatentPosterior, points: Matrix, link?: Link): Float64Array {
  if (!link) return latent.means(points);
  if (link.kind === "standardize") return latent.means(points).map(link.inverse);
  const { mean, latentVariance, noiseVariance } = latent.moments(points);
  return mean.map((own, i) => link.moments(own, latentVariance[i] + noiseVariance[i]).mean);
}

/**
 * Glances at many lines, some new and some near the `suspects`, then looks closely at the worst: the next suspects.
 * A thorough search looks closely at all, for falls that are too short to show in a glance.
 */
export function* searchFalls(
  latent: LatentPosterior,
  demand: Demand,
  lines: Lines,
  suspects: readonly Line[],
  isThorough: boolean,
): Steps<{ falls: Fall[]; suspects: Line[] }> {
  function* survey(some: readonly Line[], stops: number): Steps<Survey[]> {
    const { size, observations } = latent;
    const { columns } = observations.points;
    const cost = size * (4 * columns + 100 + (demand.link ? size : 0));
    const height = Math.ceil(Math.min(BATCH.cells / columns, BATCH.cost / cost) / stops);
    const surveys: Survey[] = [];
    for (const span of spansOf(some.length, height)) {
      surveys.push(...surveyLines(latent, demand, lines, some.slice(...span), stops));
      yield;
    }
    return surveys.sort((a, b) => b.danger - a.danger);
  }
  const first = isThorough ? THOROUGH : COARSE;
  const tried = range(first.lines).map((k) =>
    k % (isThorough ? 4 : 2) === 0 && suspects.length > 0
      ? lines.vary(suspects[Math.floor(k / 4) % suspects.length])
      : lines.draw(),
  );
  const glances = yield* survey(
    lines.distinct([...suspects, ...tried], demand.column),
    first.stops,
  );
  const worst = glances.slice(0, FINE.lines).map(({ line }) => line);
  const stops = Math.min(FINE.mostStops, (FINE.stops * FINE.lines) / worst.length);
  const looks = yield* survey(worst, stops);
  return {
    falls: [...looks, ...glances.slice(FINE.lines)].flatMap(({ falls }) => falls),
    suspects: looks.map(({ line }) => line),
  };
}

function surveyLines(
  latent: LatentPosterior,
  demand: Demand,
  lines: Lines,
  some: readonly Line[],
  stops: number,
): Survey[] {
  const paths = some.map((line) =>
    setRole(lines.pointsOn(line, demand.column, demand, stops), "output", demand.output),
  );
  const all = new Matrix(
    paths.reduce((sum, { rows }) => sum + rows, 0),
    paths[0].columns,
  );
  let end = 0;
  const spans = paths.map(({ rows, data }): [number, number] => {
    all.data.set(data, end * all.columns);
    end += rows;
    return [end - rows, end];
  });
  const means = predictedMeans(latent, demand.follow(all), demand.link);
  return spans.map((span, k) => ({
    line: some[k],
    ...fallsOn(all.rowRange(...span), means.subarray(...span), demand),
  }));
}

/** Points where the mean is not a number, outside an equation's domain, are passed over. */
function fallsOn(path: Matrix, means: Float64Array, demand: Demand): Omit<Survey, "line"> {
  const { column, direction, minimumSlope, step, from, to } = demand;
  const stops = path.column(column.index);
  const heights = stops.map((stop, i) => direction * means[i] - minimumSlope * (stop - from));
  const valid = range(stops.length).filter((i) => Number.isFinite(heights[i]));
  const troughs = new Map<number, number>();
  let [peak, passed, gentlest] = [-1, 0, Infinity];
  for (const i of valid) {
    for (; valid[passed] < i && stops[valid[passed]] + step <= stops[i]; passed++)
      if (peak < 0 || heights[valid[passed]] >= heights[peak]) peak = valid[passed];
    if (peak < 0) continue;
    gentlest = Math.min(gentlest, (heights[i] - heights[peak]) / (stops[i] - stops[peak]));
    if (heights[i] < heights[troughs.get(peak) ?? peak]) troughs.set(peak, i);
  }
  const falls = [...troughs].map(([top, bottom]) => {
    const point = path.row(top).slice();
    point[roleColumn(path, "along")] = column.index + 1;
    point[roleColumn(path, "step")] = stops[bottom] - stops[top];
    const ends = [path.row(top).slice(), path.row(bottom).slice()] as const;
    return { demand, point, ends, depth: heights[top] - heights[bottom] };
  });
  const margin = Math.min(Number.MAX_VALUE, gentlest * (to - from));
  return {
    falls,
    danger: Math.max(-margin * Number(falls.length === 0), ...falls.map(({ depth }) => depth)),
  };
}
