import { blocks, Matrix, range, seededRandom, withWorkspace } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  bindAutoregressive,
  constant,
  coregional,
  defaultKernel,
  labeller,
  laplacian,
  linear,
  matern,
  onColumns,
  product,
  rbf,
  realParameter,
  scaled,
  sum,
  Tile,
  tanimoto,
  withSlopes,
} from "../src/index.ts";

const columns = [0.7, 1.9, 1.2].map((scale, index) => ({
  index,
  name: "abc"[index],
  source: "abc"[index],
  kind: "continuous",
  centre: 0.3,
  scale,
}));
const contextWith = (more) => ({ columns, auxiliary: [], variance: 1, label: labeller(), ...more });
const startsOf = ({ parameters }) => Float64Array.from(parameters, ({ start }) => start);

function covariance(kernel, values, left, right) {
  return withWorkspace((workspace) => {
    const tile = new Tile(...[left, right].map((rows) => workspace.copy(Matrix.fromRows(rows))));
    const out = blocks.clear(tile.block(workspace));
    kernel.add(tile, values, 1, out);
    return out.toMatrix();
  });
}

const random = seededRandom(4);
// Each is a, b, c, output, along, step. The last shares its place with the third.
const points = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [1, 1, 0],
  [0, 2, 0],
  [1, 1, 0.4],
  [0, 1, 0.15],
  [1, 3, 0.6],
].map((roles) => [...range(3).map(() => 2 * random.uniform()), ...roles]);
points.push([...points[2].slice(0, 3), 0, 2, 0]);

/** A point as plain values with factors: its own definition, and for a derivative a central difference. */
function expand(point) {
  const [along, step] = point.slice(4);
  const at = (move) => [...point.slice(0, 4).map((x, k) => x + (k === along - 1 ? move : 0)), 0, 0];
  if (along === 0) return [[at(0), 1]];
  const [from, to] = step === 0 ? [-2e-4, 2e-4] : [0, step];
  return [
    [at(to), 1 / (to - from)],
    [at(from), -1 / (to - from)],
  ];
}

const bound = (kernel, more) => kernel.bind(contextWith(more));
const cases = {
  rbf: bound(rbf()),
  "ARD rbf": bound(rbf({ ard: true })),
  "Matérn 5/2": bound(matern()),
  "ARD Matérn 5/2": bound(matern({ ard: true })),
  "ARD Matérn 3/2": bound(matern({ nu: 1.5, ard: true })),
  "linear plus constant": bound(sum(scaled(linear()), constant())),
  "a product of three": bound(product(scaled(rbf({ ard: true })), linear(), matern())),
  "a product across columns": bound(
    product(onColumns(["a"], rbf()), onColumns(["b"], matern()), onColumns(["c"], laplacian())),
  ),
  "the smooth default": bound(defaultKernel(columns, columns.slice(0, 2))),
  tasks: bound(coregional(matern({ ard: true })), {
    outputs: { tasks: ["p", "q"], levelCount: 1, scales: [1, 2] },
  }),
  fidelities: bindAutoregressive(
    [bound(scaled(rbf())), bound(scaled(matern()))],
    [realParameter("rho", { start: 0.8, step: 1, prior: { median: 0, spread: 1 } })],
  ),
};

describe.each(Object.entries(cases))("slopes under %s", (_, plain) => {
  const kernel = withSlopes(plain, columns);
  const values = startsOf(plain);
  const all = covariance(kernel, values, points, points);

  it("match differences of the kernel", () => {
    points.forEach((left, i) =>
      points.forEach((right, j) => {
        let expected = 0;
        for (const [a, u] of expand(left))
          for (const [b, v] of expand(right))
            expected += u * v * covariance(plain, values, [a], [b]).data[0];
        expect(all.get(i, j)).toBeCloseTo(expected, 3);
      }),
    );
  });

  it("have the variances on that diagonal", () => {
    const variances = new Float64Array(points.length);
    withWorkspace((workspace) =>
      kernel.addVariances(workspace.copy(Matrix.fromRows(points)), values, 2, variances),
    );
    variances.forEach((variance, i) => expect(variance).toBeCloseTo(2 * all.get(i, i), 9));
  });

  it("have the gradient that differences in the parameters give", () => {
    const weights = Matrix.fromRows(points.map(() => points.map(random.normal)));
    const sumsOf = (matrix) =>
      points.map((__, i) => matrix.row(i).reduce((s, k, j) => s + k * weights.get(i, j), 0));
    const slopes = new Matrix(values.length, points.length);
    const sums = withWorkspace((workspace) => {
      const block = workspace.copy(Matrix.fromRows(points));
      return kernel.weigh(new Tile(block, block, 0), values, 3, workspace.copy(weights), slopes);
    });
    sumsOf(all).forEach((expected, i) => expect(sums[i]).toBeCloseTo(expected, 9));
    values.forEach((value, p) => {
      const [below, above] = [-1e-5, 1e-5].map((h) =>
        sumsOf(covariance(kernel, values.with(p, value + h), points, points)),
      );
      points.forEach((__, i) =>
        expect(slopes.get(p, i)).toBeCloseTo((3 * (above[i] - below[i])) / 2e-5, 5),
      );
    });
  });
});

it("gives the RBF kernel's closed forms", () => {
  const lengths = [0.9, 1.4, 2.2];
  const kernel = withSlopes(bound(rbf({ ard: true })), columns);
  const [x, z] = [
    [0.2, 1.1, 0.5],
    [0.9, 0.3, 1.6],
  ];
  const k = Math.exp(-x.reduce((d, own, c) => d + ((own - z[c]) / lengths[c]) ** 2, 0) / 2);
  const pull = (c) => (x[c] - z[c]) / lengths[c] ** 2;
  const [left, right] = [x, z].map((point) => range(4).map((along) => [...point, 0, along, 0]));
  const all = covariance(kernel, Float64Array.from(lengths), left, right);
  for (const j of range(3)) {
    expect(all.get(0, j + 1)).toBeCloseTo(k * pull(j), 13);
    for (const i of range(3))
      expect(all.get(i + 1, j + 1)).toBeCloseTo(
        k * (Number(i === j) / lengths[i] ** 2 - pull(i) * pull(j)),
        13,
      );
  }
});

it.each([laplacian(), matern({ nu: 0.5 }), tanimoto(), defaultKernel(columns)])(
  "refuses a derivative under a rough $kind kernel, but takes an average slope",
  (rough) => {
    const kernel = withSlopes(bound(rough), columns);
    const at = (step) =>
      covariance(kernel, startsOf(kernel), [[1, 1, 1, 0, 2, step]], [[1, 1, 1, 0, 2, step]]);
    expect(() => at(0)).toThrow(/not smooth in "b".*onColumns/);
    expect(at(0.5).data[0]).toBeGreaterThan(0);
  },
);
