import { matern, rbf, scaled } from "@matgpr/kernels";
import { Matrix, range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { gp, learnedNoise } from "../src/index.ts";
import { lbfgs } from "../src/optimize/lbfgs.ts";
import { expectClose, sine } from "./data.ts";

const rosenbrock = ([x, y]) => ({
  loss: (1 - x) ** 2 + 100 * (y - x * x) ** 2,
  gradient: [-2 * (1 - x) - 400 * x * (y - x * x), 200 * (y - x * x)],
  gaussNewton: [
    [2 + 800 * x * x, -400 * x],
    [-400 * x, 200],
  ],
});
const barrier = ([x]) => ({
  loss: 30 * x - Math.log(x),
  gradient: [30 - 1 / x],
  gaussNewton: [[x ** -2]],
});

describe.each([false, true])("L-BFGS, with curvature: %s", (withCurvature) => {
  function minimize(evaluate, start, lower, upper) {
    let latest;
    const problem = {
      lower,
      upper,
      *loss(point) {
        yield;
        return (latest = evaluate(point)).loss;
      },
      *derivatives() {
        yield;
        return {
          gradient: Float64Array.from(latest.gradient),
          curvature: withCurvature ? Matrix.fromRows(latest.gaussNewton) : undefined,
        };
      },
    };
    const steps = [...lbfgs(problem, Float64Array.from(start))].filter(Boolean);
    expect(steps.length).toBeLessThan(100);
    return steps.at(-1).point;
  }

  it("finds the bottom of Rosenbrock's valley", () =>
    expectClose(minimize(rosenbrock, [-1.2, 1], [-9, -9], [9, 9]), [1, 1], 1e-7));
  it("slides along a bound", () =>
    expectClose(minimize(rosenbrock, [-1.2, 1], [-9, -9], [0.5, 9]), [0.5, 0.25], 1e-7));
  it("backs away from where the loss is not finite", () =>
    expectClose(minimize(barrier, [0.5], [-9], [9]), [1 / 30], 1e-7));
});

describe("a fit", () => {
  const fit = (options) => gp({ target: "y", ...options }).fit(sine);

  it("reports a loss that only falls", async () => {
    const { lossHistory, converged } = (await fit()).search;
    expect(converged).toBe(true);
    expect(lossHistory.length).toBeGreaterThan(3);
    expect(lossHistory).toEqual(lossHistory.toSorted((a, b) => b - a));
  });

  it("keeps to fixed values and bounds, in the user's units", async () => {
    const { parameters } = await fit({
      kernel: rbf({ ard: true, lengthscale: { upper: 0.1 } }),
      noise: learnedNoise({ std: { fixed: 0.07 } }),
    });
    expect(parameters["noise.std"]).toBe(0.07);
    expect(parameters["rbf.lengthscale.x"]).toBeCloseTo(0.1, 12);
  });

  it("follows a firm prior", async () => {
    const { parameters } = await fit({
      noise: learnedNoise({ std: { prior: { median: 0.4, spread: 0.001 } } }),
    });
    expect(parameters["noise.std"]).toBeCloseTo(0.4, 3);
  });

  it("with flat priors, reaches the highest likelihood on a grid", async () => {
    const likelihood = async (lengthscale, variance) =>
      (
        await fit({
          kernel: scaled(matern({ lengthscale }), { variance }),
          noise: learnedNoise({ std: { fixed: 0.05 } }),
        })
      ).logMarginalLikelihood;
    const grid = range(144).map((i) =>
      likelihood({ fixed: 1 + (i % 12) / 4 }, { fixed: 1 + Math.floor(i / 12) / 2 }),
    );
    expect(await likelihood({ prior: "flat" }, { prior: "flat" })).toBeGreaterThan(
      Math.max(...(await Promise.all(grid))) - 0.02,
    );
  });

  it("escapes a poor start with restarts, the same way for the same seed", async () => {
    const poor = { kernel: rbf({ lengthscale: { start: 0.02, prior: "flat" } }) };
    const [stuck, freed, again] = await Promise.all([
      fit(poor),
      fit({ ...poor, restarts: 20 }),
      fit({ ...poor, restarts: 20 }),
    ]);
    expect(freed.logMarginalLikelihood).toBeGreaterThan(stuck.logMarginalLikelihood + 10);
    expect(again.parameters).toEqual(freed.parameters);
  });

  it("warns when it is cut short", async () => {
    expect((await fit({ maxIterations: 1 })).warnings.join()).toMatch(/before it converged/);
  });

  it("reports progress and can be aborted", async () => {
    const fractions = [];
    await gp({ target: "y" }).fit(sine, { onProgress: ({ fraction }) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);

    const controller = new AbortController();
    const onProgress = ({ fraction }) => fraction > 0 && controller.abort();
    await expect(
      gp({ target: "y" }).fit(sine, { signal: controller.signal, onProgress }),
    ).rejects.toThrow(/aborted/);
  });
});
