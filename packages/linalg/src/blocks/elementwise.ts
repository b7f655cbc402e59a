import { run } from "../threads/run.ts";
import { type Block, withWorkspace } from "../workspace.ts";

/** Σⱼ aᵢⱼ bᵢⱼ for each row i. */
export function rowDots(a: Block, b: Block): Float64Array {
  return withWorkspace((workspace) => rowDotsInto(a, b, workspace.block(1, a.rows)).row(0).slice());
}

export function rowDotsInto(a: Block, b: Block, out: Block): Block {
  const job = { rows: a.rows, cost: 4 * a.rows * a.columns };
  run("rowDots", job, a.address, a.strideBytes, b.address, b.strideBytes, a.columns, out.address);
  return out;
}

/** Sets every entry to 0, on the threads that will go on to use those rows. */
export function clear(a: Block): Block {
  run("clear", { rows: a.rows, cost: 8 * a.rows * a.columns }, a.address, a.strideBytes, a.columns);
  return a;
}

/** outᵢⱼ += scale · aᵢⱼ bᵢⱼ */
export function addElementProducts(a: Block, b: Block, out: Block, scale = 1): void {
  const job = { rows: out.rows, cost: 6 * out.rows * out.columns };
  run(
    "addElementProducts",
    job,
    a.address,
    a.strideBytes,
    b.address,
    b.strideBytes,
    out.address,
    out.strideBytes,
    out.columns,
    scale,
  );
}

/** outᵢⱼ = (aᵢₖ − centre) · factor, where row j of the three-column `recipe` holds k, centre and factor. */
export function gatherColumns(a: Block, recipe: Block, out: Block): Block {
  const job = { rows: a.rows, cost: 10 * a.rows * out.columns };
  run(
    "gatherColumns",
    job,
    a.address,
    a.strideBytes,
    out.address,
    out.strideBytes,
    out.columns,
    recipe.address,
  );
  return out;
}

/** exp of every entry, in place, to within two units in the last place. */
export function exponentiate(a: Block): void {
  run(
    "exponentiate",
    { rows: a.rows, cost: 50 * a.rows * a.columns },
    a.address,
    a.strideBytes,
    a.columns,
  );
}

/** out += scale · A */
export function addMultiple(a: Block, scale: number, out: Block): void {
  withWorkspace((workspace) => {
    const ones = workspace.block(1, out.columns).fill(1).repeatRow(0, out.rows);
    addElementProducts(a, ones, out, scale);
  });
}
