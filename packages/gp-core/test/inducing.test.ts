// Inducing points against the dense formulas of the covariance that they stand for.
import {
  laplacian,
  matern,
  onColumns,
  plainContext,
  positiveParameter,
  scaled,
  sum,
} from "@matgpr/kernels";
import { finishSteps, Matrix, range, seededRandom, total, withWorkspace } from "@matgpr/linalg";
import { CholeskyDecomposition, inverse, Matrix as MlMatrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { joinObservations, parametersOf } from "../src/engine/process.ts";
import { LatentPosterior, MarginalLikelihood } from "../src/index.ts";
import { expectClose } from "./data.ts";
import fixture from "./fixtures/inducing.json" with { type: "json" };

const { normal, uniform } = seededRandom(8);
const inputs = ["feature_0", "feature_1"];
const kernel = sum(
  scaled(onColumns(inputs, matern({ ard: true }))),
  scaled(onColumns(inputs, laplacian())),
);
const level = positiveParameter("level", {
  prior: { median: 0.1, spread: 1 },
  lower: 0.01,
  upper: 9,
});
const exact = {
  kernel: kernel.bind(plainContext(5)),
  mean: {
    parameters: [],
    evaluate: (points) => points.column(0).map(Math.sin),
    linearTerms: [
      { name: "offset", start: 0, basis: ({ rows }) => new Float64Array(rows).fill(1) },
      { name: "slope", start: 0, basis: (points) => points.column(1) },
    ],
  },
  noise: {
    parameters: [level],
    evaluate: (points, [value]) => points.column(0).map((x) => value * (1 + x * x)),
    slopes: (points) => [points.column(0).map((x) => 1 + x * x)],
  },
};
const process = { ...exact, inducingPoints: 12 };
const values = Float64Array.from(parametersOf(process), ({ start }) => start * (0.7 + uniform()));

const randomPoints = (count) => range(count).map(() => [normal(), normal(), 0, 0, 0]);
const observe = (points) => ({
  points: Matrix.fromRows(points),
  targets: new Float64Array(points.length).map(normal),
});
// Twenty of the rows are replicates.
const distinct = randomPoints(70);
const bulk = [...distinct, ...range(20).map((i) => distinct[(i * i) % 70])];
const observations = observe(bulk);
const fresh = randomPoints(5);

function covariance(p, q) {
  const [smooth, scaleX, scaleZ, rough, scaleL] = values;
  const s = Math.sqrt(5) * Math.hypot((p[0] - q[0]) / scaleX, (p[1] - q[1]) / scaleZ);
  const manhattan = Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1]);
  return smooth * (1 + s + (s * s) / 3) * Math.exp(-s) + rough * Math.exp(-manhattan / scaleL);
}
const between = (left, right) => new MlMatrix(left.map((p) => right.map((q) => covariance(p, q))));

const POWER = 0.9;
const noiseAt = ([x]) => values[5] * (1 + x * x);

/**
 * Points of the bulk meet others only through the inducing ones, and keep a share of what variance that leaves:
 * Bui, Yan & Turner (2017), section 3.3. Then Rasmussen & Williams (2006), eqs. 2.42 and 2.45.
 */
function textbook(inducing, { points, targets }, at) {
  const old = points.toRows();
  const isBulk = (p) => bulk.some((q) => q.join() === p.join());
  const middle = inverse(between(inducing, inducing));
  const through = (left, right) =>
    between(left, inducing).mmul(middle).mmul(between(inducing, right));
  const unexplained = (p) => covariance(p, p) - through([p], [p]).get(0, 0);
  const prior = (left, right) => {
    const shared = through(left, right);
    const entry = (p, q, own) => {
      if (!isBulk(p) && !isBulk(q)) return covariance(p, q);
      return p.join() === q.join() ? own + POWER * unexplained(p) : own;
    };
    return new MlMatrix(left.map((p, i) => right.map((q, j) => entry(p, q, shared.get(i, j)))));
  };
  const penalty = total(
    distinct.map((p) => {
      const count = bulk.filter((q) => q === p).length;
      return (1 / POWER - 1) * Math.log1p((POWER * count * unexplained(p)) / noiseAt(p));
    }),
  );
  const basis = (rows) => new MlMatrix(rows.map((p) => [1, p[1]]));
  const mean = (rows) => MlMatrix.columnVector(rows.map((p) => Math.sin(p[0])));
  const K = prior(old, old).add(MlMatrix.diag(old.map(noiseAt)));
  const [Ki, H, cross] = [inverse(K), basis(old), prior(at, old)];
  const A = H.transpose().mmul(Ki).mmul(H);
  const y = MlMatrix.columnVector([...targets]).sub(mean(old));
  const beta = inverse(A).mmul(H.transpose()).mmul(Ki).mmul(y);
  const residual = y.clone().sub(H.mmul(beta));
  const R = basis(at).sub(cross.mmul(Ki).mmul(H));
  const logDeterminant = (matrix) =>
    new CholeskyDecomposition(MlMatrix.add(matrix, matrix.transpose()).div(2)).lowerTriangularMatrix
      .diag()
      .reduce((all, own) => all + 2 * Math.log(own), 0);
  return {
    likelihood:
      -(
        residual.dot(Ki.mmul(residual)) +
        logDeterminant(K) +
        penalty +
        logDeterminant(A) +
        (old.length - 2) * Math.log(2 * Math.PI)
      ) / 2,
    beta: beta.to1DArray(),
    mean: mean(at).add(basis(at).mmul(beta)).add(cross.mmul(Ki).mmul(residual)).to1DArray(),
    covariance: between(at, at)
      .sub(cross.mmul(Ki).mmul(cross.transpose()))
      .add(R.mmul(inverse(A)).mmul(R.transpose()))
      .to1DArray(),
  };
}

