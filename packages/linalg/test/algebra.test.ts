import fc from "fast-check";
import { CholeskyDecomposition, inverse, Matrix as MlMatrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import {
  appendToFactor,
  blocks,
  cholesky,
  euclideanDistances,
  exp,
  fromMlMatrix,
  inverseFromFactor,
  Matrix,
  manhattanDistances,
  multiply,
  solveTriangular,
  symmetricUpdate,
  toMlMatrix,
  withWorkspace,
} from "../src/index.ts";
import { positiveDefinite, randomMatrix } from "./matrices.ts";

function expectClose(actual, expected, tolerance = 1e-11) {
  expect([actual.rows, actual.columns]).toEqual([expected.rows, expected.columns]);
  const error = toMlMatrix(actual).sub(expected).norm() / expected.norm();
  expect(error).toBeLessThan(tolerance);
}

// Around the tile (4), the serial factor (96), one claim (192) , one pass (256) and the packed solve (512).
const sizes = [1, 2, 3, 5, 17, 97, 193, 256, 259, 531];

describe("multiply", () => {
  it("agrees with ml-matrix for any shape and transposition", () => {
    const size = fc.oneof(fc.integer({ min: 1, max: 13 }), fc.constantFrom(131, 197, 256, 263));
    const property = fc.property(
      size,
      size,
      size,
      fc.boolean(),
      fc.boolean(),
      (m, k, n, transposeA, transposeB) => {
        const [a, b] = [randomMatrix(m, k, 1), randomMatrix(k, n, 2)];
        const product = multiply(transposeA ? a.transposed() : a, transposeB ? b.transposed() : b, {
          transposeA,
          transposeB,
        });
        expectClose(product, toMlMatrix(a).mmul(toMlMatrix(b)));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("gives zeros for an empty sum", () => {
    multiply(randomMatrix(2, 2), randomMatrix(2, 3));
    expect(multiply(new Matrix(2, 0), new Matrix(0, 3)).toRows()).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  it("refuses shapes that do not match", () => {
    expect(() => multiply(new Matrix(2, 3), new Matrix(2, 3))).toThrow(/2×3 and 2×3/);
  });
});

describe.each(sizes)("with %i rows", (size) => {
  const a = positiveDefinite(size);
  const reference = new CholeskyDecomposition(toMlMatrix(a)).lowerTriangularMatrix;
  const factor = fromMlMatrix(reference);

  it("factors", () => expectClose(cholesky(a), reference));

  it("inverts from the factor, whatever the memory held before", () => {
    withWorkspace((workspace) => workspace.block(3 * size, size + 8).fill(Number.NaN));
    expectClose(inverseFromFactor(factor), inverse(toMlMatrix(a)));
  });

  it("updates a symmetric matrix", () => {
    const b = toMlMatrix(randomMatrix(size, 7));
    expectClose(
      symmetricUpdate(a, fromMlMatrix(b), -0.5),
      toMlMatrix(a).sub(b.mmul(b.transpose()).mul(0.5)),
    );
  });

  it("solves with the factor and its transpose", () => {
    const b = randomMatrix(size, 6);
    const backward = solve(reference.transpose(), toMlMatrix(b));
    expectClose(solveTriangular(factor, b), solve(reference, toMlMatrix(b)));
    expectClose(solveTriangular(factor, b, { transpose: true }), backward);
    withWorkspace((workspace) => {
      const rows = workspace.copy(b.transposed());
      blocks.solveRowsTransposed(workspace.copy(factor), rows);
      expectClose(rows.toMatrix(), backward.transpose());
    });
  });

  it("appends rows to a factor", () => {
    const done = Math.floor(0.7 * size);
    const start = Matrix.fromRows(
      factor
        .toRows()
        .slice(0, done)
        .map((row) => row.slice(0, done)),
    );
    expectClose(appendToFactor(start, a.rowRange(done, size)), reference);
  });

  it("refuses a matrix that is not positive definite", () => {
    const broken = toMlMatrix(a).set(size - 1, size - 1, -1);
    expect(() => cholesky(fromMlMatrix(broken))).toThrow(/not positive definite/);
  });
});

describe("distances", () => {
  const pairwise = (a, b, measure) =>
    new MlMatrix(a.toRows().map((x) => b.toRows().map((y) => measure(x.map((v, k) => v - y[k])))));

  it.each([1, 6, 301])("agree with their definitions in %i dimensions", (dimensions) => {
    const [a, b] = [randomMatrix(23, dimensions, 1), randomMatrix(9, dimensions, 2)];
    expectClose(
      euclideanDistances(a, b),
      pairwise(a, b, (gaps) => Math.hypot(...gaps)),
    );
    expectClose(
      manhattanDistances(a, b),
      pairwise(a, b, (gaps) => gaps.reduce((s, g) => s + Math.abs(g), 0)),
    );
  });

  it("keep their digits for close points far from the origin", () => {
    const points = Matrix.fromRows([
      [1e9, 1e9],
      [1e9 + 3, 1e9 + 4],
      [1e9, 1e9],
    ]);
    expect(euclideanDistances(points, points).toRows()).toEqual([
      [0, 5, 0],
      [5, 0, 5],
      [0, 5, 0],
    ]);
  });
});

describe("exp", () => {
  it("is within two units in the last place of Math.exp", () => {
    const values = Array.from({ length: 20_001 }, (_, i) => 700 * Math.sin(i * i) ** 5);
    const errors = exp(values).map((value, i) => Math.abs(value / Math.exp(values[i]) - 1));
    expect(Math.max(...errors)).toBeLessThanOrEqual(2 * Number.EPSILON);
  });

  it("handles the ends of its range", () => {
    const values = [0, -Infinity, Infinity, Number.NaN, 710, -746, -745, -740];
    expect([...exp(values)]).toEqual(values.map(Math.exp));
  });
});
