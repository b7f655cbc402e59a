// The engine against the dense textbook formulas, with parts of kinds that it has never been told of.
import {
  laplacian,
  matern,
  onColumns,
  plainContext,
  positiveParameter,
  product,
  scaled,
  sum,
} from "@matgpr/kernels";
import {
  finishSteps,
  Matrix,
  range,
  seededRandom,
  toMlMatrix,
  withWorkspace,
} from "@matgpr/linalg";
import { determinant, inverse, Matrix as MlMatrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { parametersOf } from "../src/engine/process.ts";
import { LatentPosterior, MarginalLikelihood } from "../src/index.ts";
import { Coordinates } from "../src/optimize/coordinates.ts";
import { Objective } from "../src/optimize/objective.ts";
import { expectClose } from "./data.ts";

const { normal, uniform } = seededRandom(5);
const positive = (name, median) =>
  positiveParameter(name, { prior: { median, spread: 1 }, lower: 1e-3, upper: 1e3 });

/** A kernel without parameters, from a function of two points. */
const kernelOf = (covariance) => ({
  kind: "test",
  bind: () => ({
    label: "test",
    parameters: [],
    add({ left, right }, _values, scale, out) {
      for (const i of range(left.rows))
        for (const j of range(right.rows))
          out.row(i)[j] += scale * covariance(left.row(i), right.row(j));
    },
    addVariances(points, _values, scale, out) {
      for (const i of range(points.rows))
        out[i] += scale * covariance(points.row(i), points.row(i));
    },
    weigh: ({ left, right }, _values, _scale, weights) =>
      Float64Array.from(range(left.rows), (i) =>
        weights
          .row(i)
          .reduce((total, w, j) => total + w * covariance(left.row(i), right.row(j)), 0),
      ),
  }),
});

// Points are (x, z, task). The mean is a·exp(b·x) plus an offset for each task; each task has its own noise.
const taskCovariance = ([, , s], [, , t]) => (s === t ? 1 : -0.6);
const inputs = ["feature_0", "feature_1"];
const kernel = sum(
  scaled(product(onColumns(inputs, matern({ ard: true })), kernelOf(taskCovariance))),
  scaled(onColumns(inputs, laplacian())),
);
const process = {
  kernel: kernel.bind(plainContext(3)),
  mean: {
    parameters: [
      positive("a", 2),
      {
        name: "b",
        start: 0.3,
        step: 0.1,
        lower: -9,
        upper: 9,
        fixed: false,
        prior: { median: 0, spread: 2 },
      },
    ],
    evaluate: (points, [a, b]) => points.column(0).map((x) => a * Math.exp(b * x)),
    slopes: (points, [a, b]) => [
      points.column(0).map((x) => Math.exp(b * x)),
      points.column(0).map((x) => a * x * Math.exp(b * x)),
    ],
    linearTerms: [
      { name: "offset", start: 0, basis: (points) => new Float64Array(points.rows).fill(1) },
      { name: "shift", start: 0, basis: (points) => points.column(2) },
    ],
  },
  noise: {
    parameters: [positive("first", 0.3), positive("second", 0.6)],
    evaluate: (points, variances) => points.column(2).map((task) => variances[task]),
    slopes: (points) => [0, 1].map((own) => points.column(2).map((task) => Number(task === own))),
  },
};

const randomPoints = (count) =>
  Matrix.fromRows(range(count).map((i) => [normal(), normal(), i % 2]));
// More rows than one tile holds. The first two have noise of their own, as virtual observations do.
const size = 75;
const observations = {
  points: randomPoints(size),
  targets: new Float64Array(size).map(normal),
  noise: Float64Array.from(range(size), (i) => (i < 2 ? 0.01 : Number.NaN)),
};
const values = Float64Array.from(parametersOf(process), ({ start }) => start * (0.7 + uniform()));
const ofMean = (p) => p === 5 || p === 6;
const only = (rows) => ({
  points: observations.points.selectRows(rows),
  targets: Float64Array.from(rows, (i) => observations.targets[i]),
  noise: Float64Array.from(rows, (i) => observations.noise[i]),
});

/** Rasmussen & Williams (2006), eqs. 2.42 and 2.45. */
function textbook(at, parameters = values) {
  const [smooth, scaleX, scaleZ, rough, scaleL, a, b, ...noises] = parameters;
  const covariance = (p, q) => {
    const s = Math.sqrt(5) * Math.hypot((p[0] - q[0]) / scaleX, (p[1] - q[1]) / scaleZ);
    const manhattan = Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1]);
    return (
      smooth * taskCovariance(p, q) * (1 + s + (s * s) / 3) * Math.exp(-s) +
      rough * Math.exp(-manhattan / scaleL)
    );
  };
  const between = (left, right) =>
    new MlMatrix(left.map((p) => right.map((q) => covariance(p, q))));
  const basis = (points) => new MlMatrix(points.map((p) => [1, p[2]]));
  const mean = (points) => MlMatrix.columnVector(points.map((p) => a * Math.exp(b * p[0])));
  const [old, fresh] = [observations.points.toRows(), at.toRows()];
  const K = between(old, old).add(MlMatrix.diag(old.map((p, i) => (i < 2 ? 0.01 : noises[p[2]]))));
  const [Ki, H, cross] = [inverse(K), basis(old), between(fresh, old)];
  const A = H.transpose().mmul(Ki).mmul(H);
  const y = MlMatrix.columnVector([...observations.targets]).sub(mean(old));
  const beta = inverse(A).mmul(H.transpose()).mmul(Ki).mmul(y);
  const residual = y.clone().sub(H.mmul(beta));
  const R = basis(fresh).sub(cross.mmul(Ki).mmul(H));
  const misfit = residual.transpose().mmul(Ki).mmul(residual).get(0, 0);
  return {
    K,
    y,
    P: Ki.clone().sub(Ki.mmul(H).mmul(inverse(A)).mmul(H.transpose()).mmul(Ki)),
    beta: beta.to1DArray(),
    likelihood:
      -(
        misfit +
        Math.log(determinant(K)) +
        Math.log(determinant(A)) +
        (size - 2) * Math.log(2 * Math.PI)
      ) / 2,
    mean: mean(fresh).add(basis(fresh).mmul(beta)).add(cross.mmul(Ki).mmul(residual)).to1DArray(),
    covariance: between(fresh, fresh)
      .sub(cross.mmul(Ki).mmul(cross.transpose()))
      .add(R.mmul(inverse(A)).mmul(R.transpose())),
  };
}

