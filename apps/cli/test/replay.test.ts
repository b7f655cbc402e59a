import { parseCsv } from "@matgpr/data";
import { expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { matgpr, read, write } = scratchFolder();
// 40 designs, each measured twice. Gain peaks at x = 27.
const lines = Array.from({ length: 80 }, (_, row) => {
  const x = row % 40;
  return [`s${row}`, x, 100 - (x - 27) ** 2 / 10 + (row < 40 ? 0.5 : -0.5), x + 5].join();
});
write("runs.csv", ["sample,x,gain,cost", ...lines].join("\n"));
const GAIN = "replay runs.csv --maximize gain --ignore cost --budget 10 --repeats 4";

it("compares the model with random picking, and writes the history and plots", () => {
  const { stdout, status } = matgpr(
    `${GAIN} --id sample --history history.csv --plot best.svg --regret-plot regret.svg`,
  );
  expect(status).toBe(0);
  expect(stdout).toContain("maximize gain, among 40 designs. The best has 100.0.");
  expect(stdout).toMatch(/\nGP +100\.0 +0\.000 +100%.*\nrandom /);
  const history = parseCsv(read("history.csv"));
  expect(history.numRows()).toBe(2 * 4 * 10);
  expect(history.array("matgpr_candidate_id")).toContain("s27");
  expect(read("best.svg")).toContain("Best so far");
  expect(read("regret.svg")).toContain("Regret");
});

it("makes a strategy of each acquisition, and gives JSON", () => {
  const { summary, byStrategy, inputs } = JSON.parse(
    matgpr(
      `${GAIN} --acquisition upper_confidence_bound --acquisition thompson_sampling --initial 4 --batch 3 --reveal random --json`,
    ).stdout,
  );
  expect(byStrategy.map((row) => row.matgpr_strategy).sort()).toEqual([
    "GP, thompson_sampling",
    "GP, upper_confidence_bound",
    "random",
  ]);
  expect(summary[0]).toMatchObject({
    matgpr_n_initial: 4,
    matgpr_n_selected: 6,
    matgpr_n_iterations: 2,
  });
  expect(inputs).toEqual(["x"]);
});

it("ranks by columns without a model", () => {
  matgpr(
    "replay runs.csv --minimize cost --score x --score-lowest x --no-model --budget 2 --out ranks.csv",
  );
  const rows = parseCsv(read("ranks.csv")).objects();
  expect(rows.map((row) => row.matgpr_strategy)).toEqual(["lowest x", "random", "highest x"]);
  expect([rows[0].matgpr_final_regret_mean, rows[2].matgpr_final_regret_mean]).toEqual([0, 39]);
});

it("judges several objectives by hypervolume", () => {
  const { stdout } = matgpr(
    "replay runs.csv --maximize gain --minimize cost --budget 12 --repeats 3",
  );
  expect(stdout).toMatch(/Hypervolume.*Found of the 28 on the front.*\nGP /);
});

it.each([
  ["", /--maximize COLUMN or --minimize COLUMN/],
  ["--maximize gain --minimize gain", /more than one goal/],
  ["--maximize gain --budget 5", /includes the 5 initial/],
  ["--maximize gain --acquisition best", /acquisition.*upper_confidence_bound/],
  ["--maximize gain --no-model --kernel rbf", /--no-model.*--kernel/],
  ["--maximize gain --plot best.pdf", /\.svg, \.png/],
  ["--maximize gain --history runs.csv", /would replace/],
])("refuses %j", (flags, message) => {
  const { status, stderr } = matgpr(`replay runs.csv ${flags}`.trim());
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});
