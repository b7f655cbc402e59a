// Points that meet all of a space's rules, by branch and bound: where the linear constraints give a point
// that is off its steps or has too many ingredients, one axis's range is split, and each part is tried.
import { range } from "@matgpr/linalg";
import type { Blend, Point, Rules } from "./rules.ts";
import { Tableau } from "./tableau.ts";

type Interval = readonly [lower: number, upper: number];

/** The parts to try, in order. None means that there is no point here. */
interface Split {
  readonly axis: number;
  readonly parts: readonly Interval[];
}

/** How many parts are tried for one of many points. */
const QUICK = 300;
/** Digits that a rounded value may gain for the sake of a constraint. */
const MOST_FINER = 10;

/** A point of the space near `target`, if one is found. Axes that come earlier in `order` give way first. */
export function settle(
  rules: Rules,
  target: Point,
  order: readonly number[],
  budget = QUICK,
): Point | undefined {
  const start = target.map((value, axis) => rules.axes[axis].nearest(value));
  if (rules.sums.length === 0) return start;
  const tableau = new Tableau(rules, start, order);
  let point: Point | undefined;
  branch(
    tableau,
    budget,
    () => breach(rules, tableau),
    () => {
      point = rounded(rules, tableau);
      return true;
    },
  );
  return point;
}

/** Every point of a space whose axes are all discrete, unless it has more than `most`. */
export function everyPoint(rules: Rules, most: number): Point[] | undefined {
  const { axes } = rules;
  const order = range(axes.length);
  const tableau = new Tableau(
    rules,
    Float64Array.from(axes, ({ lower }) => lower),
    order,
  );
  const points: Point[] = [];
  function split(): Split | undefined {
    const open = order.find((axis) => tableau.lower[axis] < tableau.upper[axis]);
    return (
      breach(rules, tableau) ?? (open === undefined ? undefined : onStep(rules, tableau, open))
    );
  }
  const take = (): boolean =>
    points.push(Float64Array.from(axes, (_, axis) => tableau.lower[axis])) > most;
  return branch(tableau, 50 * most, split, take) ? undefined : points;
}

/** Depth first, until `isEnough` says so at a point or the budget is spent. Returns whether it stopped early. */
function branch(
  tableau: Tableau,
  budget: number,
  split: () => Split | undefined,
  isEnough: () => boolean,
): boolean {
  const { values, lower, upper } = tableau;
  const stack: (Split & { values: number[]; bounds: Interval; tried: number })[] = [];
  for (let visits = 0; visits < budget; visits++) {
    if (tableau.solve()) {
      const own = split();
      if (!own && isEnough()) return true;
      if (own)
        stack.push({
          ...own,
          values: [...values],
          bounds: [lower[own.axis], upper[own.axis]],
          tried: 0,
        });
    }
    for (let isSet = false; !isSet; ) {
      const top = stack.at(-1);
      if (!top) return false;
      const { axis, parts, bounds } = top;
      const [from, to] = parts[top.tried++] ?? bounds;
      [lower[axis], upper[axis]] = [Math.max(from, bounds[0]), Math.min(to, bounds[1])];
      if (top.tried > parts.length) stack.pop();
      else isSet = lower[axis] <= upper[axis];
      if (isSet) top.values.forEach((value, variable) => (values[variable] = value));
    }
  }
  return true;
}

/** A split that does away with a fault of the present point, if it has one. */
function breach(rules: Rules, tableau: Tableau): Split | undefined {
  for (const blend of rules.blends) {
    const split = byPresence(blend, tableau);
    if (split) return split;
  }
  const axis = rules.axes.findIndex(
    ({ isDiscrete }, own) => isDiscrete && isOffStep(rules, tableau, own),
  );
  return axis < 0 ? undefined : onStep(rules, tableau, axis);
}

const isOffStep = ({ axes }: Rules, { values, tolerances }: Tableau, axis: number): boolean =>
  Math.abs(axes[axis].nearest(values[axis]) - values[axis]) > tolerances[axis];

function onStep({ axes }: Rules, { values }: Tableau, axis: number): Split {
  const { nearest, next } = axes[axis];
  const value = nearest(values[axis]);
  const sides: Interval[] = [
    [-Infinity, next(value, -1)],
    [next(value, 1), Infinity],
  ];
  return { axis, parts: [[value, value], ...(values[axis] > value ? sides.reverse() : sides)] };
}

function byPresence(
  { members, smallest, fewest, most }: Blend,
  { values, lower, upper, tolerances }: Tableau,
): Split | undefined {
  const split = (axis: number | undefined, keep: boolean): Split => {
    if (axis === undefined) return { axis: members[0], parts: [] };
    const parts: Interval[] = [
      [0, 0],
      [smallest[members.indexOf(axis)], Infinity],
    ];
    return { axis, parts: keep ? parts.reverse() : parts };
  };
  const present = members.filter((axis) => values[axis] > tolerances[axis] || lower[axis] > 0);
  if (present.length > most) {
    const optional = present
      .filter((axis) => lower[axis] === 0)
      .sort((a, b) => values[a] - values[b]);
    return split(present.length - optional.length > most ? undefined : optional[0], false);
  }
  if (present.length < fewest) {
    const absent = members.filter((axis) => upper[axis] > 0 && !present.includes(axis));
    return split(present.length + absent.length < fewest ? undefined : absent[0], true);
  }
  const shareOf = (axis: number): number =>
    (values[axis] + tolerances[axis]) / smallest[members.indexOf(axis)];
  const scant = present.find((axis) => shareOf(axis) < 1);
  return scant === undefined ? undefined : split(scant, shareOf(scant) > 0.5);
}

/** Rounds the continuous axes one at a time, each to the fewest digits that leave the constraints a solution. */
function rounded(rules: Rules, tableau: Tableau): Point {
  const { axes, blends } = rules;
  const { values, lower, upper, tolerances } = tableau;
  const fix = (axis: number, value: number): void => void (lower[axis] = upper[axis] = value);
  for (const { members, smallest } of blends)
    members.forEach((axis, place) => {
      if (values[axis] <= tolerances[axis] && lower[axis] === 0) fix(axis, 0);
      else lower[axis] = Math.max(lower[axis], smallest[place]);
    });
  axes.forEach(({ isDiscrete, nearest }, axis) => isDiscrete && fix(axis, nearest(values[axis])));

  const isOpen = (_: unknown, axis: number): boolean =>
    lower[axis] < upper[axis] && isOffStep(rules, tableau, axis);
  for (let axis = axes.findIndex(isOpen); axis >= 0; axis = axes.findIndex(isOpen)) {
    const { nearest, next } = axes[axis];
    const [before, value, from, to] = [[...values], values[axis], lower[axis], upper[axis]];
    const fits = (own: number): boolean => {
      if (own < from || own > to) return false;
      fix(axis, own);
      if (tableau.solve()) return true;
      before.forEach((old, variable) => (values[variable] = old));
      return false;
    };
    const isRounded = range(MOST_FINER + 1).some((finer) => {
      const near = nearest(value, finer);
      return fits(near) || fits(next(near, Math.sign(value - near), finer));
    });
    if (!isRounded) fix(axis, value);
  }
  return Float64Array.from(axes, ({ nearest }, axis) =>
    lower[axis] === upper[axis] ? lower[axis] : nearest(values[axis]),
  );
}
