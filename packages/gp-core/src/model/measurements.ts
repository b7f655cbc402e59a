// Which rows of a table measure which of a model's outputs.
import { type Frame, type MissingValueReport, quote, readNumbers } from "@matgpr/data";
import { MatgprError, pick, range } from "@matgpr/linalg";
import type { Link } from "../engine/link.ts";
import type { Output } from "./by-output.ts";
import { readLevels } from "./fidelity.ts";
import { type ModelSpec, targetsOf } from "./spec.ts";

export interface Measurements extends Output {
  readonly rows: readonly number[];
  /** In the target's units. */
  readonly values: Float64Array;
}

/** Each target at each level, target after target. */
export const outputsOf = (spec: ModelSpec): Output[] =>
  targetsOf(spec).flatMap(
    (target) => spec.fidelity?.levels?.map((level) => ({ target, level })) ?? { target },
  );

export const describeOutput = ({ target, level }: Output): string =>
  `"${target}"${level === undefined ? "" : ` at fidelity ${quote(level)}`}`;

export interface OutputChoice {
  /** Which of several targets. */
  readonly target?: string;
  /** Which level; by default the model's target fidelity. */
  readonly fidelity?: string;
}

/** An output's place among `outputsOf`. */
export function findOutput(spec: ModelSpec, choice: OutputChoice): number {
  const targets = targetsOf(spec);
  const {
    target = targets.length === 1 ? targets[0] : undefined,
    fidelity: level = spec.fidelity?.target,
  } = choice;
  const outputs = outputsOf(spec);
  const index = outputs.findIndex((own) => own.target === target && own.level === level);
  if (index >= 0) return index;
  const problem =
    target === undefined
      ? "Say which target is meant, with the target option"
      : `It does not predict ${describeOutput({ target, level })}`;
  throw new MatgprError(
    `This model predicts ${outputs.map(describeOutput).join(", ")}. ${problem}.`,
    {
      code: "unknown-output",
      column: target,
    },
  );
}

/** The rows that have a value for any target. */
export function measuredRows(table: Frame, targets: readonly string[]): number[] {
  const columns = targets.map((target) => readNumbers(table, target));
  return range(table.rowCount).filter((row) =>
    columns.some((values) => !Number.isNaN(values[row])),
  );
}

/** For each output, the rows that measure it. A target whose column is absent has none. */
export function readMeasurements(spec: ModelSpec, frame: Frame): Measurements[] {
  const levels = spec.fidelity && readLevels(spec.fidelity, frame);
  return outputsOf(spec).map((output) => {
    const all =
      frame.find(output.target) === undefined
        ? new Float64Array()
        : readNumbers(frame, output.target);
    const rows = range(all.length).filter(
      (row) => !Number.isNaN(all[row]) && levels?.[row] === output.level,
    );
    // A copy, so that a model never changes with the user's array.
    return { ...output, rows, values: pick(all, rows).slice() };
  });
}

export function toLatent(
  { target, rows, values }: Measurements,
  frame: Frame,
  link?: Link,
): Float64Array {
  if (!link) return values;
  return values.map((value, place) => {
    const objection = link.objection(value);
    if (objection !== undefined)
      throw frame.cellError(target, rows[place], "outside-domain", objection);
    return link.forward(value);
  });
}

/** A report on measured rows, with those that had no target counted in. */
export function withUnmeasured(report: MissingValueReport, count: number): MissingValueReport {
  return {
    ...report,
    inputRows: report.inputRows + count,
    droppedRows: report.droppedRows + count,
    rowsWithMissingTarget: count,
  };
}

/** Some of a frame's rows, in their order; itself if that is all of them. */
export const rowsIn = (frame: Frame, rows: readonly number[]): Frame =>
  rows.length === frame.rowCount ? frame : frame.subset(rows);
