import { boundedTransform, logTransform } from "@matgpr/gp-core";
import { laplacian, rbf } from "@matgpr/kernels";
import { average, range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { logGainOver } from "../src/acquisitions/region.ts";
import { Utility } from "../src/acquisitions/utility.ts";
import { hypervolume, suggest } from "../src/index.ts";
import { closest, modelOf, pool, some } from "./plane.ts";

const measure = ({ a, b }) => ({
  a,
  b,
  y: Math.sin(4 * a) + b * b,
  c: a + b,
  d: (a - 0.7) ** 2 + b,
});
const rows = some(14).map(measure);
const [y, c, d] = await Promise.all(["y", "c", "d"].map((target) => modelOf(target).fit(rows)));
const ask = async (models, options) =>
  (await suggest(models, { candidates: pool, ...options })).recommendations.objects();

it("scores a mixture by its mean improvement over samples, in the target's units", async () => {
  const model = modelOf("d", { kernel: [rbf(), laplacian()], transform: logTransform() });
  const fitted = await model.fit(rows.slice(0, 8));
  const at = [{ a: 0.6, b: 0.02 }];
  const [{ matgpr_acquisition }] = await ask(fitted, {
    candidates: at,
    goal: "minimize",
    acquisition: "noisy_expected_improvement",
    samples: 2048,
  });
  const draws = await fitted.sample([...at, ...rows.slice(0, 8)], { count: 40_000, noise: false });
  const gains = draws.toRows().map(([own, ...others]) => Math.max(0, Math.min(...others) - own));
  expect(matgpr_acquisition / average(gains)).toBeCloseTo(1, 1.3);
});

describe("several objectives", () => {
  const goal = { y: "maximize", c: "minimize" };

  it("gain more hypervolume in a batch than the top scores do", async () => {
    const volume = async (batch) =>
      hypervolume([...rows, ...(await ask([y, c], { goal, batch })).map(measure)], {
        goal,
        referencePoint: [-1, 2],
      });
    expect(await volume("sequential")).toBeGreaterThan(await volume("top"));
  });

  it("do not depend on units or on the order of the models", async () => {
    const scaled = rows.map((row) => ({ ...row, y: 1e-12 * row.y, c: 1e9 * (row.c + 5) }));
    const models = await Promise.all(["c", "y"].map((target) => modelOf(target).fit(scaled)));
    for (const acquisition of [undefined, "q_log_noisy_expected_hypervolume_improvement"]) {
      const indices = async (own) =>
        (await suggest(own, { candidates: pool, goal, acquisition })).indices;
      expect(await indices(models)).toEqual(await indices([y, c]));
    }
  });

  it("keep within a reference point in the user's units and directions", async () => {
    const picks = await ask([y, c], { goal, count: 2, referencePoint: { y: 1.3, c: 1.4 } });
    for (const pick of picks.map(measure))
      expect([pick.y > 1.3, pick.c < 1.4]).toEqual([true, true]);
  });

  it("mark the predicted front among the rows that may be suggested", async () => {
    const constraints = [{ column: "a", lower: 0.3 }];
    const result = await suggest([y, c], {
      candidates: pool,
      goal,
      constraints,
      constraintPolicy: "annotate",
    });
    const ranked = (await result.rankedCandidates()).objects();
    const open = ranked.filter((row) => row.matgpr_feasible);
    const beats = (p, q) =>
      p.matgpr_predicted_mean_y > q.matgpr_predicted_mean_y &&
      p.matgpr_predicted_mean_c < q.matgpr_predicted_mean_c;
    expect(ranked.filter((row) => row.matgpr_predicted_pareto_front)).toEqual(
      open.filter((row) => !open.some((other) => beats(other, row))),
    );
  });

  it("can come from one model of several targets", async () => {
    const both = await modelOf(["y", "c"]).fit(rows);
    const [pick] = await ask(both, { goal, count: 1 });
    expect(pick.matgpr_predicted_mean_c).toBe(
      (await both.predict([pick], { target: "c" })).mean[0],
    );
    expect(
      hypervolume([...rows, measure(pick)], { goal, referencePoint: [-1, 2] }),
    ).toBeGreaterThan(hypervolume(rows, { goal, referencePoint: [-1, 2] }));
  });

  it("count rows that have only some of them, as measured and on the front", async () => {
    const table = rows.map((row, place) => ({
      ...row,
      [place % 2 ? "y" : "c"]: null,
      kind: ["p", "q", "p", "r", "s"][place % 5],
    }));
    table[0].kind = "only with y";
    const features = ["a", "b", "kind"];
    const models = await Promise.all(
      ["y", "c"].map((target) =>
        modelOf(target, { features, transform: "standardize" }).fit(table),
      ),
    );
    const candidates = [...table, { a: 0.33, b: 0.44, kind: "p" }];
    const [pick, ...more] = await ask(models, { candidates, goal, referencePoint: [-2, 3] });
    expect([pick.a, more]).toEqual([0.33, []]);

    const [ys, cs] = await Promise.all(models.map((own) => own.predict(candidates)));
    const front = table.map((_, row) => [ys.mean[row], -cs.mean[row]]);
    const gain = logGainOver(front, [-2, -3], [new Utility(Infinity), new Utility(-Infinity)]);
    const [means, stds] = ["mean", "latentStd"].map((field) =>
      Float64Array.from([ys, cs], (own) => own[field].at(-1)),
    );
    expect(pick.matgpr_acquisition).toBeCloseTo(gain(means, stds), 8);
  });

  it("may each read their own columns", async () => {
    const onA = await modelOf("c", { features: ["a"] }).fit(rows);
    const ranked = await (await suggest([y, onA], { candidates: pool, goal })).rankedCandidates();
    expect(ranked.numRows()).toBe(pool.length - rows.length);

    const more = await modelOf("c", { features: ["a"] }).fit([...rows, { a: 0.11, c: 1 }]);
    const { warnings } = await suggest([y, more], { candidates: pool, goal });
    expect(warnings.join()).toMatch(/1 measurements lack inputs/);
  });

  it("can be three, with a limit or a value among them", async () => {
    const picks = await ask([y, c, d], {
      goal: { y: "maximize", d: 0.5, c: { upper: 1.2 } },
      count: 3,
    });
    expect(Math.max(...picks.map((pick) => measure(pick).c))).toBeLessThan(1.3);
  });
});

describe("a limit on an outcome", () => {
  it.each(["log_expected_improvement", "log_noisy_expected_improvement", "upper_confidence_bound"])(
    "holds %s back from the best rows that break it",
    async (acquisition) => {
      const [free] = await ask(y, { goal: "maximize", acquisition, count: 1 });
      const [held] = await ask([y, c], {
        goal: { y: "maximize", c: { upper: 0.9 } },
        acquisition,
        count: 1,
      });
      expect(measure(free).c).toBeGreaterThan(1.1);
      expect(measure(held).c).toBeLessThan(0.95);
      expect(measure(held).y).toBeGreaterThan(1);
      const chance = (await c.predict([held])).cdf([0.9], { noise: false })[0];
      expect(held.matgpr_window_probability).toBeCloseTo(chance, 9);
    },
  );

  it("leads towards feasible rows when none is known", async () => {
    const upper = Math.min(...rows.map((row) => row.c)) - 0.1;
    const [pick] = await ask([y, c], { goal: { y: "maximize", c: { upper } }, count: 1 });
    expect(measure(pick).c).toBeLessThan(upper + 0.06);
  });
});

it.each([0.5, { lower: 0.4, upper: 0.6 }])("aims at %j with different rows", async (aim) => {
  const picks = await ask(y, { goal: { y: aim } });
  expect(average(picks.map((pick) => Math.abs(measure(pick).y - 0.5)))).toBeLessThan(0.1);
  const gaps = picks.flatMap((one) => picks.map(({ a, b }) => Math.hypot(one.a - a, one.b - b)));
  expect(Math.max(...gaps)).toBeGreaterThan(0.3);
});

it("still ranks when the best value lies on the target's bound", async () => {
  const capped = rows.map((row) => ({ ...row, c: Math.min(1, row.c) }));
  const fitted = await modelOf("c", { transform: boundedTransform({ lower: 0, upper: 1 }) }).fit(
    capped,
  );
  for (const acquisition of ["log_expected_improvement", "log_noisy_expected_improvement"]) {
    const picks = await ask(fitted, { goal: "maximize", acquisition });
    expect(
      picks.every((pick) => Number.isFinite(pick.matgpr_batch_score) && measure(pick).c > 0.9),
    ).toBe(true);
  }
});

it("explores where that lowers the pool's variance most", async () => {
  const candidates = some(40, 7);
  const left = async (row) =>
    average(
      (await (await y.condition([measure(row)])).predict(candidates)).latentStd.map(
        (std) => std * std,
      ),
    );
  const now = average((await y.predict(candidates)).latentStd.map((std) => std * std));
  const picks = await ask(y, { candidates, goal: "explore" });
  const drops = await Promise.all(candidates.map(async (row) => now - (await left(row))));
  expect(Math.exp(picks[0].matgpr_acquisition) * y.output().scaling.scale ** 2).toBeCloseTo(
    Math.max(...drops),
    9,
  );
  expect(closest(picks)).toBeGreaterThan(0.15);

  const [widest] = await ask(y, { candidates, goal: "explore", acquisition: "log_variance" });
  expect(widest.matgpr_latent_std).toBeCloseTo(
    Math.max(...(await y.predict(candidates)).latentStd),
    12,
  );
});

it("picks by Thompson sampling as often as a row is the best", async () => {
  const candidates = [
    { a: 0.4, b: 1 },
    { a: 0.3, b: 1 },
    { a: 0.52, b: 0.95 },
  ];
  const draws = (await y.sample(candidates, { count: 20_000, noise: false })).toRows();
  const picks = [];
  for (const seed of range(300))
    picks.push(
      ...(
        await suggest(y, {
          candidates,
          goal: "maximize",
          acquisition: "thompson_sampling",
          count: 1,
          seed,
        })
      ).indices,
    );
  for (const row of range(3)) {
    const chance = average(draws.map((draw) => Number(draw[row] === Math.max(...draw))));
    expect(Math.abs(average(picks.map((pick) => Number(pick === row))) - chance)).toBeLessThan(
      0.08,
    );
  }
});

it.each([
  [{ goal: { z: "maximize" } }, /names "z", but only "y", "c"/],
  [{ goal: {} }, /goal is empty/],
  [{ goal: { y: "max" } }, /"goal"/],
  [{ goal: { y: { lower: 2, upper: 1 } } }, /window for "y"/],
  [{ goal: { y: {} } }, /window for "y"/],
  [{ goal: { y: "explore", c: "minimize" } }, /"explore" goes with limits/],
  [{ goal: "maximize", referencePoint: [0] }, /reference point.*"y", "c"/],
  [{ goal: "maximize", referencePoint: { z: 0 } }, /reference point/],
  [{ goal: "maximize", acquisition: "upper_confidence_bound" }, /does not suit.*hypervolume/],
  [{ goal: "maximize", acquisition: "ei" }, /log_expected_improvement/],
  [{ goal: "maximize", cost: { low: 1 } }, /levels of fidelity/],
  [{ goal: "maximize", cost: "a" }, /Column "a", row 0: a cost must be above 0/],
  [{ goal: "maximize", diversityWeight: 1 }, /need the batch "diverse"/],
])("refuses %j", (options, message) => expect(ask([y, c], options)).rejects.toThrow(message));
