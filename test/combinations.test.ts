// Every part with every other. By default each two choices meet in some model. MATGPR_COMBINATIONS=500 draws
// that many at random instead, from MATGPR_SEED.
import { range, seededRandom, setThreads } from "@matgpr/linalg";
import { crossValidate, gp, parseModel, suggest } from "matgpr";
import { expect, it } from "vitest";
import { CHOICES, optionsOf, poolOf, saturating, tableOf } from "./choices.ts";

// Tables this small gain nothing from threads.
setThreads(1);

const isAmong = (value, ...values) => values.includes(value);

/** What has no meaning, and is refused before any search. */
const IMPOSSIBLE = [
  {
    reason: "0 has no logarithm",
    holds: ({ transform, rows }) => transform === "log" && rows === "zeros",
    message: /a log transform needs values above 0/,
  },
  {
    reason: "a kernel with kinks has no derivative",
    holds: ({ kernel, constraint }) =>
      constraint === "slopes" && isAmong(kernel, "averaged", "coregional"),
    message: /smooth|derivative|slope/,
  },
];

const { MATGPR_COMBINATIONS: count, MATGPR_SEED: seed = 1 } = process.env;
const random = seededRandom(Number(seed));
const draw = () =>
  Object.fromEntries(
    Object.entries(CHOICES).map(([part, names]) => [
      part,
      names[Math.floor(random.uniform() * names.length)],
    ]),
  );

const pairsIn = (choice) =>
  Object.entries(choice).flatMap((a, place, all) => all.slice(place + 1).map((b) => `${a} ${b}`));
const impossibility = (choice) => IMPOSSIBLE.find(({ holds }) => holds(choice));

/** Each of these multiplies the time of a fit, so no more than two of them meet. */
const SLOW = /^(trend|slopes|steps|varying|robust|function|.* with gaps|two|\w+ levels)$/;
const isSlow = (choice) => Object.values(choice).filter((name) => SLOW.test(name)).length > 2;

/** Few models among which every possible pair occurs, each improved one choice at a time; and one for each refusal. */
function allPairs() {
  const met = new Set();
  const gain = (choice) =>
    impossibility(choice) || isSlow(choice)
      ? -1
      : pairsIn(choice).filter((pair) => !met.has(pair)).length;
  const best = (choices) =>
    choices.map((one) => [one, gain(one)]).reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  const improved = (start) =>
    Object.entries(CHOICES).reduce(
      (choice, [part, names]) =>
        best([choice, ...names.map((name) => ({ ...choice, [part]: name }))]),
      start,
    );
  const chosen = [];
  for (let idle = 0; idle < 20; idle++) {
    const next = improved(improved(best(range(10).map(draw))));
    if (gain(next) <= 0) continue;
    for (const pair of pairsIn(next)) met.add(pair);
    chosen.push(next);
    idle = 0;
  }
  const spare = range(200).map(draw);
  return [...chosen, ...IMPOSSIBLE.map(({ holds }) => spare.find(holds))];
}

/** Of the pairs' models, one in this many is fitted three more times: in two folds, and in another order and units. */
const THOROUGH = 12;
const drawn = count ? range(Number(count)).map(draw) : allPairs();
const cases = drawn.map((choice, place) => [Object.values(choice).join(", "), place + 1, choice]);

/** Two steps of each search take every path that more would. */
const effort = count ? {} : { maxIterations: 2 };
const OTHER_UNITS = { x: 1e-3, y: 96.485 };
const backwards = (rows) =>
  rows.toReversed().map((row) => Object.fromEntries(Object.entries(row).toReversed()));
const numbersOf = ({ mean, std, lower, upper }) => [...mean, ...std, ...lower, ...upper];

/** The largest gap between the means or the deviations, in deviations. */
const distance = (a, b, unit = 1) =>
  Math.max(
    ...["mean", "std"].flatMap((field) =>
      Array.from(a.std, (std, row) => Math.abs(a[field][row] - b[field][row] / unit) / std),
    ),
  );

it.each(cases)("%s (table %i)", async (_, table, choice) => {
  const [model, rows, pool] = [
    gp({ ...optionsOf(choice), ...effort }),
    tableOf(choice, table),
    poolOf(),
  ];
  const impossible = IMPOSSIBLE.filter(({ holds }) => holds(choice));
  if (impossible.length > 0) {
    const message = new RegExp(impossible.map((one) => one.message.source).join("|"));
    return expect(model.fit(rows)).rejects.toThrow(message);
  }
  const y = { target: "y" };
  const fitted = await model.fit(rows);
  const prediction = await fitted.predict(pool, y);
  expect(numbersOf(prediction).every(Number.isFinite), "finite").toBe(true);
  prediction.quantile(0.5).forEach((median, row) => {
    expect(median).toBeGreaterThanOrEqual(prediction.lower[row]);
    expect(median).toBeLessThanOrEqual(prediction.upper[row]);
    // Among many zeros, a row may be all but sure to be one.
    if (choice.rows !== "zeros" || median > 0)
      expect(prediction.upper[row], "upper").toBeGreaterThan(prediction.lower[row]);
  });

  const [head, tail] = [
    await fitted.predict(pool.slice(0, 1), y),
    await fitted.predict(pool.slice(1), y),
  ];
  const joined = { mean: [...head.mean, ...tail.mean], std: [...head.std, ...tail.std] };
  expect.soft(distance(prediction, joined), "in batches").toBeLessThan(1e-9);

  const loaded = parseModel(JSON.stringify(fitted), { functions: { saturating } });
  expect.soft(numbersOf(await loaded.predict(pool, y)), "loaded").toEqual(numbersOf(prediction));

  const further = await loaded.condition([{ ...pool[0], level: "exp" }]);
  expect(numbersOf(further.leaveOneOut(y)).every(Number.isFinite), "conditioned").toBe(true);

  const { indices } = await suggest(fitted, {
    candidates: pool,
    goal: { y: "maximize" },
    count: 2,
  });
  expect(new Set(indices).size).toBe(2);

  if (!count && table % THOROUGH > 0) return;
  const { metrics } = await crossValidate(model, rows, {
    folds: 2,
    baseline: false,
    unseen: false,
  });
  expect([metrics.RMSE, metrics.NLPD].every(Number.isFinite), "scores").toBe(true);

  const options = optionsOf(choice, OTHER_UNITS);
  const other = await gp({
    ...options,
    ...effort,
    features: options.features.toReversed(),
  }).fit(backwards(tableOf(choice, table, OTHER_UNITS)));
  const again = await other.predict(backwards(poolOf(OTHER_UNITS)).toReversed(), y);
  // Along a valley of parameters that the data cannot tell apart, rounding decides where a search stops.
  const isUndetermined = fitted.estimates.some(({ status }) => status === "undetermined");
  expect(distance(prediction, again, OTHER_UNITS.y), "in another order and units").toBeLessThan(
    isUndetermined ? 0.5 : 0.05,
  );
});
