import { matern } from "@matgpr/kernels";
import { average, range, seededRandom, standardDeviation, total } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { Distribution, gp, normalLogDensity, parseModel } from "../src/index.ts";
import { floorTransform } from "../src/transforms/floor.ts";
import { skewFor } from "../src/transforms/skew.ts";
import { expectClose } from "./data.ts";

const model = gp({ target: "y" });
const textbook = gp({ target: "y", kernel: matern({ ard: true }) });

function draw(rows, truth, seed = 0) {
  const { uniform, normal } = seededRandom(seed);
  return range(rows).map(() => {
    const [a, b] = [uniform(), uniform()];
    return { a, b, y: truth(a, b, normal()) };
  });
}

const targetsOf = (rows) => rows.map(({ y }) => y);
const rmse = ({ mean }, rows) => Math.sqrt(average(rows.map(({ y }, i) => (y - mean[i]) ** 2)));
const coverage = ({ lower, upper }, rows) =>
  average(rows.map(({ y }, i) => Number(y >= lower[i] && y <= upper[i])));
const one = (mean, variance, zeros) => [
  {
    weight: 1,
    mean: Float64Array.of(mean),
    latentVariance: Float64Array.of(variance),
    noiseVariance: Float64Array.of(0),
    zeros: zeros && Float64Array.of(zeros),
  },
];

/** By the midpoint rule. */
const integral = (f, from, to, steps = 40_000) =>
  (total(range(steps).map((k) => f(from + ((k + 0.5) * (to - from)) / steps))) * (to - from)) /
  steps;

describe.each([
  ["a skew to the right", skewFor(Float64Array.of(1, 2, 3, 5, 20), 0.8)],
  ["a skew to the left", skewFor(Float64Array.of(-30, -4, 1, 2, 3), -1)],
  ["a floor", floorTransform()],
])("the link of %s", (_, transform) => {
  const link = transform.learn(new Float64Array());

  it("has the inverse and the slope of its forward map", () => {
    for (const value of [-100, -3, 0.5, 2.5, 19, 100].filter((own) => !link.objection(own))) {
      expectClose([link.inverse(link.forward(value))], [value], 1e-10);
      const rise = link.forward(value + 1e-6) - link.forward(value - 1e-6);
      expectClose([link.slope(value)], [rise / 2e-6], 1e-6);
    }
  });

  it.each([
    [2, 0.3],
    [-9, 4],
    [8, 30],
    [3, 1e-6],
  ])("has the moments of N(%d, %d²)", (mean, std) => {
    const expectation = (f) =>
      integral((z) => f(link.inverse(mean + std * z)) * Math.exp(normalLogDensity(z)), -9, 9);
    const first = expectation((value) => value);
    const spread = Math.sqrt(expectation((value) => (value - first) ** 2));
    for (const [level, side] of link.excess && std > 0.01
      ? [
          [2.5, 1],
          [2.5, -1],
          [-40, 1],
          [25, -1],
        ]
      : []) {
      const gain = expectation((value) => Math.max(0, side * (value - level)));
      expectClose([link.excess(level, side, mean, std) / spread], [gain / spread], 1e-4);
    }
    const found = link.moments(mean, std * std);
    expectClose([(found.mean - first) / spread, Math.sqrt(found.variance) / spread], [0, 1], 1e-4);
  });
});

describe.each([
  ["heavy tails", new Distribution(one(1, 4), undefined, 3)],
  [
    "a mass at zero",
    new Distribution(one(2, 1.5, 0.3), floorTransform().learn(new Float64Array())),
  ],
])("a distribution with %s", (_, distribution) => {
  const cdf = (value) => distribution.cdf([value])[0];
  const density = (value) => Math.exp(distribution.logDensity([value])[0]);
  const [from, atom] = distribution.link ? [0, density(0)] : [-40, 0];

  it("has the probabilities and the moments of its density", () => {
    expectClose([cdf(1.5)], [atom + integral(density, from, 1.5, 4000)], 1e-5);
    const [first, second] = [1, 2].map((k) => integral((y) => y ** k * density(y), from, 40, 4000));
    expectClose(
      [...distribution.mean, ...distribution.std],
      [first, Math.sqrt(second - first ** 2)],
      1e-4,
    );
  });

  it("has the quantiles and the CRPS of its probabilities", () => {
    for (const level of [0.4, 0.6, 0.99])
      expectClose([cdf(distribution.quantile(level)[0])], [level], 1e-9);
    if (atom) expect(distribution.quantile(0.3)[0]).toBe(0);
    const crps =
      integral((y) => cdf(y) ** 2, from, 1, 4000) + integral((y) => (1 - cdf(y)) ** 2, 1, 40, 4000);
    expectClose(distribution.crps([1]), [crps], 1e-4);
  });
});

