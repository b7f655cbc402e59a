import { Matrix, multiply, seededRandom, symmetricEigen } from "@matgpr/linalg";
import { it } from "vitest";
import { jacobiEigen } from "../src/engine/jacobi.ts";
import { expectClose } from "./data.ts";

const ascending = (values) => values.toSorted((a, b) => a - b);

function randomCovariance(size, rank) {
  const root = new Matrix(size, rank, new Float64Array(size * rank).map(seededRandom(size).normal));
  return multiply(root, root, { transposeB: true });
}

it.each([
  ["one task", randomCovariance(1, 1)],
  ["equal variances", new Matrix(2, 2, Float64Array.of(2, 1, 1, 2))],
  ["zeros", new Matrix(3, 3)],
  ["rank one", randomCovariance(7, 1)],
  ["the most tasks", randomCovariance(64, 80)],
])("finds ml-matrix's eigenvalues, and vectors that go with them: %s", (_name, matrix) => {
  const { values, vectors } = jacobiEigen(matrix);
  const tolerance = 1e-13 * Math.max(1, ...values);
  expectClose(ascending(values), ascending(symmetricEigen(matrix).values), tolerance);
  const scaled = vectors.data.map((entry, at) => entry * values[at % matrix.rows]);
  const rebuilt = multiply(new Matrix(matrix.rows, matrix.rows, scaled), vectors, {
    transposeB: true,
  });
  expectClose(rebuilt.data, matrix.data, tolerance);
});
