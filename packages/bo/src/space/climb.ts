// Local search without gradients, from several starts at once so that each call scores many rows. A round
// probes both ways along each axis, fits a parabola to each, and then tries the sum of the moves to their tops.
// Every trial is settled into the space, which turns a move against a constraint into one along it.
import { addScaled, type Random } from "@matgpr/linalg";
import { clamp } from "./axis.ts";
import { settle } from "./feasible.ts";
import type { Region } from "./region.ts";
import type { Point } from "./rules.ts";

export interface Scored {
  readonly point: Point;
  readonly score: number;
}

export interface Climber {
  /** Where it has been, latest first. */
  readonly trail: Scored[];
  /** For each axis, how far it probes, as a share of the range. */
  readonly reach: Float64Array;
  /** How many rounds in a row have found nothing better. */
  stalls: number;
}

export type Score = (points: readonly Point[]) => Promise<Float64Array>;

const FIRST_REACH = 0.1;
const LEAST_REACH = 1e-3;
const MOST_ROUNDS = 40;
/** After this many rounds the worse half of the climbers stop, and again, down to the last two. */
const HEAT = 3;
const STRIDES = [0.4, 1, 2];

/** The climbers from some starts, highest first. */
export async function climb(
  region: Region,
  starts: readonly Scored[],
  score: Score,
  random: Random,
): Promise<Climber[]> {
  const all = starts.map((start) => ({
    trail: [start],
    reach: new Float64Array(region.axes.length).fill(FIRST_REACH),
    stalls: 0,
  }));
  // Which axis gives way to a constraint is left to chance, so one round without a gain proves little.
  const patience = region.sums.length > 0 ? 6 : 3;
  const highest = (a: Climber, b: Climber): number => b.trail[0].score - a.trail[0].score || 0;
  let racing: Climber[] = all;
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const active = racing.filter(({ stalls }) => stalls < patience);
    if (active.length === 0) break;
    const probes = await scoreEach(
      active.map((climber) => probesOf(region, climber, random)),
      score,
    );
    const strides = await scoreEach(
      active.map((climber, place) => stridesOf(region, climber, probes[place], random)),
      score,
    );
    active.forEach((climber, place) => {
      const best = [...probes[place], ...strides[place]].reduce<Scored>(
        (most, own) => (own && own.score > most.score ? own : most),
        climber.trail[0],
      );
      climber.stalls = best === climber.trail[0] ? climber.stalls + 1 : 0;
      if (climber.stalls === 0) climber.trail.unshift(best);
    });
    if (round % HEAT === 0)
      racing = racing.toSorted(highest).slice(0, Math.max(2, racing.length / 2));
  }
  return all.sort(highest);
}

async function scoreEach(
  groups: readonly (Point | undefined)[][],
  score: Score,
): Promise<(Scored | undefined)[][]> {
  const points = groups.flat().filter((point) => point !== undefined);
  const scores = points.length > 0 ? await score(points) : [];
  let row = 0;
  return groups.map((group) => group.map((point) => point && { point, score: scores[row++] }));
}

/** Where a move from `here` ends, unless that is here. Axes at a bound, and `moved`, are the last to give way. */
function land(
  region: Region,
  here: Point,
  target: Point,
  random: Random,
  moved = -1,
): Point | undefined {
  const { axes, sums, free } = region;
  const reluctance = (axis: number): number =>
    axis === moved ? 2 : Number(here[axis] === axes[axis].lower || here[axis] === axes[axis].upper);
  const order =
    sums.length > 0 ? random.shuffle(free).sort((a, b) => reluctance(a) - reluctance(b)) : free;
  const point = settle(region, target, order);
  return point?.some((value, axis) => value !== here[axis]) ? point : undefined;
}

/** Down and up for each free axis, in that order. */
function probesOf(
  region: Region,
  { trail, reach }: Climber,
  random: Random,
): (Point | undefined)[] {
  const here = trail[0].point;
  const anyOf = (items: readonly number[]): number =>
    items[Math.floor(random.uniform() * items.length)];
  function probe(axis: number, direction: number): Point {
    const { labels, nearest, next, toUnit, fromUnit, lower } = region.axes[axis];
    const target = here.slice();
    const blend = region.blends.find(({ members }) => members.includes(axis));
    if (labels) {
      const shift = 1 + Math.floor(random.uniform() * (labels.length - 1));
      target[axis] = (here[axis] + shift) % labels.length;
    } else if (blend && here[axis] === 0 && direction < 0) {
      // An absent ingredient cannot fall, so it takes the place of another instead.
      const other = anyOf(blend.members.filter((member) => here[member] > 0));
      [target[axis], target[other]] = [here[other], 0];
    } else {
      const value = nearest(fromUnit(toUnit(here[axis]) + direction * reach[axis]));
      target[axis] = value === here[axis] ? next(value, direction) : value;
      const smallest = blend?.smallest[blend.members.indexOf(axis)] ?? lower;
      if (blend && target[axis] < smallest)
        target[axis] = direction > 0 || here[axis] > smallest ? smallest : 0;
    }
    return target;
  }
  return region.free.flatMap((axis) =>
    [-1, 1].map((direction) => land(region, here, probe(axis, direction), random, axis)),
  );
}

/** Multiples of the move that the probes point to, and that move with the last two added. Sets the next reaches. */
function stridesOf(
  region: Region,
  { trail, reach }: Climber,
  probes: readonly (Scored | undefined)[],
  random: Random,
): (Point | undefined)[] {
  const [{ point: here, score }] = trail;
  const move = new Float64Array(here.length);
  const isOrdered = (axis: number): boolean => !region.axes[axis].labels;
  region.free.forEach((axis, place) => {
    const pair = [probes[2 * place], probes[2 * place + 1]];
    const [down, up] = pair.map((probe) => (probe ? probe.score - score : -Infinity));
    const [better, gain] = down > up ? [pair[0], down] : [pair[1], up];
    const isParabola = Number.isFinite(down + up) && down + up < 0;
    const share = isParabola
      ? Math.min(2, Math.abs(up - down) / (-2 * (up + down)))
      : Number(gain > 0);
    reach[axis] = clamp(
      reach[axis] * (gain > 0 ? 1.5 : region.sums.length > 0 ? 0.6 : 0.35),
      LEAST_REACH,
      0.5,
    );
    if (better && isOrdered(axis)) addScaled(addScaled(move, share, better.point), -share, here);
  });
  const drift = trail[Math.min(2, trail.length - 1)].point.map((old, axis) =>
    isOrdered(axis) ? here[axis] - old : 0,
  );
  const targets = STRIDES.map((stride) => addScaled(here.slice(), stride, move));
  if (trail.length > 1) targets.push(addScaled(targets[1].slice(), 1, drift));
  return targets.map((target) => land(region, here, target, random));
}
