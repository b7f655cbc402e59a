// Axes with fewer values, so that no effort goes into what a hold or a constraint rules out.
import { Frame, isSameSetting, quote, toLabel, toText } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { type CandidateConstraint, meets, nameOf } from "../policies/constraints.ts";
import type { Level } from "../pools/cartesian.ts";
import { refusal } from "../problem/goals.ts";
import { type Axis, clamp, levelAxis } from "./axis.ts";

/** A cell as a value of an axis, which for a number may be out of bounds; NaN if it is none. */
export function valueOn({ labels }: Axis, cell: unknown): number {
  const text = toLabel(cell);
  if (text === null) return Number.NaN;
  if (!labels) return Number(text);
  const place = labels.findIndex((label) => toLabel(label) === text);
  return place < 0 ? Number.NaN : place;
}

/** An axis narrowed to one value, which must be in its range but need not be on its steps. */
export function held(axis: Axis, level: Level): Axis {
  const value = valueOn(axis, level);
  if (isSameSetting(clamp(value, axis.lower, axis.upper), value))
    return levelAxis(axis.name, [axis.labels?.[value] ?? value]);
  throw refusal(
    `"${axis.name}" cannot be held at ${quote(toText(level))}: in the space it is ${axis.description}. Change one or the other.`,
  );
}

/** The values of an axis that meet a constraint on its column. */
export function narrowed(axis: Axis, constraint: CandidateConstraint): Axis {
  const { name, labels, nearest, next, toUnit, fromUnit } = axis;
  const { lower = -Infinity, upper = Infinity, allowed } = constraint;
  const isOwn = (value: number): boolean =>
    isSameSetting(axis.isDiscrete ? nearest(value) : clamp(value, axis.lower, axis.upper), value);
  const inward = (bound: number, direction: number): number => {
    const value = isOwn(bound) ? bound : nearest(bound);
    return (bound - value) * direction > 0 ? next(value, direction) : value;
  };
  const [from, to] = [
    inward(Math.max(lower, axis.lower), 1),
    inward(Math.min(upper, axis.upper), -1),
  ];
  const listed =
    labels ??
    allowed?.map((level) => valueOn(axis, level)).filter(isOwn) ??
    (from < to ? undefined : [from].filter(isOwn));
  if (!listed) {
    const [start, end] = [toUnit(from), toUnit(to)];
    return {
      ...axis,
      lower: from,
      upper: to,
      description: `${axis.description} and kept from ${from} to ${to}`,
      nearest: (value, finer) =>
        value <= from ? from : value >= to ? to : clamp(nearest(value, finer), from, to),
      toUnit: (value) => (toUnit(value) - start) / (end - start),
      fromUnit: (unit) => fromUnit(start + unit * (end - start)),
    };
  }
  const passes = meets(Frame.of([name], [listed]), { ...constraint, column: name });
  const levels = [...new Set(listed.filter((_, place) => passes[place]))];
  if (levels.length > 0) return levelAxis(name, levels);
  throw new MatgprError(
    `No experiment meets the constraint "${nameOf(constraint)}", since ${name} is ${axis.description}. Loosen one or the other.`,
    { code: "empty-space", column: name },
  );
}
