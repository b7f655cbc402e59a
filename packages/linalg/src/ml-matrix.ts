import { type AbstractMatrix, EigenvalueDecomposition, Matrix as MlMatrix } from "ml-matrix";
import { Matrix } from "./matrix.ts";

export function fromMlMatrix(source: AbstractMatrix): Matrix {
  return new Matrix(source.rows, source.columns, Float64Array.from(source.to1DArray()));
}

export function toMlMatrix({ rows, columns, data }: Matrix): MlMatrix {
  return MlMatrix.from1DArray(rows, columns, data);
}

/** The eigenvalues of a small symmetric matrix, with an eigenvector in each column. */
export function symmetricEigen(matrix: Matrix): { values: number[]; vectors: Matrix } {
  const found = new EigenvalueDecomposition(toMlMatrix(matrix), { assumeSymmetric: true });
  return { values: found.realEigenvalues, vectors: fromMlMatrix(found.eigenvectorMatrix) };
}
