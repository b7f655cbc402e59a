// After its features, each point of a model has three columns that say what is observed there.
import { addScaled, type Block, Matrix } from "@matgpr/linalg";

/** Each role's distance from the end of a point. */
const ROLES = {
  /** Which target at which fidelity: an index among the model's outputs. */
  output: 3,
  /** 0 for a value; for a slope, 1 + the index of the feature that it is taken along. */
  along: 2,
  /** For a slope: 0 for the derivative, and otherwise the length of the step that it is averaged over. */
  step: 1,
} as const;

export type Role = keyof typeof ROLES;
export const ROLE_COLUMNS = Object.keys(ROLES).length;

export const roleColumn = ({ columns }: Block | Matrix, role: Role): number =>
  columns - ROLES[role];

/** Neighbouring rows start ≤ i < end that have the same value in a role. */
export interface Run {
  readonly value: number;
  readonly start: number;
  readonly end: number;
}

/** Points of a kind are kept together, so there are few runs, and each is a view rather than a copy. */
export function runsOf(points: Block | Matrix, role: Role): Run[] {
  const { data, rows, columns } = points;
  const [offset, stride] = "stride" in points ? [points.offset, points.stride] : [0, columns];
  const first = offset + roleColumn(points, role);
  const runs: Run[] = [];
  for (let start = 0, end = 0; start < rows; start = end) {
    const value = data[first + start * stride];
    do end++;
    while (end < rows && data[first + end * stride] === value);
    runs.push({ value, start, end });
  }
  return runs;
}

/** Gives all the points one value in a role, in place. */
export function setRole(points: Matrix, role: Role, value: number): Matrix {
  const { data, columns } = points;
  for (let at = roleColumn(points, role); at < data.length; at += columns) data[at] = value;
  return points;
}

/** The part of a block that lies in the rows of one run and the columns of another. */
export const crossing = (block: Block, rows: Run, columns: Run): Block =>
  block.view(rows.start, columns.start, rows.end - rows.start, columns.end - columns.start);

export const rowsOf = (block: Block, { start, end }: Run): Block =>
  block.view(start, 0, end - start, block.columns);

export const pairsOf = <Own extends Run>(
  rows: readonly Own[],
  columns: readonly Own[],
): [Own, Own][] => rows.flatMap((left) => columns.map((right): [Own, Own] => [left, right]));

/** Lets `weigh` add to the sums and slopes of one run of a tile's rows, as if they were all. */
export function weighRows(
  { start, end }: Run,
  sums: Float64Array,
  slopes: Matrix,
  weigh: (sums: Float64Array, slopes: Matrix) => void,
): void {
  const some = new Matrix(slopes.rows, end - start);
  weigh(sums.subarray(start, end), some);
  for (let p = 0; p < slopes.rows; p++) addScaled(slopes.row(p).subarray(start), 1, some.row(p));
}

/** A run in `along` whose points are all averages over a step, each its own, or none is. */
export interface SlopeRun extends Run {
  readonly isAverage: boolean;
}

export function slopeRuns(points: Block | Matrix): SlopeRun[] {
  const runs: SlopeRun[] = [];
  for (const { value, start, end } of runsOf(points, "along")) {
    const some =
      points instanceof Matrix
        ? points.rowRange(start, end)
        : rowsOf(points, { value, start, end });
    for (const steps of value === 0
      ? [{ value, start: 0, end: end - start }]
      : runsOf(some, "step")) {
      const isAverage = steps.value !== 0;
      const last = runs.at(-1);
      const goesOn = last?.value === value && last.isAverage === isAverage;
      if (goesOn) runs.pop();
      runs.push({
        value,
        isAverage,
        start: goesOn ? last.start : start + steps.start,
        end: start + steps.end,
      });
    }
  }
  return runs;
}

/** Makes the points slopes along a feature, in place: derivatives, or averages from each point over a step. */
export const setSlope = (points: Matrix, { index }: { readonly index: number }, step = 0): Matrix =>
  setRole(setRole(points, "along", index + 1), "step", step);

/** A copy of the points, each moved by its own distance along one column. */
export function shifted(points: Matrix, column: number, distances: ArrayLike<number>): Matrix {
  const moved = new Matrix(points.rows, points.columns, points.data.slice());
  for (let i = 0; i < points.rows; i++) moved.data[i * points.columns + column] += distances[i];
  return moved;
}