describe("with tasks, a mean with parameters and noise for each observation", () => {
  const at = randomPoints(6);
  const posterior = LatentPosterior.of(process, values, observations);
  const expected = textbook(at);

  it.each([
    ["at once", posterior],
    [
      "in three steps",
      LatentPosterior.of(process, values, only(range(9)))
        .condition(only([9]))
        .condition(only(range(size).slice(10))),
    ],
  ])("conditioning %s gives the textbook posterior", (_how, actual) => {
    expect(actual.logMarginalLikelihood).toBeCloseTo(expected.likelihood, 9);
    expectClose(actual.coefficients, expected.beta, 1e-10);
    expectClose(actual.moments(at).mean, expected.mean, 1e-10);
    expectClose(actual.moments(at).latentVariance, expected.covariance.diag(), 1e-10);
    expectClose(actual.joint(at, false).covariance.data, expected.covariance.to1DArray(), 1e-10);
  });

  it("leaves one out as if it had never been seen", () => {
    const { mean, latentVariance } = posterior.leaveOneOut();
    for (const row of [0, 30, size - 1]) {
      const without = LatentPosterior.of(
        process,
        values,
        only(range(size).filter((i) => i !== row)),
      );
      const moments = without.moments(observations.points.selectRows([row]));
      expectClose(
        [mean[row], latentVariance[row]],
        [moments.mean[0], moments.latentVariance[0]],
        1e-10,
      );
    }
  });

  it("draws samples with the joint mean and covariance", () => {
    const draws = toMlMatrix(posterior.sample(at, false, 40_000, seededRandom(1)));
    expectClose(draws.mean("column"), expected.mean, 0.02);
    const centred = draws.center("column");
    expectClose(
      centred.transpose().mmul(centred).div(40_000).to1DArray(),
      expected.covariance.to1DArray(),
      0.02,
    );
  });

  it("has the gradient that finite differences give, priors included", () => {
    withWorkspace((workspace) => {
      expect(new MarginalLikelihood(process, observations, workspace).evaluate(values)).toBeCloseTo(
        expected.likelihood,
        9,
      );
      const objective = new Objective(
        new Coordinates(parametersOf(process).map((one, p) => ({ ...one, fixed: ofMean(p) }))),
        process,
        observations,
        workspace,
      );
      const point = new Float64Array(values.length - 2).map(() => 0.5 * normal());
      finishSteps(objective.loss(point));
      const { gradient } = finishSteps(objective.derivatives());
      const lossAt = (p, shift) => finishSteps(objective.loss(point.with(p, point[p] + shift)));
      expectClose(
        gradient,
        point.map((_, p) => (lossAt(p, 1e-5) - lossAt(p, -1e-5)) / 2e-5),
        1e-6,
      );
    });
  });

  it("has the average information that its definition gives", () => {
    const { P, y } = expected;
    const alpha = P.mmul(y);
    const slopeOf = (p) =>
      textbook(at, values.with(p, values[p] + 1e-5))
        .K.sub(textbook(at, values.with(p, values[p] - 1e-5)).K)
        .div(2e-5);
    const directions = range(values.length).map((p) => slopeOf(p).mmul(alpha).div(Math.SQRT2));
    const entries = directions.flatMap((u) => directions.map((v) => u.dot(P.mmul(v))));
    withWorkspace((workspace) => {
      const likelihood = new MarginalLikelihood(process, observations, workspace);
      likelihood.evaluate(values);
      expectClose(likelihood.information().data, entries, 1e-6 * Math.max(...entries));
    });
  });
});

