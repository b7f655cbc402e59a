import { range, seededRandom } from "@matgpr/linalg";
import {
  composition,
  crossValidate,
  equation,
  evaluateTrainTestSplit,
  Frame,
  gp,
  htmlReport,
  lowFidelity,
  readTable,
} from "matgpr";
import { describe, expect, it } from "vitest";

function simulate(count, make) {
  const random = seededRandom(count);
  return range(count).map((row) =>
    make({ a: random.uniform(), b: random.uniform(), e: random.normal(), row }),
  );
}
const curved = simulate(100, ({ a, b, e }) => ({ a, b, y: Math.sin(6 * a) + b + 0.1 * e }));
const model = gp({ target: "y" });

const textOf = (markup) =>
  markup
    .replace(/<(svg|style)\b.*?<\/\1>/gs, "")
    .replace(/<\/(td|th|dt)>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const read = async (...args) => textOf(await htmlReport(...args));
/** The first number in a line of a table. */
const scoreOf = (text, name) => Number(new RegExp(`^${name} ([\\d.]+) `, "m").exec(text)[1]);
const rms = (values) =>
  Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe("the verdict", () => {
  it("trusts a good model", async () => {
    const text = await read(model, curved);
    expect(text).toContain("Predictions and error bars hold up");
    expect(text).toContain("Better than a linear model");
  });

  it("rejects a model of noise, and one of equal values", async () => {
    expect(
      await read(
        model,
        simulate(80, ({ a, b, e }) => ({ a, b, y: e })),
      ),
    ).toContain("Do not rely on this model: it does no better than guessing the average.");
    expect(
      await read(
        model,
        simulate(10, ({ a }) => ({ a, y: 0.1 })),
      ),
    ).toContain("Do not rely on this model: all measurements are equal.");
  });

  it("is wary of twelve rows, and finds a line as good where the truth is one", async () => {
    const text = await read(
      model,
      simulate(12, ({ a, b, e }) => ({ a, b, y: 3 * a + b + 0.1 * e })),
    );
    expect(text).toMatch(/Use with care: .*tested on only 12 rows/);
    expect(text).toMatch(/(No better than|Not shown to beat|Worse than) a linear model/);
  });

  it("says when folds flatter a model that has only memorised materials", async () => {
    const levels = simulate(20, ({ e }) => e);
    const alloys = simulate(100, ({ a, e, row }) => ({
      formula: `Fe${1 + (row % 20)}Ni7`,
      a,
      y: levels[row % 20] + 0.02 * e,
    }));
    const text = await read(gp({ target: "y", features: [composition("formula"), "a"] }), alloys);
    expect(text).toContain("may be no use on unseen compositions");
    expect(scoreOf(text, "This model on unseen compositions")).toBeGreaterThan(
      3 * scoreOf(text, "This model"),
    );
  });

  it("warns when the rows set aside are a surprise", async () => {
    const options = { testSize: 0.2, folds: 3 };
    const { test } = await crossValidate(model, curved, options);
    const aside = test.predictions
      .objects()
      .filter(({ split }) => split === "test")
      .map((row) => row.sample_position);
    const drifted = curved.map((row, index) => ({
      ...row,
      y: row.y + (aside.includes(index) ? 1 : 0),
    }));
    expect(await read(model, drifted, options)).toMatch(
      /Use with care: .*too sure of the rows set aside/,
    );
  });

  it("counts groups, not their rows, and keeps their column out of the model", async () => {
    const text = await read(
      model,
      curved.map((row, index) => ({ ...row, furnace: index % 6 })),
      { groups: "furnace" },
    );
    expect(text).toContain("Only 6 groups");
    expect(text.slice(text.indexOf("Learned parameters"))).not.toContain("furnace");
  });
});

describe("baselines", () => {
  const line = simulate(60, ({ a, e }) => ({ a, y: 5 * a + 0.3 * e }));
  /** The errors of the training average and of least squares. */
  function errorsOn(train, test) {
    const [a0, y0] = ["a", "y"].map((name) => mean(train.map((row) => row[name])));
    const slope =
      mean(train.map(({ a, y }) => (a - a0) * (y - y0))) /
      mean(train.map(({ a }) => (a - a0) ** 2));
    return test.map(({ a, y }) => [y - y0, y - y0 - slope * (a - a0)]);
  }
  function expectScores(text, errors) {
    expect(scoreOf(text, "Constant")).toBe(
      Number(rms(errors.map(([error]) => error)).toPrecision(3)),
    );
    expect(scoreOf(text, "Linear") / rms(errors.map(([, error]) => error))).toBeCloseTo(1, 1);
  }

  it("use the model's own folds in every repeat, also on part of a table", async () => {
    const part = Frame.from(line).slice(15, 60);
    const validation = await crossValidate(model, part, { folds: 3, repeats: 2, seed: 9 });
    const rows = validation.predictions.objects();
    const errors = rows.flatMap((own) =>
      errorsOn(
        rows
          .filter(({ repeat, fold }) => repeat === own.repeat && fold !== own.fold)
          .map((row) => line[row.sample_position]),
        [line[own.sample_position]],
      ),
    );
    expectScores(await read(model, part, { validation }), errors);
  });

  it("use a given split", async () => {
    const validation = await evaluateTrainTestSplit(model, line, {
      train: range(30),
      test: range(60).slice(40),
    });
    expectScores(
      await read(model, line, { validation }),
      errorsOn(line.slice(0, 30), line.slice(40)),
    );
  });
});

it("points at a slip by its line, lists what was left out, and names no folder", async () => {
  const lines = curved.map(
    ({ a, b, y }, row) => `${row},${a},${b},${row === 3 ? "" : row === 41 ? 25 : y}`,
  );
  const csv = ["id,a,b,y", ...lines, lines[0]].join("\n");
  const table = await readTable(new TextEncoder().encode(csv), { name: "/private/runs.csv" });
  const text = await read(model, table);
  expect(/Line \d+: measured [\d.]+/.exec(text)[0]).toMatch(/Line 43: measured 25/);
  expect(text).toContain("runs.csv: 101 rows and 4 columns");
  expect(text).toContain("Left out: 1 row with nothing measured");
  expect(text).toMatch(/Left out id: /);
  expect(text).toMatch(/Warnings\s+1 row repeats another/);
  expect(text).not.toContain("private");
});

it("lists unreadable materials once for each reason", async () => {
  const alloys = simulate(30, ({ e, row }) => ({
    formula: row < 8 ? "Xx2" : `Fe${row}Ni7`,
    y: row + e,
  }));
  const text = await read(
    gp({ target: "y", features: [composition("formula")], skipInvalid: true }),
    alloys,
    { folds: 2 },
  );
  expect(text).toContain(
    "8 rows that cannot be featurized.formula in row 0, row 1, row 2, row 3, row 4 and 3 more: ",
  );
});

it("gives an equation's parameters with their errors", async () => {
  const decay = simulate(40, ({ a, e }) => ({
    t: 3 * a,
    y: 2e-12 * Math.exp(-4.5 * a) + 1e-14 * e,
  }));
  const physical = model.with({ mean: equation("A * exp(-k * t)") });
  const { value, standardError } = (await physical.fit(decay)).estimates.find(
    ({ name }) => name === "k",
  );
  const text = await read(physical, decay);
  const [, shown, error] = /^k (\S+) (\S+) /m.exec(text).map(Number);
  expect(Math.abs(shown - value)).toBeLessThan(standardError / 10);
  expect(error).toBe(Number(standardError.toPrecision(2)));
  expect(text).toMatch(/^A \S+×10⁻¹² /m);
});

it("judges every target, and what other sources add", async () => {
  const table = curved
    .slice(0, 48)
    .map((row, index) => ({ ...row, z: index % 3 ? null : 2 * row.y }));
  const text = await read(gp({ target: ["y", "z"] }), table, { folds: 3 });
  expect(text.match(/held-out predictions of \d+ rows/g)).toEqual([
    "held-out predictions of 48 rows",
    "held-out predictions of 16 rows",
  ]);
  expect(text.match(/^Target alone /gm)).toHaveLength(2);
  expect(text).toContain("How the targets go together");

  const cheap = simulate(40, ({ a, b, e }) => ({ a, cheap: b, y: 2 * b + 0.05 * e }));
  expect(await read(model.with({ mean: lowFidelity("cheap") }), cheap)).toContain(
    "Better than the model of this target alone",
  );
});

it("folds away a long table of length scales", async () => {
  const random = seededRandom(2);
  const wide = range(20).map(() =>
    Object.fromEntries(
      ["y", ...range(60).map((index) => `x${index}`)].map((name) => [name, random.normal()]),
    ),
  );
  const page = await htmlReport(model, wide, { folds: 2 });
  const open = textOf(
    page.slice(page.indexOf("Length scales")).replace(/<details>.*<\/details>/s, ""),
  );
  expect(open.match(/^x\d+ /gm)).toHaveLength(15);
  expect(page).toContain("And 45 more");
});

it("draws a sample of many predictions, and says so", async () => {
  const page = await htmlReport(model, curved, { folds: 2, repeats: 35 });
  expect(page).toContain("A random 3,250 of 3,500 predictions");
  expect(page.length).toBeLessThan(5.5e6);
});

it("refuses a validation of other rows, a promise of one, and options that it would ignore", async () => {
  const pending = crossValidate(model, curved);
  const validation = await pending;
  await expect(htmlReport(model, curved.toReversed(), { validation })).rejects.toThrow(
    /the table that it was run on/,
  );
  await expect(htmlReport(model, curved, { validation: pending })).rejects.toThrow(/await/);
  await expect(htmlReport(model, curved, { validation, folds: 3 })).rejects.toThrow(/"folds"/);
});

it("reports progress that only rises, and stops when asked", async () => {
  const fractions = [];
  await htmlReport(model, curved, { onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(10);
  expect(
    fractions.filter((fraction, index) => fraction > 1 || fraction < fractions[index - 1] - 0.02),
  ).toEqual([]);

  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.4 && controller.abort();
  await expect(
    htmlReport(model, curved, { signal: controller.signal, onProgress }),
  ).rejects.toThrow(/abort/i);
});
