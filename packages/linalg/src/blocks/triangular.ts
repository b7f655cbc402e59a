// Cholesky factors and their uses. Each routine halves its triangle until the core can take it whole,
// so nearly all the arithmetic falls in large products. Only lower triangles are read.
import { checkShape } from "../matrix.ts";
import { run, runAlone } from "../threads/run.ts";
import { type Block, withWorkspace } from "../workspace.ts";
import { clear } from "./elementwise.ts";
import { multiply, symmetricUpdate } from "./product.ts";

/** A triangle this small is factored on one thread. */
const SERIAL_FACTOR = 96;

/** A triangle this small is packed whole for solving. */
const PACKED_SOLVE = 512;

const halve = (size: number): number => 4 * Math.ceil(size / 8);

/** Overwrites the lower triangle of A with L, where A = L Lᵀ. False if A is not positive definite. */
export function cholesky(a: Block): boolean {
  if (a.rows <= SERIAL_FACTOR)
    return runAlone("factorSmall", a.address, a.strideBytes, a.rows) !== 0;
  const half = halve(a.rows);
  return cholesky(a.view(0, 0, half, half)) && extendCholesky(a, half);
}

/** Completes the factor of A when its first `done` rows hold their factor already. */
export function extendCholesky(a: Block, done: number): boolean {
  const rest = a.rows - done;
  const below = a.view(done, 0, rest, done);
  const corner = a.view(done, done, rest, rest);
  solveRows(a.view(0, 0, done, done), below);
  symmetricUpdate(below, corner, -1);
  return cholesky(corner);
}

/** Overwrites each row b of B with L⁻¹b. */
export function solveRows(factor: Block, b: Block): void {
  const { rows, columns: size } = b;
  if (size !== factor.rows) checkShape(false, `a factor of ${factor.rows} rows for ${size} values`);
  if (size <= PACKED_SOLVE) return solvePacked(factor, b, false);
  const half = halve(size);
  const rest = size - half;
  const left = b.view(0, 0, rows, half);
  const right = b.view(0, half, rows, rest);
  solveRows(factor.view(0, 0, half, half), left);
  multiply(left, factor.view(half, 0, rest, half), right, {
    transposeB: true,
    scale: -1,
    add: true,
  });
  solveRows(factor.view(half, half, rest, rest), right);
}

/** Overwrites each row b of B with L⁻ᵀb, in O(n²) a row and without blocking: it is meant for a few rows. */
export function solveRowsTransposed(factor: Block, b: Block): void {
  checkShape(b.columns === factor.rows, `a factor of ${factor.rows} rows for ${b.columns} values`);
  const job = { rows: b.rows, cost: 4 * b.rows * b.columns ** 2 };
  run(
    "backSubstitute",
    job,
    factor.address,
    factor.strideBytes,
    factor.rows,
    b.address,
    b.strideBytes,
  );
}

function solvePacked(factor: Block, b: Block, upper: boolean): void {
  const size = factor.rows;
  withWorkspace((workspace) => {
    const { address } = workspace.block(1, Math.ceil((size + 6) ** 2 / 2));
    run(
      "packTriangle",
      { rows: size, cost: 4 * size * size },
      factor.address,
      factor.strideBytes,
      address,
    );
    const job = { rows: b.rows, cost: b.rows * size * (size + 16) };
    run("solvePacked", job, address, size, b.address, b.strideBytes, Number(upper));
  });
}

/** Overwrites the lower triangle of L with that of (L Lᵀ)⁻¹ = L⁻ᵀ L⁻¹. */
export function invertFromFactor(factor: Block): void {
  withWorkspace((workspace) => {
    const upper = workspace.block(factor.rows, factor.rows);
    invertTransposed(factor, upper);
    multiply(upper, upper, factor, { transposeB: true, lower: true, upperA: true });
  });
}

/** out = L⁻ᵀ. Entries more than three places below the diagonal are left undefined. */
function invertTransposed(factor: Block, out: Block): void {
  const size = factor.rows;
  if (size <= PACKED_SOLVE) {
    const { data } = clear(out);
    for (let i = 0; i < size; i++) data[out.diagonalAt(i)] = 1;
    return solvePacked(factor, out, true);
  }
  const half = halve(size);
  const rest = size - half;
  const top = out.view(0, 0, half, half);
  const right = out.view(0, half, half, rest);
  const corner = factor.view(half, half, rest, rest);
  invertTransposed(factor.view(0, 0, half, half), top);
  multiply(top, factor.view(half, 0, rest, half), right, {
    transposeB: true,
    scale: -1,
    upperA: true,
  });
  solveRows(corner, right);
  invertTransposed(corner, out.view(half, half, rest, rest));
}

/** ln |L Lᵀ| */
export function logDeterminant(factor: Block): number {
  const { data } = factor;
  let sum = 0;
  for (let i = 0; i < factor.rows; i++) sum += Math.log(data[factor.diagonalAt(i)]);
  return 2 * sum;
}
