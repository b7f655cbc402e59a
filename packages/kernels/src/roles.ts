// After its features, each point of a model has three columns that say what is observed there.
import type { Block, Matrix } from "@matgpr/linalg";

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
