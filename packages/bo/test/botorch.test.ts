// Acquisitions against BoTorch's, on the same posteriors.
import { Frame } from "@matgpr/data";
import { constantMean, gp, learnedNoise, logTransform } from "@matgpr/gp-core";
import { matern, scaled } from "@matgpr/kernels";
import { average, range, standardDeviation } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { createJudge, hypervolume, suggest } from "../src/index.ts";
import fixture from "./fixtures/acquisitions.json" with { type: "json" };

const { x, y, at, pending, limit, reference } = fixture;
const model = gp({
  kernel: scaled(matern({ lengthscale: { fixed: fixture.lengthscale } }), {
    variance: { fixed: 1 },
  }),
  noise: learnedNoise({ std: { fixed: Math.sqrt(fixture.noise) } }),
  mean: constantMean({ fixed: 0 }),
  scaleInputs: false,
});
const models = await Promise.all(y.map((own, m) => model.with({ target: `y${m}` }).fit(x, own)));

async function scores(some, options) {
  const { rankedCandidates } = await suggest(some, {
    candidates: at,
    goal: "maximize",
    count: 1,
    ...options,
  });
  return [
    ...(await rankedCandidates()).orderby("matgpr_candidate_index").array("matgpr_acquisition"),
  ];
}
const ofSeveral = (count, options) =>
  scores(models.slice(0, count), { referencePoint: range(count).map(() => reference), ...options });

function expectEqual(own, theirs) {
  expect(own).toHaveLength(theirs.length);
  own.forEach((value, row) => expect(Math.abs(value / theirs[row] - 1)).toBeLessThan(1e-6));
}

/** Within four standard errors of both sides' sampling. BoTorch cannot see gains that are rarer than its draws. */
async function expectNear(scoresWith, { mean, error }) {
  const runs = await Promise.all(
    range(12).map((seed) => scoresWith({ seed: 10 * seed, samples: 256 })),
  );
  mean.forEach((theirs, row) => {
    const own = runs.map((run) => run[row]);
    const both = Math.hypot(error[row], standardDeviation(own, 1) / Math.sqrt(own.length));
    expect(Math.abs(average(own) - theirs)).toBeLessThan(4 * both + 1e-4 * Math.max(...mean));
  });
}

describe("closed forms agree to 1e-6", () => {
  it.each(Object.entries(fixture.analytic))("%s", async (acquisition, expected) =>
    expectEqual(await scores(models[0], { acquisition }), expected),
  );

  it.each(Object.entries(fixture.minimizing))("%s, minimising", async (acquisition, expected) =>
    expectEqual(await scores(models[0], { acquisition, goal: "minimize" }), expected),
  );

  it("improvement under a limit", async () =>
    expectEqual(
      await scores(models, { goal: { y0: "maximize", y1: { lower: limit } } }),
      fixture.constrained,
    ));

  it.each([2, 3, 4])("hypervolume improvement in %d objectives", async (count) => {
    const expected = fixture.expectedHypervolume[count - 2];
    expectEqual(
      await ofSeveral(count, { acquisition: "q_expected_hypervolume_improvement" }),
      expected,
    );
    expectEqual((await ofSeveral(count)).map(Math.exp), expected);
  });

  it("as a judge scores them", async () => {
    const judge = await createJudge(models[0], { goal: "maximize" });
    expectEqual(
      [...(await judge.score(Frame.from(at)))],
      fixture.analytic.log_expected_improvement,
    );
  });
});

describe("sampled forms agree within their error", () => {
  const noisy = (fitted, options) => (draws) =>
    scores(fitted, { acquisition: "noisy_expected_improvement", ...options, ...draws });
  const noisyVolume = (count, options) => (draws) =>
    ofSeveral(count, {
      acquisition: "q_noisy_expected_hypervolume_improvement",
      ...options,
      ...draws,
    });

  it("noisy improvement", () => expectNear(noisy(models[0]), fixture.noisy));

  it("with pending rows", () => expectNear(noisy(models[0], { pending }), fixture.noisyPending));

  it("under a log transform, in the target's units", async () => {
    const fitted = await model
      .with({ transform: logTransform(), mean: constantMean({ fixed: 1 }) })
      .fit(x, y[0].map(Math.exp));
    await expectNear(noisy(fitted), fixture.noisyLogNormal);
  });

  it.each([2, 3])("noisy hypervolume improvement in %d objectives", (count) =>
    expectNear(noisyVolume(count), fixture.noisyHypervolume[count - 2]),
  );

  it("that with pending rows", () =>
    expectNear(noisyVolume(2, { pending }), fixture.noisyHypervolumePending));

  it.each([
    ["log_noisy_expected_improvement", 1],
    ["q_log_noisy_expected_hypervolume_improvement", 2],
  ])("%s is the logarithm of its plain form", async (acquisition, count) =>
    expectEqual(
      (await ofSeveral(count, { acquisition })).map(Math.exp),
      await ofSeveral(count, { acquisition: acquisition.replace("log_", "") }),
    ),
  );
});

it.each(fixture.clouds)("hypervolume %# is exact, in either direction", ({ points, volume }) => {
  const names = points[0].map((_, m) => `feature_${m}`);
  const signs = names.map((_, m) => (m % 2 ? -1 : 1));
  const goal = Object.fromEntries(names.map((name, m) => [name, m % 2 ? "minimize" : "maximize"]));
  const table = points.map((point) => point.map((value, m) => signs[m] * value));
  expect(hypervolume(table, { goal, referencePoint: signs.map((sign) => sign * 0.1) })).toBeCloseTo(
    volume,
    14,
  );
});
