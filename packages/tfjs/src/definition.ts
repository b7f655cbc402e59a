// What a mean and a feature extractor have in common: a named function of a tensor of inputs.
import { type Featurizer, numeric } from "@matgpr/data";
import { partWith } from "@matgpr/linalg";
import type * as tf from "@tensorflow/tfjs-core";
import * as z from "zod/mini";
import type { AnyFeaturizer } from "./foreign.ts";

export interface TensorFunction {
  /** What a saved model knows it by. */
  readonly name: string;
  /** Columns of numbers, or featurizers. Their values reach `compute` unscaled, side by side in this order. */
  readonly inputs: readonly (string | AnyFeaturizer)[];
  /** Takes a [rows, inputs] tensor, and treats each row by itself. Any tensor that it makes is disposed. */
  compute(inputs: tf.Tensor2D): tf.Tensor;
}

export const functionFields = {
  name: z.string().check(z.minLength(1)),
  inputs: z
    .array(
      z.union(
        [z.string(), partWith<Featurizer>("fit", "a featurizer")],
        "expected a column name or a featurizer",
      ),
    )
    .check(z.minLength(1)),
  compute: z.custom<TensorFunction["compute"]>(
    (value) => typeof value === "function",
    "expected a function from a tensor to a tensor",
  ),
};

export const featurizersOf = ({ inputs }: TensorFunction): Featurizer[] =>
  inputs.map((input) => (typeof input === "string" ? numeric(input) : input));
