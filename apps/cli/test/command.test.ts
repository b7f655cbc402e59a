import { parseCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { crossValidate, formatCsv, gp, knownNoise, rbf, suggest } from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { matgpr, read, write } = scratchFolder();
const runs = range(30).map((i) => ({
  id: `00${i}`,
  T: 300 + 10 * i,
  phase: i % 2 ? "fcc" : "bcc",
  hardness: i === 29 ? null : Math.sin(i / 5) + (i % 2) + 0.05 * Math.sin(i * i),
}));
const pool = range(60).map((i) => ({
  name: `=c${i}`,
  phase: i % 2 ? "fcc" : "bcc",
  T: 305 + 5 * i,
}));
write("runs.csv", formatCsv(runs));
write("pool.csv", formatCsv(pool));

const model = gp({ target: "hardness" });
const fitted = await model.fit(runs);
const fit = matgpr("fit runs.csv --target hardness --out model.json --json");
const rowsOf = ({ stdout }) => parseCsv(stdout).objects();

describe("fit", () => {
  it("gives the library's parameters, and says what it used and left out", () => {
    expect(JSON.parse(fit.stdout)).toMatchObject({ rows: 29, parameters: fitted.parameters });
    expect(fit.stderr).toMatch(
      /2 inputs: T, phase\nLeft out: id \(an id or row number\)\nLeft out 1 row with no hardness/,
    );
  });

  it.each([
    ["--feature T", ["T"]],
    ["--ignore T", ["phase"]],
    ["--where phase=fcc", ["T", "phase"]],
    ["--categorical id", ["id", "T", "phase"]],
  ])("%s chooses the inputs", (flags, inputs) => {
    expect(
      JSON.parse(matgpr(`fit runs.csv --target hardness --out other.json --json ${flags}`).stdout)
        .inputs,
    ).toEqual(inputs);
  });

  it("takes a spec file, which flags override", async () => {
    const noisy = runs.map((row) => ({ ...row, error: 0.1 }));
    write("noisy.csv", formatCsv(noisy));
    write(
      "spec.json",
      JSON.stringify({
        target: "hardness",
        features: ["T"],
        kernel: { kind: "rbf", lengthscale: { fixed: 2 } },
      }),
    );
    const expected = await gp({
      target: "hardness",
      features: ["T"],
      kernel: rbf({ lengthscale: { fixed: 2 } }),
      noise: knownNoise("error"),
    }).fit(noisy);
    expect(
      JSON.parse(
        matgpr("fit noisy.csv --spec spec.json --noise-std error --out other.json --json").stdout,
      ).parameters,
    ).toEqual(expected.parameters);
  });
});

it("evaluate gives the library's scores, as JSON or to read", async () => {
  const { metrics } = await crossValidate(model, runs, { folds: 4, seed: 3 });
  const words = "evaluate runs.csv --target hardness --folds 4 --seed 3";
  expect(JSON.parse(matgpr(`${words} --json`).stdout)).toMatchObject({ rows: 29, metrics });
  expect(matgpr(`${words} --predictions held.csv`).stdout).toMatch(
    new RegExp(`RMSE +${metrics.RMSE.toPrecision(4)}`),
  );
  expect(parseCsv(read("held.csv")).numRows()).toBe(29);
});

it("predict adds its columns to the input's, whose text stays text", async () => {
  const result = matgpr("predict model.json pool.csv");
  expect(result.stdout).toMatch(
    /^name,phase,T,matgpr_predicted_mean,matgpr_predicted_std,matgpr_predicted_lower,matgpr_predicted_upper,matgpr_latent_std\n'=c0,/,
  );
  expect(rowsOf(result).map((row) => row.matgpr_predicted_upper)).toEqual([
    ...(await fitted.predict(pool)).upper,
  ]);
});

it("suggest gives the library's rows, from the data or a saved model", async () => {
  write("running.csv", formatCsv(pool.slice(40, 45)));
  const { recommendations } = await suggest(fitted, {
    candidates: pool,
    pending: pool.slice(40, 45),
    goal: "minimize",
    count: 3,
  });
  const flags = "--candidates pool.csv --pending running.csv --minimize hardness --count 3";
  const expected = parseCsv(formatCsv(recommendations)).objects();
  expect(rowsOf(matgpr(`suggest runs.csv ${flags}`))).toEqual(expected);
  expect(rowsOf(matgpr(`suggest --model model.json ${flags}`))).toEqual(expected);
});

it("keeps to --where in the pool too, and a model fitted so is unsure of other rows", () => {
  const picks = rowsOf(
    matgpr("suggest runs.csv --where phase=bcc --candidates pool.csv --maximize hardness"),
  );
  expect(new Set(picks.map(({ phase }) => phase))).toEqual(new Set(["bcc"]));
  matgpr("fit runs.csv --target hardness --where phase=bcc --out bcc.json");
  const [bcc, fcc] = rowsOf(matgpr("predict bcc.json pool.csv"));
  expect(fcc.matgpr_predicted_std).toBeGreaterThan(3 * bcc.matgpr_predicted_std);
});

it("passes other columns through as they were written", () => {
  write("lots.csv", "lot,code,phase,T\n1.10,12E4,fcc,300\n1.1,1e3,bcc,400\n");
  expect(matgpr("predict model.json lots.csv").stdout).toMatch(
    /\n1\.10,12E4,fcc,300,.*\n1\.1,1e3,bcc,400,/,
  );
});

it.each(["--help", "evaluate --help", "fit --help", "predict --help", "suggest --help"])(
  "%s shows examples",
  (words) => {
    expect(matgpr(words)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples:\n {2}matgpr /),
    });
  },
);

