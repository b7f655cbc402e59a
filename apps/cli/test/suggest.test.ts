import { parseCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { fitWithEarlier, formatCsv, gp, suggest } from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { matgpr, read, write } = scratchFolder();
const pool = range(60).map((i) => ({
  a: (i % 10) / 10,
  b: Math.floor(i / 10) / 5,
  price: 1 + (i % 7),
  lab: i % 3 ? "north" : "south",
}));
const runs = range(12).map((i) => {
  const { a, b } = pool[(17 * i) % 60];
  return { a, b, y: Math.sin(4 * a) + b, wear: i % 4 ? 1 + a + b * b : null };
});
write("runs.csv", formatCsv(runs));
write("pool.csv", formatCsv(pool));
const modelOf = (target, options) => gp({ target, features: ["a", "b"], ...options });
const [y, wear] = await Promise.all(["y", "wear"].map((target) => modelOf(target).fit(runs)));

async function expectSame(words, models, options) {
  const { status, stdout, stderr } = matgpr(`suggest ${words} --candidates pool.csv --count 3`);
  expect(status, stderr).toBe(0);
  const { recommendations } = await suggest(models, { candidates: pool, count: 3, ...options });
  expect(stdout).toBe(formatCsv(recommendations));
}

describe("gives the library's table", () => {
  const goal = { y: "maximize", wear: "minimize" };

  it("from a model for each objective, fitted or saved", async () => {
    const options = { goal, referencePoint: { wear: 3 } };
    const flags = "--maximize y --minimize wear --reference wear=3";
    await expectSame(`runs.csv ${flags}`, [y, wear], options);
    matgpr("fit runs.csv --target y --ignore wear --out y.json");
    matgpr("fit runs.csv --target wear --ignore y --out wear.json");
    await expectSame(`--model y.json --model wear.json ${flags}`, [y, wear], options);
  });

  it("from one model of both", async () =>
    expectSame(
      "runs.csv --maximize y --minimize wear --target wear",
      await modelOf(["y", "wear"]).fit(runs),
      { goal },
    ));

  it("with one target's own transform and noise, whose column is no input of the other", async () => {
    write("errors.csv", formatCsv(runs.map((row, i) => ({ ...row, error: 0.01 * (1 + i) }))));
    const { stdout } = matgpr(
      "suggest errors.csv --candidates pool.csv --maximize y --minimize wear --transform wear=log --noise-std wear=error",
    );
    const [pick] = parseCsv(stdout).objects();
    expect(pick.matgpr_predicted_mean_y).toBeCloseTo((await y.predict([pick])).mean[0], 9);
  });

  it.each([
    ["--aim y=1 --within wear=:1.8", { goal: { y: 1, wear: { upper: 1.8 } } }],
    ["--explore y --explore wear --cost price", { goal: "explore", cost: "price" }],
    [
      "--maximize y --ignore wear --acquisition upper_confidence_bound --beta 2",
      { goal: { y: "maximize" }, acquisition: "upper_confidence_bound", beta: 2 },
    ],
    [
      "--maximize y --ignore wear --batch diverse --diversity-weight 1 --diversity-column price",
      {
        goal: { y: "maximize" },
        batch: "diverse",
        diversityWeight: 1,
        diversityColumns: ["price"],
      },
    ],
  ])("with %s", (flags, options) => expectSame(`runs.csv ${flags}`, [y, wear], options));

  it("with failures in a file or in the data", async () => {
    const failed = [
      { a: 0.4, b: 1 },
      { a: 0.3, b: 1 },
    ];
    write("failed.csv", formatCsv(failed));
    write(
      "marked.csv",
      formatCsv([
        ...runs.map((row) => ({ ...row, state: "ok" })),
        ...failed.map((row) => ({ ...row, y: 0, state: "burnt" })),
      ]),
    );
    const options = { goal: "maximize", failed };
    await expectSame("runs.csv --maximize y --ignore wear --failed failed.csv", y, options);
    await expectSame(
      "marked.csv --maximize y --ignore wear --failed-where state=burnt",
      y,
      options,
    );
  });

  it("with an earlier campaign, and with a cost for each level", async () => {
    const earlier = pool
      .filter((_, i) => i % 4 === 0)
      .map(({ a, b }) => ({ a, b, y: 2 * Math.sin(4 * a) + b }));
    write("earlier.csv", formatCsv(earlier));
    await expectSame(
      "runs.csv --maximize y --ignore wear --earlier earlier.csv",
      await fitWithEarlier(modelOf("y"), runs, earlier),
      { goal: "maximize" },
    );
    const both = [
      ...runs.map(({ a, b, y: own }) => ({ a, b, y: own, how: "lab" })),
      ...earlier.map((row) => ({ ...row, how: "sim" })),
    ];
    write("both.csv", formatCsv(both));
    const fitted = await modelOf("y", { fidelity: { column: "how", levels: ["sim", "lab"] } }).fit(
      both,
    );
    await expectSame(
      "both.csv --maximize y --fidelity how --levels sim,lab --cost sim=1 --cost lab=9",
      fitted,
      { goal: "maximize", cost: { sim: 1, lab: 9 } },
    );
  });
});

it("applies rules to the pool, and lists what they rule out", () => {
  write("done.csv", "a,b\n0.4,1\n");
  const rules = "--require price=2: --allow lab=north --trust-radius 0.7 --exclude done.csv";
  const { stdout } = matgpr(
    `suggest runs.csv --ignore wear --candidates pool.csv --maximize y ${rules} --annotate --ranked all.csv`,
  );
  const picks = parseCsv(stdout).objects();
  expect(picks).toHaveLength(5);
  for (const pick of picks)
    expect([pick.price >= 2, pick.lab, pick.matgpr_trust_region_distance <= 0.7]).toEqual([
      true,
      "north",
      true,
    ]);
  expect(read("all.csv")).toMatch(/0\.4,1,6,south,false,lab in north,.*,true,key,/);
});

it.each([
  ["--maximize y --minimize y", /"y" has more than one goal/],
  ["--aim y", /--aim takes COLUMN=NUMBER/],
  ["--within y=3", /--within takes COLUMN=LOW:HIGH/],
  ["--maximize y --require a=5:", /nothing to suggest.*60 against the constraint "a ≥ 5"/],
  ["--maximize y --acquisition best", /log_expected_improvement/],
  ["--maximize y --key a", /need --exclude/],
  ["--maximize y --cost fee", /no column "fee"/],
  ["--maximize y --ranked pool.csv", /would replace another file/],
])("refuses %s", (flags, message) => {
  const { status, stdout, stderr } = matgpr(
    `suggest runs.csv --ignore wear --candidates pool.csv ${flags}`,
  );
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([2, ""]);
});
