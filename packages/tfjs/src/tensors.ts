// Tensors in and out. Whatever is passed in stays the caller's, and whatever is returned is theirs to dispose.
import { Frame, readNumbers, type TableLike } from "@matgpr/data";
import type { FittedModel, PredictOptions } from "@matgpr/gp-core";
import { MatgprError, Matrix, range } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs-core";
import type { AnyFittedModel } from "./foreign.ts";

export type PredictedTensors = Record<(typeof PREDICTED)[number], tf.Tensor1D>;

const PREDICTED = ["mean", "std", "latentStd", "lower", "upper"] as const;

export const upload = ({
  rows,
  columns,
  data,
}: Pick<Matrix, "rows" | "columns" | "data">): tf.Tensor2D =>
  tf.tensor2d(new Float32Array(data), [rows, columns]);

/** Disposes the tensor. */
export const download = (tensor: tf.Tensor): Promise<Float32Array> =>
  tensor.data<"float32">().finally(() => tensor.dispose());

/** A table of a [rows, columns] tensor, or of a [rows] one. By default the columns are feature_0, feature_1, and so on. */
export async function tensorToTable(
  tensor: tf.Tensor,
  names?: readonly string[],
): Promise<Record<string, Float64Array>> {
  if (!(tensor instanceof tf.Tensor) || tensor.rank < 1 || tensor.rank > 2)
    throw shapeError(`Expected a tensor of shape [rows, columns], and got ${describe(tensor)}.`);
  if (tensor.dtype === "string" || tensor.dtype === "complex64")
    throw shapeError(`Expected a tensor of real numbers, and this one's dtype is ${tensor.dtype}.`);
  const [rows, count = 1] = tensor.shape;
  const own = names ?? range(count).map((column) => `feature_${column}`);
  if (own.length !== count || new Set(own).size < count)
    throw shapeError(
      `The tensor has ${count} columns, but their names are ${own.join(", ")}. Give each a name of its own.`,
    );
  const matrix = new Matrix(rows, count, Float64Array.from(await tensor.data()));
  return Object.fromEntries(own.map((name, column) => [name, matrix.column(column)]));
}

/** Some or all of a table's columns as a float32 tensor of shape [rows, columns], with NaN for gaps. */
export function tableToTensor(table: TableLike, names?: readonly string[]): tf.Tensor2D {
  // A matrix's numbers need no reading.
  if (!names && "transposed" in table) return upload(table as Matrix);
  const frame = Frame.from(table);
  const columns = (names ?? frame.names).map((name) => readNumbers(frame, name));
  return upload(Matrix.fromColumns(columns, frame.rowCount));
}

/** Predicts in float64, and gives tensors. By default a tensor's columns are the model's inputs, in their order. */
export async function predictTensors(
  model: AnyFittedModel,
  inputs: tf.Tensor | TableLike,
  { columns, ...options }: PredictOptions & { readonly columns?: readonly string[] } = {},
): Promise<PredictedTensors> {
  const fitted = model as FittedModel;
  const table =
    inputs instanceof tf.Tensor
      ? await tensorToTable(inputs, columns ?? fitted.data.inputs)
      : inputs;
  const prediction = await fitted.predict(table, options);
  const tensors = PREDICTED.map((name) => [name, tf.tensor1d(new Float32Array(prediction[name]))]);
  return Object.fromEntries(tensors);
}

export const describe = (value: unknown): string =>
  value instanceof tf.Tensor
    ? `one of shape [${value.shape.join(", ")}]`
    : `a value of type ${typeof value}`;

export const shapeError = (message: string): MatgprError =>
  new MatgprError(message, { code: "shape" });