describe("bad input exits with 2 and one message, and leaves the output whole", () => {
  write("dirty.csv", formatCsv(runs.with(3, { ...runs[3], T: "warm" })));
  write("gap.csv", formatCsv(runs.with(3, { ...runs[3], T: null })));
  write("one.csv", formatCsv(runs.slice(0, 1)));
  write("half.json", read("model.json").slice(0, 500));
  write("latin.csv", Buffer.from("d \xb5m,hardness\n1,2\n", "latin1"));

  it.each([
    ["fit absent.csv --target hardness", /Cannot read absent.csv.*Check the path/],
    ["fit runs.csv --target hardnes", /no column "hardnes" in runs.csv.*"hardness"/],
    [
      "fit dirty.csv --target hardness",
      /"T", line 5 of dirty.csv: "warm" is not a number.*--categorical/,
    ],
    ["fit gap.csv --target hardness", /"T", line 5.*missing.*set --missing/],
    ["fit latin.csv --target hardness", /not valid UTF-8.*--encoding/],
    ["fit one.csv --target hardness", /at least two rows.*Add measurements/],
    ["fit runs.csv", /--target/],
    ["fit runs.csv --target hardness --kernel cubic", /Unknown kernel "cubic".*rbf/],
    ["fit runs.csv --target hardness --where phase=hcp", /No row has "hcp".*"bcc"/],
    ["fit runs.csv --target hardness --spec half.json", /half.json is not valid JSON/],
    ["evaluate runs.csv --target hardness --folds 40", /more folds \(40\) than rows \(29\)/],
    ["evaluate runs.csv --target hardness --folds two", /whole number/],
    ["predict half.json pool.csv", /half.json is damaged.*fit the model again/],
    ["predict model.json kept.txt", /would replace another file/],
    ["suggest runs.csv --candidates pool.csv", /--maximize/],
    [
      "suggest --model model.json --candidates pool.csv --maximize T",
      /predicts "hardness", not "T"/,
    ],
    [
      "suggest --model model.json --candidates one.csv --maximize hardness",
      /nothing to suggest.*1 measured/,
    ],
  ])("%s", (words, message) => {
    write("kept.txt", "precious");
    const { status, stdout, stderr } = matgpr(`${words} --out kept.txt`);
    expect(stderr).toMatch(/^error: [^\n]+\n$/);
    expect(stderr).toMatch(message);
    expect([status, stdout, read("kept.txt")]).toEqual([2, "", "precious"]);
  });
});
