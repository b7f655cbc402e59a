import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { path, read, write, matgpr } = scratchFolder();

beforeAll(() => {
  const lines = Array.from({ length: 30 }, (_, row) => {
    const [T, time] = [300 + 20 * row, (row * 7) % 10];
    return [T, time, row % 2 ? "air" : "argon", T / 10 + (row % 2) * 5 + Math.sin(row) / 10].join();
  });
  write("runs.csv", ["T,time,gas,hardness", ...lines, ""].join("\n"));
  write("new.csv", "gas,time,T\nair,3,510\nair,3,2000\nneon,3,510\n");
  expect(matgpr("fit runs.csv --target hardness --out model.json").status).toBe(0);
});

it("ranks the features of a saved model, as of the table that it was fitted to", () => {
  const { stdout } = matgpr("explain model.json");
  expect(stdout).toMatch(/\nT .* 300 +880\ngas .* argon +air\ntime /);
  expect(matgpr("explain runs.csv --target hardness").stdout).toBe(stdout);
});

it("explains rows, and says which are extrapolations", () => {
  const { stdout } = matgpr("explain model.json new.csv");
  expect(stdout).toMatch(/2 of 3 rows:\nline 3 +T is 2000, outside .*\nline 4 +gas is "neon"/);

  const { shapValues, predictions } = JSON.parse(
    matgpr("explain model.json new.csv --json").stdout,
  );
  const sum = shapValues
    .slice(0, 3)
    .reduce((own, row) => own + row.shap_value, predictions[0].base_value);
  const predicted = matgpr("predict model.json new.csv").stdout.split("\n")[1].split(",")[3];
  expect(sum).toBeCloseTo(Number(predicted), 8);
});

it("counts columns together", () => {
  const { stdout } = matgpr("explain model.json --together heat=T --together heat=time --json");
  expect(JSON.parse(stdout).shapImportance.map(({ feature }) => feature)).toEqual(["heat", "gas"]);
});

it("writes tables and plots", () => {
  expect(matgpr("explain model.json new.csv --tables tables --plots plots --svg").status).toBe(0);
  expect(["tables", "plots"].map((name) => readdirSync(join(path, name)).length)).toEqual([7, 4]);
  expect(read("tables/shap-importance.csv")).toMatch(/^feature,mean_abs_shap\nT,/);
  expect(read("plots/partial-dependence.svg")).toContain("argon");
});

it.each([
  ["explain runs.csv", /not a saved model.*--target/],
  ["explain model.json --kernel rbf", /fitted already, so --kernel/],
  ["explain model.json --target T", /predicts "hardness"/],
  ["explain half.json", /damaged/],
  ["explain model.json --out model.json", /would replace/],
])("refuses %s", (words, message) => {
  write("half.json", read("model.json").slice(0, 500));
  const { status, stderr } = matgpr(words);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
