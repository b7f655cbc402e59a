import { run } from "../threads/run.ts";
import { total } from "../vector.ts";
import { type Block, withWorkspace } from "../workspace.ts";

/** outᵢ = Σⱼ aᵢⱼ bᵢⱼ, as one row. A `b` of one row is used for every row of `a`. */
export function rowDots(a: Block, b: Block, out: Block): Block {
  const job = { rows: a.rows, cost: 4 * a.rows * a.columns };
  const bStride = b.rows === 1 ? 0 : b.strideBytes;
  run("rowDots", job, a.address, a.strideBytes, b.address, bStride, a.columns, out.address);
  return out;
}

/** outⱼ = Σᵢ aᵢⱼ, as one row. */
export function columnSums(a: Block, out: Block): Block {
  const job = { rows: a.columns, cost: 4 * a.rows * a.columns };
  run("columnSums", job, a.address, a.strideBytes, a.rows, out.address);
  return out;
}

/** outᵢⱼ += scale · aᵢⱼ bᵢⱼ */
export function addElementProducts(a: Block, b: Block, out: Block, scale = 1): void {
  const job = { rows: out.rows, cost: 6 * out.rows * out.columns };
  run(
    "addElementProducts", job, a.address, a.strideBytes, b.address, b.strideBytes,
    out.address, out.strideBytes, out.columns, scale,
  );
}

/** outᵢⱼ = (aᵢₖ − centre) · factor, where row j of the three-column `recipe` holds k, centre and factor. */
export function gatherColumns(a: Block, recipe: Block, out: Block): Block {
  const job = { rows: a.rows, cost: 10 * a.rows * out.columns };
  run("gatherColumns", job, a.address, a.strideBytes, out.address, out.strideBytes, out.columns, recipe.address);
  return out;
}

/** exp of every entry, in place, to within two units in the last place. */
export function exponentiate(a: Block): void {
  run("exponentiate", { rows: a.rows, cost: 50 * a.rows * a.columns }, a.address, a.strideBytes, a.columns);
}

/** Σᵢⱼ aᵢⱼ bᵢⱼ. A `b` of one row is used for every row of `a`. */
export function innerProduct(a: Block, b: Block): number {
  return withWorkspace((workspace) => total(rowDots(a, b, workspace.block(1, a.rows)).row(0)));
}