it("learns a function from its slopes", () => {
  // Points are (x, 1 for a slope). These are the RBF kernel's derivatives; Rasmussen & Williams (2006), eq. 9.1.
  const withSlopes = kernelOf(
    ([x, p], [z, q]) =>
      Math.exp(-((x - z) ** 2) / 2) * (p && q ? 1 - (x - z) ** 2 : p ? z - x : q ? x - z : 1),
  );
  const none = { parameters: [], evaluate: ({ rows }) => new Float64Array(rows) };
  const slopesAt = range(13).map((i) => i / 2 - 3);
  const posterior = LatentPosterior.of(
    { kernel: withSlopes.bind(), mean: { ...none, linearTerms: [] }, noise: none },
    new Float64Array(),
    {
      points: Matrix.fromRows([[0, 0], ...slopesAt.map((x) => [x, 1])]),
      targets: Float64Array.from([0, ...slopesAt.map(Math.cos)]),
    },
  );
  expectClose(
    posterior.moments(
      Matrix.fromRows([
        [1.3, 0],
        [-2.1, 0],
      ]),
    ).mean,
    [Math.sin(1.3), Math.sin(-2.1)],
    1e-3,
  );
});

it("gets the same derivatives on wide points, whose distances it keeps, whatever it evaluated before", () => {
  const wide = {
    kernel: scaled(matern({ ard: true })).bind(plainContext(70)),
    mean: { parameters: [], linearTerms: [], evaluate: ({ rows }) => new Float64Array(rows) },
    noise: { parameters: [], evaluate: ({ rows }) => new Float64Array(rows).fill(0.1) },
  };
  const rows = {
    points: new Matrix(150, 70, new Float64Array(150 * 70).map(normal)),
    targets: new Float64Array(150).map(normal),
  };
  const at = Float64Array.from(parametersOf(wide), ({ start }) => start * (0.5 + uniform()));
  const afresh = (parameters) => LatentPosterior.of(wide, parameters, rows).logMarginalLikelihood;
  withWorkspace((workspace) => {
    const likelihood = new MarginalLikelihood(wide, rows, workspace);
    likelihood.evaluate(at.map((value) => 2 * value));
    expect(likelihood.evaluate(at)).toBe(afresh(at));
    // For the variance v it is ½ mᵀK⁻¹m / v², where m is the posterior mean at the observed points.
    const information = likelihood.information().get(0, 0);
    const gradient = likelihood.gradient();
    for (const p of [0, 1, 70]) {
      expect(gradient[p]).toBeCloseTo(
        (afresh(at.with(p, at[p] + 1e-5)) - afresh(at.with(p, at[p] - 1e-5))) / 2e-5,
        6,
      );
    }
    const { mean } = LatentPosterior.of(wide, at, rows).moments(rows.points);
    const misfit = (targets) =>
      -2 * LatentPosterior.of(wide, at, { ...rows, targets }).logMarginalLikelihood;
    expect(information).toBeCloseTo(
      (misfit(mean) - misfit(new Float64Array(150))) / (2 * at[0] ** 2),
      7,
    );
  });
});
