// Experiments in the form that acquisitions see: as points of each outcome's model.
import type { EncodedRows, Frame, RowPolicy } from "@matgpr/data";
import { setRole } from "@matgpr/kernels";
import { type Control, concatenate, Matrix, range } from "@matgpr/linalg";
import type { Outcome } from "./goals.ts";

/** A level of fidelity other than the one that is predicted, or nothing for that one. */
export type CheapLevel = string | undefined;

export class Sites {
  constructor(
    /** For each outcome, at the fidelity that is predicted. */
    readonly points: readonly Matrix[],
    /** The level that each experiment is run at. */
    readonly levels: readonly CheapLevel[] = new Array(points[0].rows).fill(undefined),
    readonly costs: Float64Array = new Float64Array(points[0].rows).fill(1),
  ) {}

  get count(): number {
    return this.levels.length;
  }

  select(rows: readonly number[]): Sites {
    return new Sites(
      this.points.map((points) => points.selectRows(rows)),
      rows.map((row) => this.levels[row]),
      Float64Array.from(rows, (row) => this.costs[row]),
    );
  }

  slice(start: number, end: number): Sites {
    return new Sites(
      this.points.map((points) => points.rowRange(start, Math.min(end, this.count))),
      this.levels.slice(start, end),
      this.costs.subarray(start, end),
    );
  }

  concat(more: Sites): Sites {
    return new Sites(
      this.points.map((points, outcome) => points.stack(more.points[outcome])),
      [...this.levels, ...more.levels],
      concatenate(this.costs, more.costs),
    );
  }

  rowsAt(level: CheapLevel): number[] {
    return range(this.count).filter((row) => this.levels[row] === level);
  }
}

/** An outcome's place among its model's outputs at a level; −1 if the model does not know that level. */
export const outputAt = ({ fitted, target }: Outcome, level: CheapLevel): number =>
  fitted.fit.outputs.findIndex(
    (own) => own.target === target && own.level === (level ?? fitted.fit.spec.fidelity?.target),
  );

/** What running some experiments would measure of one outcome: each one's point at its own level. */
export function asMeasured(sites: Sites, outcome: Outcome, place: number): Matrix {
  const points = sites.points[place];
  return [...new Set(sites.levels)]
    .filter((level) => outputAt(outcome, level) >= 0)
    .map((level) =>
      setRole(points.selectRows(sites.rowsAt(level)), "output", outputAt(outcome, level)),
    )
    .reduce((all, more) => all.stack(more), new Matrix(0, points.columns));
}

/** A table as every outcome's model sees it, less the rows that any of them cannot use. */
export async function encodeForAll(
  outcomes: readonly Outcome[],
  frame: Frame,
  policy: RowPolicy & Control,
): Promise<EncodedRows[]> {
  const all: EncodedRows[] = [];
  for (const { fitted, target } of outcomes)
    all.push(await fitted.encode(frame, { ...policy, target }));
  if (all.length === 1 || all.every(({ rows }) => rows.length === frame.rowCount)) return all;
  const placesOf = all.map(({ rows }) => new Map(rows.map((row, place) => [row, place])));
  const rows = all[0].rows.filter((row) => placesOf.every((places) => places.has(row)));
  return all.map((own, outcome) => {
    const kept = rows.map((row) => placesOf[outcome].get(row) as number);
    const points = own.points.selectRows(kept);
    return { ...own, points, rows, identify: (point) => own.identify(kept[point]) };
  });
}
