// A space that is known to hold an experiment, and its points as rows of a table.
import { type Column, Frame, isFormula, parseFormula, toLabel } from "@matgpr/data";
import { listSome, MatgprError, range, total } from "@matgpr/linalg";
import type { CandidateConstraint } from "../policies/constraints.ts";
import { everyPoint, settle } from "./feasible.ts";
import { valueOn } from "./narrow.ts";
import { type Blend, type Point, type Rules, rulesOf, type Sum } from "./rules.ts";
import type { Space } from "./spec.ts";

export interface Region extends Rules {
  /** One of its points. */
  readonly example: Point;
  /** The places of the axes that have more than one value. */
  readonly free: readonly number[];
}

/** A space with no more experiments than this is searched as the list of them all. */
const MOST_LISTED = 5000;
/** How many branches are tried before a space counts as empty. */
const THOROUGH = 50_000;

export function regionOf(space: Space, constraints: readonly CandidateConstraint[] = []): Region {
  const rules = rulesOf(space, constraints);
  const example = anyPoint(rules);
  if (!example) throw contradiction(rules);
  const { axes } = rules;
  return {
    ...rules,
    example,
    free: range(axes.length).filter((axis) => axes[axis].lower < axes[axis].upper),
  };
}

/** All its points, if they are few. */
export const listOf = (region: Region): Point[] | undefined =>
  region.axes.every(({ isDiscrete }) => isDiscrete) ? everyPoint(region, MOST_LISTED) : undefined;

function anyPoint(rules: Rules): Point | undefined {
  const middle = Float64Array.from(rules.axes, ({ fromUnit }) => fromUnit(0.5));
  return settle(rules, middle, range(middle.length), THOROUGH);
}

/** Leaves out each rule that the contradiction does not need, and names the rest. */
function contradiction(rules: Rules): MatgprError {
  let { sums, blends } = rules;
  for (const rule of [...blends, ...sums.toReversed()] as (Sum | Blend)[]) {
    const fewer = {
      sums: sums.filter((own) => own !== rule),
      blends: blends.filter((own) => own !== rule),
    };
    if (!anyPoint({ ...rules, ...fewer })) ({ sums, blends } = fewer);
  }
  const names = [...sums, ...blends].map(({ name }) => `"${name}"`);
  const ranges = rules.stated
    .filter((axis) => sums.some(({ coefficients }) => coefficients[axis] !== 0))
    .map((axis) => `${rules.axes[axis].name} is ${rules.axes[axis].description}`);
  return new MatgprError(
    `No experiment was found that meets ${names.join(" together with ")}, where ${listSome(ranges, 8)}. Loosen one of these.`,
    { code: "empty-space" },
  );
}

export function tableOf({ axes, stated, blends }: Rules, points: readonly Point[]): Frame {
  const columns = new Map<string, Column>();
  for (const { formula, members } of blends) {
    if (formula === undefined) continue;
    const earlier = columns.get(formula);
    const written = (point: Point): string[] =>
      members.map((axis) =>
        // Not by String, since a formula cannot hold 1e-7.
        point[axis] > 0 ? axes[axis].name + point[axis].toFixed(13).replace(/\.?0+$/, "") : "",
      );
    columns.set(
      formula,
      points.map((point, row) => (earlier?.[row] ?? "") + written(point).join("")),
    );
  }
  for (const axis of stated) {
    const { name, labels } = axes[axis];
    columns.set(
      name,
      points.map((point) => (labels ? labels[point[axis]] : point[axis])),
    );
  }
  return Frame.of([...columns.keys()], [...columns.values()], {
    name: "the space",
    unit: "row",
    lines: range(points.length),
    notes: [],
  });
}

/** Rows as values of the axes, in the space or not. What a row does not say is NaN. */
export function pointsIn({ axes, blends }: Rules, frame: Frame): Point[] {
  const cellOf = (name: string | undefined, row: number): unknown =>
    name === undefined || frame.find(name) === undefined ? null : frame.column(name)[row];
  return range(frame.rowCount).map((row) => {
    const point = Float64Array.from(axes, (axis) => valueOn(axis, cellOf(axis.name, row)));
    for (const blend of blends) {
      const text = toLabel(cellOf(blend.formula, row));
      if (text === null || !isFormula(text)) continue;
      const shares = parseFormula(text);
      const atoms = total(blends.map((own) => (own.formula === blend.formula ? own.total : 0)));
      for (const axis of blend.members)
        if (Number.isNaN(point[axis])) point[axis] = atoms * (shares[axes[axis].name] ?? 0);
    }
    return point;
  });
}
