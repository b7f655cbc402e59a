// A posterior's means and variances at many points, with the algebra on tensors.
import type { Reduction } from "@matgpr/gp-core";
import { addScaled, type Matrix, range } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import { covariances } from "./covariance.ts";
import { type Packed, pack } from "./packed.ts";
import { download } from "./tensors.ts";

/** Entries in one tensor of points against observed ones: 16 MB. */
const TILE_ENTRIES = 2 ** 22;
/** Rows of the whitening in one product, which skips the zeros to their right. */
const PANEL = 512;

export type Float32Moments = (points: Matrix) => Promise<ReturnType<Reduction["finish"]>>;

/** Nothing stays on the device between two calls, so there is nothing to dispose. */
export function float32Moments({
  observed,
  form,
  weights,
  whitening,
  finish,
}: Reduction): Float32Moments {
  const size = observed.rows;
  const rows = range(weights.rows).map((row) => pack(weights.rowRange(row, row + 1)));
  const panels = range(Math.ceil(size / PANEL)).map((panel) => {
    const end = Math.min(size, (panel + 1) * PANEL);
    return pack(whitening.rowRange(panel * PANEL, end), end);
  });
  const height = Math.ceil(TILE_ENTRIES / size);

  return async (points) => {
    const products = rows.map(() => new Float64Array(points.rows));
    const removed = new Float64Array(points.rows);
    for (let start = 0; start < points.rows; start += height) {
      const some = points.rowRange(start, Math.min(points.rows, start + height));
      const { scale, results } = tf.tidy(() => {
        const cross = covariances(form, some, observed);
        const times = (right: Packed): tf.Tensor =>
          tf.matMul(
            tf.slice(cross.tensor, 0, [-1, right.shape[1]]),
            tf.tensor2d(right.data, right.shape),
            false,
            true,
          );
        const squares = panels.map((panel) =>
          tf.tidy(() => tf.sum(tf.square(times(panel)), 1, true)),
        );
        return {
          scale: cross.scale,
          results: tf.transpose(tf.concat([...rows.map(times), ...squares], 1)),
        };
      });
      const data = await download(results);
      const result = (place: number): ArrayLike<number> =>
        data.subarray(place * some.rows, (place + 1) * some.rows);
      const part = (all: Float64Array): Float64Array => all.subarray(start, start + some.rows);
      rows.forEach((row, k) => addScaled(part(products[k]), scale * row.scale, result(k)));
      panels.forEach((panel, p) =>
        addScaled(part(removed), (scale * panel.scale) ** 2, result(rows.length + p)),
      );
    }
    return finish(points, products, removed);
  };
}