const summarize = (latent) => [
  latent.logMarginalLikelihood,
  ...latent.coefficients,
  ...latent.moments(Matrix.fromRows(fresh)).mean,
  ...latent.joint(Matrix.fromRows(fresh), false).covariance.data,
];

describe("with 12 inducing points, linear terms, varying noise and replicates", () => {
  const posterior = LatentPosterior.of(process, values, observations);
  const inducing = posterior.inducing.rows.map((row) => bulk[row]);
  const expected = (all) => Object.values(textbook(inducing, all, fresh)).flat();

  it("gives the textbook posterior", () => {
    expect(new Set(inducing).size).toBe(12);
    expectClose(summarize(posterior), expected(observations), 1e-6);
  });

  it("takes further observations exactly, before or after the others", () => {
    const more = observe(randomPoints(4));
    const reference = expected(joinObservations(observations, more));
    const first = LatentPosterior.of(
      process,
      values,
      joinObservations(more, observations),
      posterior.inducingAfter(4),
    );
    expectClose(summarize(posterior.condition(more)), reference, 1e-6);
    expectClose(summarize(first), reference, 1e-6);
  });

  it("leaves one out as if it had never been seen", () => {
    const { mean, latentVariance } = posterior.leaveOneOut();
    for (const row of [posterior.inducing.rows[3], 1, 30, 89]) {
      const others = {
        points: Matrix.fromRows(bulk.toSpliced(row, 1)),
        targets: observations.targets.filter((_, i) => i !== row),
      };
      const without = textbook(inducing, others, [bulk[row]]);
      expectClose([mean[row], latentVariance[row]], [without.mean[0], without.covariance[0]], 1e-6);
    }
  });

  it("can leave out a sample of the sites only", () => {
    const all = posterior.leaveOneOut().mean;
    const some = finishSteps(posterior.leaveOneOutInSteps(10)).mean;
    const kept = range(90).filter((row) => !Number.isNaN(some[row]));
    expect(new Set(kept.map((row) => bulk[row])).size).toBe(10);
    expectClose(
      kept.map((row) => some[row]),
      kept.map((row) => all[row]),
      1e-10,
    );
  });

  it("searches on the same likelihood, with the gradient that finite differences give", () =>
    withWorkspace((workspace) => {
      const likelihood = new MarginalLikelihood(process, observations, workspace);
      expect(likelihood.evaluate(values)).toBeCloseTo(posterior.logMarginalLikelihood, 7);
      likelihood.information();
      const gradient = likelihood.gradient();
      const at = (p, shift) => likelihood.evaluate(values.with(p, values[p] + shift));
      expectClose(
        gradient,
        values.map((_, p) => (at(p, 1e-6) - at(p, -1e-6)) / 2e-6),
        1e-5,
      );
    }));
});

it("is the exact model when every point is inducing", () => {
  const all = LatentPosterior.of(exact, values, observations, {
    start: 0,
    end: 90,
    rows: range(70),
  });
  const [actual, expected] = [all, LatentPosterior.of(exact, values, observations)].map(
    (latent) => {
      const { mean, latentVariance } = latent.leaveOneOut();
      return [...summarize(latent), ...mean, ...latentVariance];
    },
  );
  expectClose(actual, expected, 1e-6);
});

it("agrees with GPyTorch's inducing-point kernel", () => {
  const { x, y, at, rows, noise, signal, lengthscales } = fixture;
  const plain = {
    kernel: scaled(matern({ ard: true })).bind(plainContext(2)),
    mean: { parameters: [], linearTerms: [], evaluate: (points) => new Float64Array(points.rows) },
    noise: { parameters: [], evaluate: (points) => new Float64Array(points.rows).fill(noise) },
  };
  const latent = LatentPosterior.of(
    plain,
    Float64Array.from([signal, ...lengthscales]),
    { points: Matrix.fromRows(x), targets: Float64Array.from(y) },
    { start: 0, end: y.length, rows },
  );
  const { mean, latentVariance } = latent.moments(Matrix.fromRows(at));
  expect(latent.logMarginalLikelihood).toBeCloseTo(fixture.objective, 5);
  expectClose([...mean, ...latentVariance], [...fixture.mean, ...fixture.variance], 1e-7);
});