describe("a skewed target", async () => {
  const truth = (a, b, noise) => Math.exp(3 * a + 2 * b * b + 0.15 * noise);
  const [train, test] = [draw(40, truth, 2), draw(400, truth, 100)];
  const fitted = await model.fit(train);
  const prediction = await fitted.predict(test);

  it("is warped in most draws, which predicts it better, and says so", async () => {
    const plain = model.with({ transform: "standardize" });
    const scoreOf = async (own) => average((await own.predict(test)).logDensity(targetsOf(test)));
    const [warps, gains] = [[], []];
    for (const seed of range(8)) {
      const rows = draw(40, truth, seed);
      const [ours, other] = [await model.fit(rows), await plain.fit(rows)];
      expect(other.choices.join()).not.toMatch(/skewed/);
      warps.push(Number(/"y" is skewed/.test(ours.choices.join())));
      gains.push((await scoreOf(ours)) - (await scoreOf(other)));
    }
    expect(total(warps)).toBeGreaterThan(4);
    expect(average(gains)).toBeGreaterThan(0.2);
    expect(fitted.output().link.kind).toBe("skew");
  });

  it("gives the same in other units, and upside down", async () => {
    const other = await model.fit(train.map((row) => ({ ...row, y: 273 - 1000 * row.y })));
    const { mean, lower } = await other.predict(test);
    expectClose(
      mean.map((own) => (273 - own) / 1000),
      prediction.mean,
      1e-4,
    );
    expectClose(
      lower.map((own) => (273 - own) / 1000),
      prediction.upper,
      1e-4,
    );
  });

  it("has a covariance in its own units", async () => {
    const covariance = await fitted.covariance(test.slice(0, 3));
    expectClose(
      range(3).map((i) => Math.sqrt(covariance.get(i, i))),
      prediction.std.slice(0, 3),
      1e-9,
    );
  });

  it("is saved whole", async () => {
    const again = parseModel(JSON.stringify(fitted));
    expect((await again.predict(test)).toColumns()).toEqual(prediction.toColumns());
    expect(again.choices).toEqual(fitted.choices);
  });
});

describe("a pile of zeros", async () => {
  const truth = (a, b, noise) => (a + 0.05 * noise < 0.45 ? 0 : 2 + Math.sin(5 * b) + 0.1 * noise);
  const [train, test] = [draw(80, truth), draw(400, truth, 1)];
  const fitted = await model.fit(train);
  const prediction = await fitted.predict(test);

  it("gets a probability of its own, which scores better than a plain model", async () => {
    const plain = await (await textbook.fit(train)).predict(test);
    expect(average(prediction.crps(targetsOf(test)))).toBeLessThan(
      0.7 * average(plain.crps(targetsOf(test))),
    );
    expect(Math.min(...prediction.lower)).toBe(0);
    expectClose(
      [average(prediction.zeroProbability)],
      [average(test.map(({ y }) => Number(y === 0)))],
      0.05,
    );
    expect(Object.keys(prediction.toColumns()).slice(-2)).toEqual([
      "matgpr_predicted_median",
      "matgpr_zero_probability",
    ]);
    expect(fitted.choices.join()).toMatch(/exactly 0 in \d+ of 80 rows/);
  });

  it("is sampled as it is predicted", async () => {
    const rows = [0.1, 0.45, 0.9].map((a) => ({ a, b: 0.3 }));
    const [draws, expected] = [
      await fitted.sample(rows, { count: 20_000 }),
      await fitted.predict(rows),
    ];
    expectClose(
      range(3).map((i) => average(draws.column(i))),
      expected.mean,
      0.03,
    );
    expectClose(
      range(3).map((i) => standardDeviation(draws.column(i))),
      expected.std,
      0.04,
    );
  });

  it("leaves one out as conditioning puts it in, and is saved whole", async () => {
    for (const row of [test.find(({ y }) => y === 0), test.find(({ y }) => y > 0)]) {
      const more = await fitted.condition([row]);
      const { mean, std } = await fitted.predict([row]);
      const left = parseModel(JSON.stringify(more)).leaveOneOut();
      expectClose([left.mean.at(-1), left.std.at(-1)], [...mean, ...std], 1e-8);
    }
    await expect(fitted.condition([{ a: 0, b: 0, y: -1 }])).rejects.toThrow(/0 or more.*again/);
  });

  it("is not seen among counts, nor by a named kernel", async () => {
    const counts = await model.fit(draw(80, (a, b) => Math.floor(4 * a + 3 * b * a)));
    for (const other of [counts, await textbook.fit(train)])
      expect(other.fit.hurdle).toBeUndefined();
    expect((await textbook.fit(train)).choices).toEqual([]);
  });
});

it("warps an input that acts by its logarithm", async () => {
  const aged = (rows) => rows.map(({ a, ...row }) => ({ ...row, days: 365 ** a }));
  const truth = (a, b, noise) => 4 * a + b + 0.1 * noise;
  const [train, test] = [aged(draw(40, truth)), aged(draw(400, truth, 1))];
  const [ours, plain] = [await model.fit(train), await textbook.fit(train)];
  expect(rmse(await ours.predict(test), test)).toBeLessThan(
    0.7 * rmse(await plain.predict(test), test),
  );
  expect(ours.choices[0]).toMatch(/low values of "days"/);
});

it("covers 95% with only 15 rows, where the textbook model falls short", async () => {
  const truth = (a, b, noise) => Math.sin(5 * a) + a * b + 0.3 * noise;
  const test = draw(200, truth, 1000);
  const covered = async (own) => {
    const each = [];
    for (const seed of range(60))
      each.push(coverage(await (await own.fit(draw(15, truth, seed))).predict(test), test));
    return average(each);
  };
  expectClose([await covered(model)], [0.95], 0.025);
  expect(await covered(textbook)).toBeLessThan(0.9);
});

it("takes errors for normal where many show that they are, and for heavy-tailed where they are", async () => {
  const tailsWith = async (error) =>
    (await model.fit(draw(400, (a, _, noise) => a + error(noise)))).fit.tails;
  expect(await tailsWith((noise) => 0.1 * noise)).toBeLessThanOrEqual(1.5);
  expect(await tailsWith((noise) => 0.03 * noise ** 3)).toBeGreaterThanOrEqual(3);
});
