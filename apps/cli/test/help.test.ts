// Every example in the help runs, on small tables with the columns that they name.

import { formatCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { expect, it } from "vitest";
import tables from "../../../packages/data/test/fixtures/tables.json" with { type: "json" };
import { commandsIn } from "../../../tools/examples.ts";
import { createProgram } from "../src/program.ts";
import { scratchFolder } from "./run.ts";

const withAllBelow = (command) => [command, ...command.commands.flatMap(withAllBelow)];
let help = "";
for (const command of withAllBelow(createProgram()))
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
const examples = commandsIn({ language: "sh", code: help.replace(/^ {2}/gm, "") });

const { write, matgprEach } = scratchFolder();
const table = (name, count, rowOf) => write(name, formatCsv(range(count).map(rowOf)));
const scatter = (i) => Math.sin(i * i);
const alloy = (i) => ({
  alloy: `Ni${100 - i}Al${i + 1}`,
  anneal: 400 + 10 * i,
  hardness: 200 + 9 * i + scatter(i),
  error: 1,
  wear: 5 + scatter(i),
  simulated_wear: 5 + scatter(i) / 2,
  density: 7 + scatter(i + 1),
});

table("alloys.csv", 32, (i) => alloy(2 * i));
for (const name of ["new-alloys.csv", "pool.csv"]) table(name, 9, (i) => alloy(2 * i + 1));
table("running.csv", 1, () => alloy(1));
table("measured.csv", 1, () => ({ formula: "AlNi" }));
table("films.csv", 10, (i) => ({ polymer: `P${i % 5}`, cure: i, Tg: 300 + i + scatter(i) }));
table("solutes.csv", 8, (i) => ({ size: i, simulated: scatter(i), measured: scatter(i) + i }));
table("rates.csv", 26, (i) => ({ T: 300 + 9 * i, k: Math.exp(i / 9 + scatter(i) / 50) }));
table("runs.csv", 8, (i) => ({
  temperature: 60 + 5 * i,
  solvent: i % 2 ? "water" : "ethanol",
  yield: 50 + i + scatter(i),
}));
write("lab.xlsx", Buffer.from(tables.files["lab.xlsx"], "base64"));
write("arrhenius.json", '{ "mean": { "kind": "equation", "source": "A*exp(-Ea/(R*T))" } }');

const EARLIER = [
  "fit alloys.csv --target wear --out wear.json",
  "predict wear.json pool.csv --shard 1/1 --out predicted.*.shard",
].map((line) => line.split(" "));

it("runs every example but those that start a server", () => {
  const lines = examples
    .filter(([name]) => name !== "app")
    // One of these replaces the pool.
    .toSorted(([a], [b]) => Number(a === "grid") - Number(b === "grid"))
    .map((words) =>
      ["replay", "learning-curve"].includes(words[0]) ? [...words, "--repeats", "1"] : words,
    );
  expect(lines.length).toBeGreaterThan(40);
  const failures = matgprEach([...EARLIER, ...lines])
    .map((result, place) => ({ line: lines[place - EARLIER.length]?.join(" "), ...result }))
    .filter(({ status }) => status !== 0);
  expect(failures).toEqual([]);
});
