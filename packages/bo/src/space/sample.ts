// Random points of a space, spread about evenly on the scales that its axes are searched on.
import { type Table, toTable } from "@matgpr/data";
import {
  checkCount,
  dot,
  MatgprError,
  type Random,
  range,
  seededRandom,
  total,
} from "@matgpr/linalg";
import { clamp } from "./axis.ts";
import { settle } from "./feasible.ts";
import { type Region, regionOf, tableOf } from "./region.ts";
import type { Blend, Point } from "./rules.ts";
import type { Space } from "./spec.ts";

/** Draws for one point before it is moved into the space instead. */
const TRIES = 12;
/** The share of mixtures that have as many ingredients as they may. */
const FULL = 0.8;
const MOST_VALUES = 10_000_000;

/** Distinct experiments drawn at random from a space: `count` of them, unless it is too small. */
export function sampleSpace(space: Space, count = 100, seed = 0): Table {
  checkCount("The size of a sample", count, 1);
  const region = regionOf(space);
  if (count * region.axes.length > MOST_VALUES)
    throw new MatgprError(
      `A sample of ${count} rows and ${region.axes.length} inputs is too large: the limit is ${MOST_VALUES.toLocaleString("en")} values. Draw fewer, or search the space itself.`,
      { code: "too-large" },
    );
  return toTable(tableOf(region, samplePoints(region, count, seededRandom(seed))));
}

/** Up to `count` distinct points. */
export function samplePoints(region: Region, count: number, random: Random): Point[] {
  const points = [region.example];
  const keys = new Set<string>();
  for (let attempt = 0; attempt < 2 * count && keys.size < count; attempt++) {
    let target = draw(region, random);
    for (let tries = 1; tries < TRIES && !isInside(region, target); tries++)
      target = draw(region, random);
    const order = random.shuffle(region.free);
    let point = settle(region, target, order);
    if (point && !isInside(region, target)) {
      // It has landed on a face. The way from there to an earlier point leads inside.
      const [other, share] = [
        points[Math.floor(random.uniform() * points.length)],
        random.uniform() ** 2,
      ];
      const between = point.map((value, axis) =>
        region.sums.some(({ coefficients }) => coefficients[axis] !== 0)
          ? value + share * (other[axis] - value)
          : value,
      );
      point = settle(region, between, order) ?? point;
    }
    if (point && keys.size < keys.add(keyOf(point)).size) points.push(point);
  }
  return points.length > 1 ? points.slice(1) : points;
}

export const keyOf = (point: Point): string => point.join();

/** As far as the inequalities go. */
const isInside = ({ axes, sums, blends }: Region, point: Point): boolean =>
  blends.every(({ members }) => members.every((axis) => point[axis] <= axes[axis].upper)) &&
  sums.every(({ coefficients, lower, upper }) => {
    const sum = dot(coefficients, point);
    return lower === upper || (sum >= lower && sum <= upper);
  });

function draw(region: Region, random: Random): Point {
  const point = new Float64Array(region.axes.length);
  region.axes.forEach(({ fromUnit }, axis) => (point[axis] = fromUnit(random.uniform())));
  for (const blend of region.blends) mix(region, blend, point, random);
  return point;
}

/** Shares out what the lower bounds leave, by a Dirichlet draw weighted by the room that each ingredient has. */
function mix({ axes }: Region, blend: Blend, point: Point, random: Random): void {
  const { members, smallest, fewest } = blend;
  const most = Math.min(
    blend.most,
    members.length,
    Math.floor(blend.total / Math.min(...smallest)),
  );
  const size =
    random.uniform() < FULL ? most : Math.max(fewest, Math.ceil(random.uniform() * most));
  const need = (place: number): number =>
    Math.sign(axes[members[place]].lower) + Math.sign(axes[members[place]].upper);
  const chosen = random
    .shuffle(range(members.length))
    .sort((a, b) => need(b) - need(a))
    .filter((place, rank) => need(place) === 2 || (need(place) === 1 && rank < size));
  const floors = chosen.map((place) => Math.max(axes[members[place]].lower, smallest[place]));
  const left = Math.max(0, blend.total - total(floors));
  const rooms = chosen.map((place, rank) =>
    clamp(axes[members[place]].upper - floors[rank], 0, left),
  );
  const weights = rooms.map((room) => -room * Math.log(1 - random.uniform()));
  const sum = total(weights) || 1;
  for (const axis of members) point[axis] = 0;
  chosen.forEach(
    (place, rank) => (point[members[place]] = floors[rank] + (left * weights[rank]) / sum),
  );
}
