import {
  ADD,
  DEPTH,
  LOWER_RESULT,
  MANHATTAN,
  MOST_ROWS,
  PANEL_BYTES,
  UPPER_LEFT_OPERAND,
} from "../src/layout";
import { manhattanTile, pack, productTile, STEP } from "./tile";

/**
 * C = scale · A Bᵀ, in blocks that stay in cache. Each operand has a stride between its lines and
 * one along the summed index, so either can be transposed for free.
 */
export function multiply(
  first: usize,
  last: usize,
  scratch: usize,
  a: usize,
  aLine: usize,
  aDepth: usize,
  b: usize,
  bLine: usize,
  bDepth: usize,
  c: usize,
  stride: usize,
  columns: usize,
  depth: usize,
  scale: f64,
  flags: i32,
): void {
  const spare = scratch;
  const packedA = scratch + 128;
  const packedB = packedA + MOST_ROWS * DEPTH * 8;
  const lower = (flags & LOWER_RESULT) != 0;
  const upper = (flags & UPPER_LEFT_OPERAND) != 0;
  if (lower) columns = min(columns, last);

  for (let k0: usize = 0; k0 < max(depth, 1); k0 += DEPTH) {
    const span = min<usize>(DEPTH, depth - k0);
    const stripBytes = span * STEP;
    // Rows of an upper triangle that start past this span hold only zeros in it.
    const end = upper ? min(last, k0 + span) : last;
    if (end <= first) continue;
    for (let i = first; i < end; i += 4) {
      const strip = packedA + ((i - first) >> 2) * stripBytes;
      pack(a + i * aLine + k0 * aDepth, aLine, aDepth, min(4, last - i), span, strip);
    }

    const width = (<usize>PANEL_BYTES / max(stripBytes, STEP)) << 2;
    for (let j0: usize = 0; j0 < columns; j0 += width) {
      const j1 = min(columns, j0 + width);
      for (let j = j0; j < j1; j += 4) {
        const strip = packedB + ((j - j0) >> 2) * stripBytes;
        pack(b + j * bLine + k0 * bDepth, bLine, bDepth, min(4, j1 - j), span, strip);
      }

      for (let i = first; i < end; i += 4) {
        const start = upper ? i : 0;
        const skip = max(start, k0) - k0;
        const add = (flags & ADD) != 0 || k0 > start;
        const height = min(4, last - i);
        const stripA = packedA + ((i - first) >> 2) * stripBytes + skip * STEP;
        let stripB = packedB + skip * STEP;
        for (
          let j = j0, stop = lower ? min(j1, i + 4) : j1;
          j < stop;
          j += 4, stripB += stripBytes
        ) {
          const target = c + i * stride + 8 * j;
          const breadth = min(4, j1 - j);
          const whole = height == 4 && breadth == 4;
          if (!whole && add) copyTile(target, stride, spare, STEP, height, breadth);
          const tile = whole ? target : spare;
          const tileStride = whole ? stride : STEP;
          if (flags & MANHATTAN)
            manhattanTile(stripA, stripB, span - skip, tile, tileStride, scale, add);
          else productTile(stripA, stripB, span - skip, tile, tileStride, scale, add);
          if (!whole) copyTile(spare, STEP, target, stride, height, breadth);
        }
      }
    }
  }
}

function copyTile(
  source: usize,
  sourceStride: usize,
  target: usize,
  targetStride: usize,
  rows: usize,
  columns: usize,
): void {
  for (let i: usize = 0; i < rows; i++, source += sourceStride, target += targetStride) {
    for (let j: usize = 0; j < 8 * columns; j += 8) store<f64>(target + j, load<f64>(source + j));
  }
}
