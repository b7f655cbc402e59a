// Products of Z, which has a row for each centred and scaled feature. Z is only ever made a piece at a time.
import {
  addScaled,
  type Block,
  blocks,
  dot,
  Matrix,
  range,
  type Steps,
  stepsWithWorkspace,
  total,
  withWorkspace,
} from "@matgpr/linalg";
import { countOthers, sparseRows, sparseScatter } from "./sparse.ts";

/** A feature counts as (value − centre) / scale. */
export interface Standardization {
  readonly centres: readonly number[];
  readonly scales: readonly number[];
}

/** Each feature's values at all the points. */
export type Features = readonly Float64Array[];

/** Of a piece: enough for a product at full speed, and little between two chances to abort. */
const THICKNESS = 256;
/** With a smaller share of cells that are not 0, multiplying only those beats the dense product. */
const SPARSE_SHARE = 0.1;

/** Visits Z in pieces of some points or some features, each with the index of its first. */
function* eachPiece(
  features: Features,
  { centres, scales }: Standardization,
  cut: "points" | "features",
  visit: (piece: Block, start: number) => void,
): Steps {
  const length = cut === "points" ? features[0].length : features.length;
  for (let start = 0; start < length; start += THICKNESS) {
    const thickness = Math.min(THICKNESS, length - start);
    const [top, left] = cut === "points" ? [0, start] : [start, 0];
    withWorkspace((workspace) => {
      const piece =
        cut === "points"
          ? workspace.block(features.length, thickness)
          : workspace.block(thickness, features[0].length);
      const { data, offset, stride, rows, columns } = piece;
      for (let row = 0; row < rows; row++) {
        const values = features[top + row];
        const centre = centres[top + row];
        const factor = 1 / scales[top + row];
        for (let column = 0, to = offset + row * stride; column < columns; column++)
          data[to++] = (values[left + column] - centre) * factor;
      }
      visit(piece, start);
    });
    yield;
  }
}

/** W Z, where W has a weight for each feature; or W Zᵀ, where it has one for each point. */
export const weighted = (
  weights: Matrix,
  features: Features,
  scaling: Standardization,
  over: "points" | "features",
): Steps<Matrix> =>
  stepsWithWorkspace(function* (shared) {
    const transposeB = over === "points";
    const left = shared.copy(weights);
    const out = shared.block(weights.rows, transposeB ? features.length : features[0].length);
    yield* eachPiece(features, scaling, transposeB ? "features" : "points", (piece, start) => {
      const part = out.view(0, start, out.rows, transposeB ? piece.rows : piece.columns);
      blocks.multiply(left, piece, part, { transposeB });
    });
    return out.toMatrix();
  });

/**
 * The smaller of Z Zᵀ and Zᵀ Z. A feature that is mostly 0, as a fingerprint's bit is, is centred only
 * afterwards: its mean is below its deviation, so no digits are lost.
 */
export function* scatterOf(
  features: Features,
  { centres, scales }: Standardization,
): Steps<Matrix> {
  const points = features[0].length;
  const nonzeros = features.map((values) => countOthers(values, 0));
  const isLate = (at: number): boolean => 2 * nonzeros[at] <= points;
  const early = { scales, centres: centres.map((centre, at) => (isLate(at) ? 0 : centre)) };
  const late = Float64Array.from(centres, (centre, at) => (isLate(at) ? centre / scales[at] : 0));
  const filled = total(nonzeros.map((count, at) => (isLate(at) ? count : points)));
  const isWide = points < features.length;
  const gram =
    filled < SPARSE_SHARE * points * features.length
      ? yield* sparseScatter(sparseRows(features, early, filled), !isWide)
      : yield* denseScatter(features, early, isWide);
  if (!isWide) return completed(gram, (i, j) => -points * late[i] * late[j]);
  const along = new Float64Array(points);
  for (const at of range(features.length)) addScaled(along, late[at] / scales[at], features[at]);
  const own = dot(late, late);
  return completed(gram, (i, j) => own - along[i] - along[j]);
}

/** The symmetric matrix whose lower triangle is that of `gram`, plus `change`. In place. */
function completed(gram: Matrix, change: (i: number, j: number) => number): Matrix {
  const { rows: size, data } = gram;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) data[j * size + i] = data[i * size + j] += change(i, j);
  }
  return gram;
}

/** Its lower triangle. */
const denseScatter = (
  features: Features,
  scaling: Standardization,
  isWide: boolean,
): Steps<Matrix> =>
  stepsWithWorkspace(function* (shared) {
    const size = Math.min(features.length, features[0].length);
    const gram = blocks.clear(shared.block(size, size));
    const how = { transposeA: isWide, transposeB: !isWide, add: true, lower: true };
    yield* eachPiece(features, scaling, isWide ? "features" : "points", (piece) =>
      blocks.multiply(piece, piece, gram, how),
    );
    return gram.toMatrix();
  });
