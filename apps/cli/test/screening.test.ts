import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { COMMAND } from "../../../tools/paths.ts";
import { scratchFolder } from "./run.ts";

const { path, matgpr, read, write } = scratchFolder();
const levels = (step) => `--factor a=0:1:${step} --factor b=0:1:${step}`;

beforeAll(() => {
  const runs = Array.from({ length: 15 }, (_, run) => [(run * 0.37) % 1, (run * 0.61) % 1]);
  write("runs.csv", `a,b,y\n${runs.map(([a, b]) => [a, b, Math.sin(5 * a) + b]).join("\n")}`);
  matgpr("fit runs.csv --target y --kernel matern --out model.json");
  matgpr(`grid ${levels(0.1)} --fixed note=1,2 --out pool.csv`);
  matgpr(`grid ${levels(0.1)} --fixed note=1,2 --out pool.grid`);
  write("alloys.csv", "formula\nFe2O3\nNaCl\nSiO2\n");
});

function runShards(command, count) {
  const files = Array.from({ length: count }, (_, place) => `${place + 1}.shard`);
  files.forEach((file, place) =>
    expect(matgpr(`${command} --shard ${place + 1}/${count} --out ${file}`).status).toBe(0),
  );
  return files.toReversed().join(" ");
}

describe("merged shards", () => {
  it("of featurize are the whole, even if one is empty", () =>
    expect(matgpr(`merge ${runShards("featurize alloys.csv", 4)}`).stdout).toBe(
      matgpr("featurize alloys.csv").stdout,
    ));

  it("of suggest are the whole, after as many rounds as it takes", () => {
    const command =
      "suggest --model model.json --candidates pool.grid --maximize y --count 2 --acquisition probability_of_improvement";
    let rounds = 0;
    let merged;
    do {
      rounds++;
      merged = matgpr(`merge ${runShards(`${command} --round round`, 2)} --round round`);
    } while (merged.status === 3);
    expect(rounds).toBeGreaterThan(1);
    expect(merged.stdout).toContain("candidate_0");
    expect(merged.stdout).toBe(matgpr(command.replace(".grid", ".csv")).stdout);
  }, 60_000);

  it("of predict are the whole, and none may be missing, repeated, foreign or cut", () => {
    const command = "predict model.json pool.csv";
    matgpr(`merge ${runShards(command, 2)} --out merged.tsv`);
    matgpr(`${command} --out whole.tsv`);
    expect(read("merged.tsv")).toBe(read("whole.tsv"));

    matgpr(`${command} --level 0.9 --shard 2/2 --out other.shard`);
    write("cut.shard", read("2.shard").slice(0, -30));
    for (const [files, message] of [
      ["1.shard", /missing: 2\/2/],
      ["1.shard 2.shard 1.shard", /given twice/],
      ["1.shard other.shard", /differ in their table, model, options/],
      ["1.shard cut.shard", /cut.shard is cut short/],
      ["pool.csv", /not the result of a shard/],
    ])
      expect(matgpr(`merge ${files}`)).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(message),
      });
  }, 60_000);
});

it("names the line of a bad cell far down a file that is read in pieces, and keeps the old result", () => {
  write("long.csv", `a,b,note\n${`0.5,0.25,${"x".repeat(200)}\n`.repeat(25_000)}0.5,oops,x\n`);
  write("kept.csv", "good");
  const { stderr } = matgpr("predict model.json long.csv --out kept.csv");
  expect(stderr).toMatch(/Column "b", line 25002 of long.csv: "oops" is not a number/);
  expect(read("kept.csv")).toBe("good");
});

it("refuses at once what cannot fit in memory", () => {
  matgpr(`grid ${levels(0.0001)} --out huge.grid`);
  expect(matgpr("predict model.json huge.grid --out all.json").stderr).toMatch(
    /100,020,001 rows.*as CSV/,
  );
  expect(
    matgpr("suggest --model model.json --candidates huge.grid --maximize y --ranked all.csv")
      .stderr,
  ).toMatch(/100,020,001 candidates would take about \d+ GB.*"top"/);
});

it.skipIf(process.platform === "win32")("leaves the good file alone on Ctrl-C", async () => {
  matgpr(`grid ${levels(0.0001)} --out huge.grid`);
  write("kept.csv", "good");
  const args = [COMMAND, ..."predict model.json huge.grid --out kept.csv".split(" ")];
  const child = spawn(process.execPath, args, { cwd: path });
  const ended = once(child, "exit");
  const partials = () => readdirSync(path).filter((name) => name.endsWith(".part"));
  while (partials().length === 0 && child.exitCode === null) await setTimeout(20);
  child.kill("SIGINT");
  expect(await ended).toEqual([null, "SIGINT"]);
  expect([read("kept.csv"), partials()]).toEqual(["good", []]);
});
