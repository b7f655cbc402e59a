import {
  dot,
  Matrix,
  range,
  revive,
  seededRandom,
  toMlMatrix,
  withWorkspace,
} from "@matgpr/linalg";
import { EigenvalueDecomposition } from "ml-matrix";
import { describe, expect, it } from "vitest";
import {
  constant,
  elementFraction,
  gram,
  kernelRevivers,
  laplacian,
  linear,
  matern,
  minMax,
  onColumns,
  plainContext,
  product,
  rbf,
  scaled,
  structureKernel,
  sum,
  Tile,
  tanimoto,
  white,
  withVariance,
} from "../src/index.ts";

const { normal, uniform } = seededRandom(3);
const random = (rows, columns) =>
  new Matrix(rows, columns, new Float64Array(rows * columns).map(normal));
// The last two rows repeat the first, exactly and to within rounding: some slopes are singular there.
const distinct = new Matrix(11, 3, random(11, 3).data.map(Math.abs));
const points = distinct.stack(
  Matrix.fromRows([distinct.row(0), distinct.row(0).map((x) => x * (1 + 3e-16))]),
);

const kernels = {
  rbf: rbf(),
  "rbf ard": rbf({ ard: true }),
  ...Object.fromEntries(
    [0.5, 1.5, 2.5].flatMap((nu) => [
      [`matern ${nu}`, matern({ nu })],
      [`matern ${nu} ard`, matern({ nu, ard: true })],
    ]),
  ),
  // Points lie below, within and above the first range.
  warped: matern({
    nu: 1.5,
    ard: true,
    warps: {
      feature_2: { lower: 0.4, upper: 1.1, bend: 1.2, scale: 0.3 },
      feature_0: { lower: 0, upper: 4, bend: -0.5, scale: 0.2 },
    },
  }),
  laplacian: laplacian(),
  linear: scaled(linear()),
  constant: constant(),
  white: white(),
  tanimoto: scaled(tanimoto()),
  minMax: scaled(onColumns(["feature_0", "feature_2"], minMax())),
  "element fraction": elementFraction(),
  "element fraction l2": elementFraction({ metric: "l2" }),
  "element fraction roots": elementFraction({ root: true }),
  structure: structureKernel({ featureScales: { feature_1: 3 } }),
  "structure l1": structureKernel({ metric: "l1" }),
  nested: scaled(
    sum(
      product(onColumns(["feature_0"], rbf()), sum(linear(), constant()), scaled(laplacian())),
      onColumns(["feature_1", "feature_2"], product(matern({ ard: true }), sum(white(), rbf()))),
    ),
  ),
};

describe.each(Object.entries(kernels))("%s", (_name, kernel) => {
  const bound = kernel.bind(plainContext(3));

  it("is symmetric and positive semidefinite", () => {
    const covariance = toMlMatrix(gram(kernel, points));
    expect(covariance.clone().sub(covariance.transpose()).norm()).toBeLessThan(1e-13);
    const { realEigenvalues } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
    expect(Math.min(...realEigenvalues)).toBeGreaterThan(-1e-12);
  });

  it("gives the diagonal of its Gram matrix as variances", () => {
    const variances = new Float64Array(points.rows);
    const values = Float64Array.from(bound.parameters, ({ start }) => start);
    withWorkspace((workspace) => bound.addVariances(workspace.copy(points), values, 2, variances));
    const covariance = gram(kernel, points);
    variances.forEach((variance, i) => expect(variance).toBeCloseTo(2 * covariance.get(i, i), 12));
  });

  it("has the gradient that finite differences give", () => {
    withWorkspace((workspace) => {
      const all = workspace.copy(points);
      const tile = new Tile(all.view(6, 0, 7, 3), all, 6, { workspace, entriesLeft: 100 });
      const weights = random(7, points.rows);
      const rowSums = (values) => {
        const out = tile.block(workspace).fill(0);
        bound.add(tile, values, 1, out);
        return range(7).map((i) => dot(out.row(i), weights.row(i)));
      };
      const values = Float64Array.from(bound.parameters, () => 0.5 + uniform());
      const slopes = new Matrix(values.length, 7);
      const sums = bound.weigh(tile, values, 3, workspace.copy(weights), slopes);
      expect([...sums]).toEqual(rowSums(values).map((expected) => expect.closeTo(expected, 10)));
      values.forEach((value, p) => {
        const [above, below] = [1e-6, -1e-6].map((shift) => rowSums(values.with(p, value + shift)));
        expect([...slopes.row(p)], bound.parameters[p].name).toEqual(
          above.map((high, i) => expect.closeTo((3 * (high - below[i])) / 2e-6, 6)),
        );
      });
    });
  });

  it("survives JSON", () => {
    const copy = revive(JSON.parse(JSON.stringify(kernel)), kernelRevivers, "kernel");
    expect(gram(copy, points)).toEqual(gram(kernel, points));
  });

  it("names each parameter once", () => {
    expect(new Set(bound.parameters.map(({ name }) => name)).size).toBe(bound.parameters.length);
  });
});

