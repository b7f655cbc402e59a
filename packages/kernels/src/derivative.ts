// A derivative of a Gaussian process is one too, and its covariances are the kernel's derivatives.
// See Rasmussen & Williams (2006), section 9.4.
import { blocks, MatgprError, withWorkspace } from "@matgpr/linalg";
import type { Along, BoundKernel, InputColumn } from "./kernel.ts";
import { Tile } from "./tile.ts";

const columnsAlong = ({ left, right }: Along): InputColumn[] =>
  [left, right].filter((column) => column !== undefined);

/** Along no column, it is the kernel itself. */
export function derivativeOf(kernel: BoundKernel, along: Along): BoundKernel {
  const [column] = columnsAlong(along);
  if (!column) return kernel;
  if (kernel.differentiate) return kernel.differentiate(along);
  throw new MatgprError(
    `The kernel "${kernel.label}" is not smooth in "${column.name}", so it has no slope there. ` +
      "Use the default kernel, rbf() or matern(); keep this one to other columns with onColumns; or give the slope a step.",
    { code: "not-smooth", column: column.name },
  );
}

/** Whether some columns include all that a derivative is taken along. Otherwise a kernel on them has none. */
export const covers = (columns: readonly InputColumn[], along: Along): boolean =>
  columnsAlong(along).every(({ index }) => columns.some((own) => own.index === index));

/** 0, whatever the parameters of this kernel are. */
export const vanishing = ({ label, parameters }: Omit<BoundKernel, Operations>): BoundKernel => ({
  label,
  parameters,
  add() {},
  addVariances() {},
  weigh: (_tile, _values, _scale, weights) => new Float64Array(weights.rows),
});

type Operations = "add" | "addVariances" | "weigh";

const DIAGONAL_TILE = 32;

/** `addVariances` for a kernel that has no shorter way than the diagonals of small tiles. */
export function variancesFrom(add: BoundKernel["add"]): BoundKernel["addVariances"] {
  return (points, values, scale, out) => {
    for (let start = 0; start < points.rows; start += DIAGONAL_TILE) {
      withWorkspace((workspace) => {
        const rows = Math.min(DIAGONAL_TILE, points.rows - start);
        const some = points.view(start, 0, rows, points.columns);
        const square = blocks.clear(workspace.block(rows, rows));
        add(new Tile(some, some), values, scale, square);
        for (let i = 0; i < rows; i++) out[start + i] += square.data[square.diagonalAt(i)];
      });
    }
  };
}
