import { type AbstractMatrix, Matrix as MlMatrix } from "ml-matrix";
import { Matrix } from "./matrix.ts";

export function fromMlMatrix(source: AbstractMatrix): Matrix {
  return new Matrix(source.rows, source.columns, Float64Array.from(source.to1DArray()));
}

export function toMlMatrix({ rows, columns, data }: Matrix): MlMatrix {
  return MlMatrix.from1DArray(rows, columns, data);
}
