import { parseCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { crossValidate, formatCsv, gp, learningCurve } from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { matgpr, read, write } = scratchFolder();
const wobble = (i) => Math.SQRT2 * Math.sin(i * i);
const rows = range(30).map((i) => {
  const y = Math.sin(i / 5) + 0.05 * wobble(i);
  return { name: `s${i}`, fold: i < 24 ? "old" : "new", x: i, y, z: i % 2 ? null : 3 - 2 * y };
});
write("runs.csv", formatCsv(rows));
const model = gp({ target: "y", features: ["x"] });
const ONE = "runs.csv --target y --feature x";

function json(words) {
  const { status, stdout, stderr } = matgpr(`${words} --json`);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe("evaluate", () => {
  it.each([
    ["--repeats 2 --folds 3", 30, 6],
    ["--leave-one-out", 30, 30],
    ["--clusters --folds 3", 30, 3],
    ["--test-size 0.3", 9, 1],
    ["--best lowest", 6, 1],
    ["--test-size 0.1 --folds 9", 27, 9],
  ])("holds rows out with %s", (flags, held, folds) => {
    const result = json(`evaluate ${ONE} ${flags}`);
    expect([result.rows, result.folds.length]).toEqual([held, folds]);
  });

  it("holds out marked rows, and replaces no column of theirs", () => {
    const words =
      "evaluate runs.csv --target y --ignore z --test-where fold=new --id name --predictions held.csv";
    expect(json(words).inputs).toEqual(["x"]);
    expect(parseCsv(read("held.csv")).objects()).toMatchObject(
      rows
        .slice(24)
        .map(({ name, y }) => ({ sample_label: name, y_true: y, fold: "new", matgpr_fold: 1 })),
    );
  });

  it("scores several targets beside each alone", async () => {
    const { metrics, tasks, baseline } = json(`evaluate ${ONE} --target z`);
    expect(tasks).toMatchObject([
      { task: "y", ...metrics },
      { task: "z", n_observed: 15 },
    ]);
    expect(metrics).toEqual(
      (await crossValidate(model.with({ target: ["y", "z"] }), rows)).metrics,
    );
    expect(baseline.tasks).toHaveLength(2);
    expect(matgpr(`evaluate ${ONE} --target z`).stdout).toMatch(
      /\nz +15 .*\n +each target alone +15 /,
    );
  });

  it("also scores on unseen materials, with no flag", () => {
    const formulas = ["NaCl", "MgO", "Al2O3", "SiC", "TiN", "ZnS", "GaAs", "LiF", "CaO", "FeS2"];
    write(
      "salts.csv",
      formatCsv(
        range(40).map((i) => ({ formula: formulas[i % 10], T: i, y: wobble(i % 10) + i / 200 })),
      ),
    );
    const { metrics, unseen } = json("evaluate salts.csv --target y");
    expect(unseen).toMatchObject([{ kind: "composition", column: "formula", groups: 10 }]);
    expect(unseen[0].metrics.R2).toBeLessThan(metrics.R2 - 0.5);
    expect(matgpr("evaluate salts.csv --target y").stdout).toMatch(
      /Unseen compositions \(formula\) +40 /,
    );
    expect(json("evaluate salts.csv --target y --no-unseen").unseen).toEqual([]);
  });
});

it("learning-curve gives the library's summary, its runs and a plot", async () => {
  write("straight.json", JSON.stringify({ kernel: "linear" }));
  const { stdout } = matgpr(
    `learning-curve ${ONE} --sizes 50%,100% --repeats 3 --versus-spec straight.json --runs all.csv --plot curve.svg`,
  );
  const { summary } = await learningCurve(model, rows, { sizes: [50, 100], repeats: 3 });
  expect(parseCsv(stdout).array("model")).toEqual(["GP", "GP", "straight.json", "straight.json"]);
  expect([...parseCsv(stdout).array("test_RMSE_mean")].slice(0, 2)).toEqual(
    summary.array("test_RMSE_mean"),
  );
  expect(parseCsv(read("all.csv")).numRows()).toBe(12);
  expect(read("curve.svg")).toContain("straight.json");
});

it("compare ranks the common kernels, or the models that it is given", () => {
  expect(json(`compare ${ONE}`).ranking).toHaveLength(6);
  expect(matgpr(`compare ${ONE} --versus-kernel linear`).stdout).toMatch(
    /kernel linear .* to .* worse/,
  );
});

it.each([
  [`evaluate ${ONE} --leave-one-out --folds 3`, /cannot be used with/],
  [`evaluate ${ONE} --test-size 20`, /between 0 and 1/],
  [`evaluate ${ONE} --test-where fold=later`, /No row has "later"/],
  [`learning-curve ${ONE} --sizes 10,50%`, /--sizes takes/],
  [`learning-curve ${ONE} --sizes 10,500`, /24 are left for training; got 500/],
  [`learning-curve ${ONE} --plot curve.pdf`, /must end in .svg/],
  [`learning-curve ${ONE} --runs runs.csv`, /would replace another file/],
  [`compare ${ONE} --without-physics`, /needs a model with an equation/],
])("refuses %s", (words, message) => {
  expect(matgpr(words)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