// Between (1, 1) and (4, 5) with length scale 2: r = 2.5, and the Manhattan distance is 3.5.
const lengthscale = 2;
it.each([
  [rbf({ lengthscale }), Math.exp(-(2.5 ** 2) / 2)],
  [matern({ nu: 0.5, lengthscale }), Math.exp(-2.5)],
  [matern({ nu: 1.5, lengthscale }), (1 + Math.sqrt(3) * 2.5) * Math.exp(-Math.sqrt(3) * 2.5)],
  [
    matern({ lengthscale }),
    (1 + Math.sqrt(5) * 2.5 + (5 * 2.5 ** 2) / 3) * Math.exp(-Math.sqrt(5) * 2.5),
  ],
  [rbf({ ard: true, lengthscales: { feature_0: 3, feature_1: 2 } }), Math.exp(-2.5)],
  [laplacian({ lengthscale }), Math.exp(-3.5)],
  [linear(), 4.5],
  [white(), 0],
  [tanimoto(), 9 / (2 + 41 - 9)],
  [minMax(), 2 / 9],
  [elementFraction({ lengthscale }), Math.exp(-1 / 9 / 2)],
  [elementFraction({ metric: "l2", lengthscale }), Math.exp(-2 / 18 ** 2 / 8)],
  [structureKernel({ lengthscale, featureScales: { feature_0: 3 } }), Math.exp(-17 / 8)],
  [structureKernel({ metric: "l1", lengthscale }), Math.exp(-3.5)],
  [sum(constant({ variance: 3 }), scaled(linear(), { variance: 2 })), 12],
  [product(linear(), onColumns(["feature_1"], laplacian({ lengthscale }))), 4.5 * Math.exp(-2)],
])("%j has its textbook value", (kernel, expected) => {
  expect(gram(kernel, Matrix.fromRows([[1, 1]]), Matrix.fromRows([[4, 5]])).get(0, 0)).toBeCloseTo(
    expected,
    14,
  );
});

it.each([
  [sum(linear(), white()), ["linear.variance", "white.variance"]],
  [product(linear(), linear()), ["product.variance"]],
  [product(linear(), constant()), ["constant.variance"]],
  [scaled(sum(linear(), linear())), ["sum.variance"]],
])("%j gets one variance for each term", (kernel, names) => {
  const { parameters } = withVariance(kernel).bind({ ...plainContext(1), variance: 100 });
  expect(parameters.map(({ name, start }) => [name, start])).toEqual(
    names.map((name) => [name, 100 / names.length]),
  );
});

it.each([
  [() => matern({ nu: 2 }), /"nu".*0\.5/],
  [() => rbf({ lenghtscale: 1 }), /lenghtscale/],
  [() => rbf({ lengthscale: -1 }), /"lengthscale".*0/],
  [() => gram(tanimoto(), Matrix.fromRows([[1, -2]])), /"feature_1" has the value -2/],
  [() => gram(elementFraction(), Matrix.fromRows([[0, 0]])), /only zeros/],
  [() => gram(structureKernel({ featureScales: { T: 1 } }), points), /"T"/],
  [() => sum(rbf), /expected a kernel/],
  [() => gram(rbf({ lengthscale: { lower: 3, upper: 2 } }), points), /lower ≤ start ≤ upper/],
  [() => gram(onColumns(["T"], rbf()), points), /"T".*feature_0/],
  [() => gram(rbf({ ard: true, lengthscales: { T: 1 } }), points), /"T"/],
  [() => revive({ kind: "toString" }, kernelRevivers, "kernel"), /Unknown kernel "toString"/],
])("refuses bad options (%#)", (build, message) => expect(build).toThrow(message));

it.each([1, 63, 167, 4096])(
  "Tanimoto on %i bits is the share of bits in common; 1 between empty rows",
  (bits) => {
    const fingerprints = (rows) =>
      Matrix.fromRows(
        range(rows).map((row) => range(bits).map(() => Number(row > 0 && uniform() < 0.3))),
      );
    const [a, b] = [fingerprints(9), fingerprints(67)];
    const shares = a.toRows().flatMap((x) =>
      b.toRows().map((y) => {
        const either = x.filter((bit, k) => bit || y[k]).length;
        return either === 0 ? 1 : dot(x, y) / either;
      }),
    );
    for (const kernel of [tanimoto(), minMax()])
      expect([...gram(kernel, a, b).data]).toEqual(shares);
  },
);
