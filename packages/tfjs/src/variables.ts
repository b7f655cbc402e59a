// A function's variables as one list of numbers, which is how the engine holds parameters.
import { MatgprError, type Matrix } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import type { TensorFunction } from "./definition.ts";
import { describe, shapeError, upload } from "./tensors.ts";

export class VariableFunction {
  /** For each number: the key of its variable, and its own name. */
  readonly entries: readonly { readonly key: string; readonly name: string }[];
  readonly #variables: readonly tf.Variable[];

  constructor(
    private readonly definition: TensorFunction,
    variables: Readonly<Record<string, tf.Variable>>,
  ) {
    this.#variables = Object.values(variables);
    this.entries = Object.entries(variables).flatMap(([key, { size }]) =>
      Array.from({ length: size }, (_, place) => ({
        key,
        name: size > 1 ? `${key}.${place}` : key,
      })),
    );
  }

  read(): number[] {
    return this.#variables.flatMap((variable) => [...variable.dataSync()]);
  }

  assign(values: ArrayLike<number>): void {
    const all = Float32Array.from(values);
    let end = 0;
    tf.tidy(() => {
      for (const variable of this.#variables)
        variable.assign(tf.tensor(all.slice(end, (end += variable.size)), variable.shape));
    });
  }

  evaluate(inputs: Matrix, values: Float64Array): Float64Array {
    if (inputs.rows === 0) return new Float64Array();
    return this.#at(values, () => Float64Array.from(this.#compute(upload(inputs)).dataSync()));
  }

  /**
   * For each number, the derivative at each row. TensorFlow.js has reverse mode alone, which would take a
   * pass for each row. But it gives Jᵀu, which is linear in u, and the gradient of its entry p is column p of J.
   */
  slopes(inputs: Matrix, values: Float64Array): Float64Array[] {
    if (inputs.rows === 0) return this.entries.map(() => new Float64Array());
    return this.#at(values, () => {
      const x = upload(inputs);
      const pulledBack = (variable: tf.Variable, u: tf.Tensor): tf.Tensor => {
        const { grads } = tf.variableGrads(() => tf.sum(tf.mul(this.#compute(x), u)), [variable]);
        return tf.reshape(grads[variable.name], [-1]);
      };
      return this.#variables.flatMap((variable) =>
        Array.from({ length: variable.size }, (_, p) => {
          const entry = (u: tf.Tensor): tf.Tensor => tf.slice(pulledBack(variable, u), p, 1);
          return Float64Array.from(
            tf.tidy(() =>
              tf
                .grad(entry)(tf.ones([inputs.rows]))
                .dataSync(),
            ),
          );
        }),
      );
    });
  }

  /** Refuses a function whose derivatives TensorFlow.js cannot find. */
  checkDifferentiable(inputs: Matrix, values: Float64Array): void {
    try {
      this.slopes(inputs, values);
    } catch (error) {
      // TensorFlow.js frees what it has saved for a gradient only if that succeeds.
      tf.dispose(tf.engine().state.activeTape?.map(({ saved }) => saved));
      throw new MatgprError(
        `The mean "${this.definition.name}" cannot be differentiated: ${(error as Error).message} ` +
          "It must use every variable, in operations whose gradients have gradients.",
        { code: "not-differentiable" },
      );
    }
  }

  #compute(inputs: tf.Tensor2D): tf.Tensor {
    const [rows] = inputs.shape;
    const means = this.definition.compute(inputs);
    if (means instanceof tf.Tensor && means.size === rows) return tf.reshape(means, [rows]);
    throw shapeError(
      `The mean "${this.definition.name}" must return a tensor of shape [${rows}] or [${rows}, 1], and returned ${describe(means)}.`,
    );
  }

  /** The variables hold these values only while `use` runs, so that any number of models can share them. */
  #at<Result>(values: Float64Array, use: () => Result): Result {
    return onProcessor(() => {
      const own = this.read();
      this.assign(values);
      try {
        return tf.tidy(use as () => never);
      } finally {
        this.assign(own);
      }
    });
  }
}

/** The engine wants many small results at once. A GPU would stall for each, and WebGPU can hardly be read without awaiting. */
function onProcessor<Result>(compute: () => Result): Result {
  const backend = tf.getBackend();
  if (!["webgl", "webgpu"].includes(backend) || !tf.findBackendFactory("cpu")) return compute();
  // Backends that need no waiting to start are set before these calls return.
  void tf.setBackend("cpu");
  try {
    return compute();
  } finally {
    void tf.setBackend(backend);
  }
}
