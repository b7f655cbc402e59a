// A large Cholesky factor and its inverse, a panel of columns at a time, so that they can be interrupted.
import { type Block, blocks, type Steps, withWorkspace } from "@matgpr/linalg";
import { spansOf } from "./limits.ts";

const PANEL = 256;
/** A matrix of this size takes a tenth of a second or so, and is done whole. */
const WHOLE = 1536;

/** `blocks.extendCholesky`, in steps. */
export function* factorInPanels(a: Block, first = 0): Steps<boolean> {
  const size = a.rows;
  let done = first;
  for (const [start, end] of done > 0 ? spansOf(size - done, PANEL) : []) {
    const rows = a.view(done + start, 0, end - start, done);
    blocks.solveRows(a.view(0, 0, done, done), rows);
    const above = a.view(done, 0, end, done);
    const out = a.view(done + start, done, end - start, end);
    blocks.multiply(rows, above, out, { transposeB: true, scale: -1, add: true });
    if (end < size - done) yield;
  }
  for (; size - done > WHOLE; done += PANEL) {
    const { corner, below, rest } = split(a, done);
    if (!blocks.cholesky(corner)) return false;
    blocks.solveRows(corner, below);
    blocks.symmetricUpdate(below, rest, -1);
    yield;
  }
  return blocks.cholesky(a.view(done, done, size - done, size - done));
}

/**
 * `blocks.invertFromFactor`, in steps from the last panel up. With T = L₂₁ L₁₁⁻¹, the inverse X
 * has X₂₁ = −X₂₂ T and X₁₁ = (L₁₁ L₁₁ᵀ)⁻¹ − Tᵀ X₂₁.
 */
export function* invertInPanels(factor: Block): Steps {
  const size = factor.rows;
  let done = PANEL * Math.max(0, Math.ceil((size - WHOLE) / PANEL));
  const last = factor.view(done, done, size - done, size - done);
  blocks.invertFromFactor(last);
  if (done > 0) blocks.mirrorLower(last);
  for (done -= PANEL; done >= 0; done -= PANEL) {
    yield;
    const { corner, below, rest } = split(factor, done);
    withWorkspace((workspace) => {
      const t = workspace.block(below.rows, PANEL);
      blocks.multiply(below, transposedInverse(corner, workspace.block(PANEL, PANEL)), t, {
        transposeB: true,
      });
      blocks.multiply(rest, t, below, { scale: -1 });
      blocks.invertFromFactor(corner);
      blocks.multiply(t, below, corner, { transposeA: true, scale: -1, add: true, lower: true });
    });
    blocks.mirrorLower(corner);
    factor.view(done, done + PANEL, PANEL, below.rows).set(below.toMatrix().transposed());
  }
}

/** out = L⁻ᵀ */
export function transposedInverse(factor: Block, out: Block): Block {
  const { data } = blocks.clear(out);
  for (let i = 0; i < out.rows; i++) data[out.diagonalAt(i)] = 1;
  blocks.solveRows(factor, out);
  return out;
}

function split(a: Block, start: number): Record<"corner" | "below" | "rest", Block> {
  const [end, left] = [start + PANEL, a.rows - start - PANEL];
  return {
    corner: a.view(start, start, PANEL, PANEL),
    below: a.view(end, start, left, PANEL),
    rest: a.view(end, end, left, left),
  };
}
