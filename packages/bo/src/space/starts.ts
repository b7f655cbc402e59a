// Where local searches start.
import { Frame, type TableLike } from "@matgpr/data";
import { type Random, range } from "@matgpr/linalg";
import type { Search } from "../problem/search.ts";
import type { Scored } from "./climb.ts";
import { settle } from "./feasible.ts";
import { pointsIn, type Region } from "./region.ts";
import type { Point } from "./rules.ts";

const BEST_MEASURED = 5;
const NEARBY = 160;
/** Starts differ by at least this share of some axis's range. */
const APART = 0.15;

/** Points at several distances from the best measurements of each outcome, and from a trust region's centres. */
export function pointsNearBest(
  region: Region,
  search: Search,
  centers: TableLike = [],
  random: Random,
): Point[] {
  const anchors = [...bestMeasured(search), Frame.from(centers)].flatMap((rows) =>
    pointsIn(region, rows),
  );
  return range(anchors.length > 0 ? NEARBY : 0).flatMap((place) => {
    const anchor = anchors[place % anchors.length];
    const spread = 0.2 * 0.03 ** random.uniform();
    const target = anchor.map((value, axis) => {
      const { labels, lower, upper, nearest, toUnit, fromUnit } = region.axes[axis];
      if (Number.isNaN(value) || (labels && random.uniform() < spread))
        return fromUnit(random.uniform());
      // What is on a face, as an absent ingredient is, mostly stays there.
      if (labels || ((value === lower || value === upper) && random.uniform() < 0.7)) return value;
      return fromUnit(toUnit(nearest(value)) + spread * random.normal());
    });
    const point = settle(region, target, random.shuffle(region.free));
    return point ? [point] : [];
  });
}

/** A model keeps no table, but each row's identity holds its numbers, labels and formulas. */
function bestMeasured({ problem }: Search): Frame[] {
  return problem.objectives.map(({ fitted, target, utility }) => {
    const { measured, values, preprocessor } = fitted.fit;
    const places = fitted
      .measuredPlaces({ target })
      .sort((a, b) => utility.of(values[b]) - utility.of(values[a]))
      .slice(0, BEST_MEASURED);
    return Frame.of(
      preprocessor.encoders.map((encoder) => encoder.reads()[0]),
      preprocessor.encoders.map((_, encoder) => places.map((place) => measured[place][encoder])),
    );
  });
}

/** The best of some ranked points that lie apart. Those that are near measurements get half the places at most. */
export function distinctBest(
  { axes, free }: Region,
  ranked: readonly Scored[],
  nearby: ReadonlySet<Point>,
  count: number,
): Scored[] {
  const areApart = (a: Point, b: Point): boolean =>
    free.some((axis) => {
      const { labels, toUnit } = axes[axis];
      return Math.abs(toUnit(a[axis]) - toUnit(b[axis])) > (labels ? 0 : APART);
    });
  const starts: Scored[] = [];
  let local = 0;
  for (const own of ranked) {
    if (starts.length === count) break;
    if (nearby.has(own.point) && 2 * local >= count) continue;
    if (!starts.every(({ point }) => areApart(point, own.point))) continue;
    starts.push(own);
    local += Number(nearby.has(own.point));
  }
  return starts;
}
