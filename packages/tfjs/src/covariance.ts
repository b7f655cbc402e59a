// A kernel's formula on tensors: the covariances of some points with the observed ones, in float32.
import type { KernelForm } from "@matgpr/kernels";
import { type Decay, type Matrix, total } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import { pack } from "./packed.ts";
import { upload } from "./tensors.ts";

/** `scale` times a tensor. */
interface Scaled {
  readonly scale: number;
  readonly tensor: tf.Tensor2D;
}

/** To be called within `tf.tidy`. */
export function covariances(form: KernelForm, points: Matrix, observed: Matrix): Scaled {
  const of = (inner: KernelForm): Scaled => covariances(inner, points, observed);
  switch (form.kind) {
    case "other": {
      const { scale, data, shape } = pack(form.between(points, observed));
      return { scale, tensor: tf.tensor2d(data, shape) };
    }
    case "scaled": {
      const { scale, tensor } = of(form.inner);
      return { scale: form.factor * scale, tensor };
    }
    case "sum": {
      const terms = form.parts.map(of);
      const scale = total(terms.map((term) => term.scale));
      return {
        scale,
        tensor: tf.addN(terms.map((term) => tf.mul<tf.Tensor2D>(term.tensor, term.scale / scale))),
      };
    }
    case "product":
      return form.parts
        .map(of)
        .reduce((a, b) => ({ scale: a.scale * b.scale, tensor: tf.mul(a.tensor, b.tensor) }));
    default: {
      const [a, b] = [points, observed].map((side) => upload(form.coordinates(side)));
      return { scale: 1, tensor: tf.tidy(() => between(form, a, b)) as tf.Tensor2D };
    }
  }
}

function between(
  form: Extract<KernelForm, { coordinates: unknown }>,
  a: tf.Tensor2D,
  b: tf.Tensor2D,
): tf.Tensor {
  if (form.kind === "dot") return tf.matMul(a, b, false, true);
  const measure = form.squared ? tf.square : tf.abs;
  const sizes = (): tf.Tensor => tf.add(tf.sum(measure(a), 1, true), tf.sum(measure(b), 1));
  // ‖a‖² + ‖b‖² − 2 a·b is one product, but a kernel with a cusp at 0 would take the root of its rounding error.
  const hasCusp = form.kind === "decay" && form.decay.root && form.decay.polynomial[1] === 0;
  const distances =
    form.squared && !hasCusp && a.shape[1] > 0
      ? tf.relu(tf.sub(sizes(), tf.mul(2, tf.matMul(a, b, false, true))))
      : columnByColumn(a, b, measure);
  if (form.kind === "decay") return decayed(distances, form.decay);
  // (s − d) / (s + d), in a way that gives 1 for two empty fingerprints.
  return tf.sub(1, tf.divNoNan(tf.mul(2, distances), tf.add(sizes(), distances)));
}

/** Σ measure(a − b), with never more than a few tensors of the result's size. */
function columnByColumn(
  a: tf.Tensor2D,
  b: tf.Tensor2D,
  measure: (x: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  const across = tf.transpose(b);
  let sums = tf.zeros([a.shape[0], b.shape[0]]);
  for (let column = 0; column < a.shape[1]; column++) {
    const earlier = sums;
    sums = tf.tidy(() =>
      tf.add(
        earlier,
        measure(tf.sub(tf.slice(a, [0, column], [-1, 1]), tf.slice(across, column, 1))),
      ),
    );
    earlier.dispose();
  }
  return sums;
}

function decayed(distances: tf.Tensor, { rate, root, polynomial: [p0, p1, p2] }: Decay): tf.Tensor {
  const s = tf.mul(rate, root ? tf.sqrt(distances) : distances);
  const factor = p1 === 0 && p2 === 0 ? p0 : tf.add(p0, tf.mul(s, tf.add(p1, tf.mul(p2, s))));
  return tf.mul(factor, tf.exp(tf.neg(s)));
}
