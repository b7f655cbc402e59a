// Explanations against the Python peers at full size, and the log under several processes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { readFrame } from "@matgpr/data";
import { average, Matrix, range, seededRandom } from "@matgpr/linalg";
import {
  findExtrapolation,
  fitPca,
  gp,
  logExperiment,
  molecule,
  rbf,
  readLog,
  shapValues,
} from "matgpr";
import { afterAll, describe, expect, it } from "vitest";
import { expectClose } from "../../packages/analysis/test/explain/data.ts";
import { friedman } from "../bench/friedman.ts";
import { ROOT } from "../paths.ts";
import { hasPeers, peerPython } from "../peers.ts";

const python = (job, input) =>
  JSON.parse(
    execFileSync(peerPython(), [join(import.meta.dirname, "explain.py"), job], {
      input: JSON.stringify(input),
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    }),
  );

describe.skipIf(!hasPeers())("beside the peers", () => {
  it("gives the shap package's exact values on eight features", async () => {
    const { x, y } = friedman(80, 8, 0);
    const fitted = await gp({ kernel: rbf({ ard: true }) }).fit(x, y);
    const [table, background] = [friedman(5, 8, 1).x, x.rowRange(0, 20)];
    const { values } = await shapValues(fitted, { table, background });
    const job = {
      x: x.toRows(),
      y: [...y],
      parameters: fitted.parameters,
      rows: table.toRows(),
      background: background.toRows(),
    };
    expectClose(values.array("shap_value"), python("shap", job), 1e-8);
  });

  it("gives scikit-learn's components of 2,000 × 512 bits", async () => {
    const { uniform } = seededRandom(1);
    const bits = new Matrix(
      2000,
      512,
      new Float64Array(2000 * 512).map((_, at) => Number(uniform() < 1 / (2 + (at % 512)))),
    );
    const { scores } = await fitPca(bits, { scale: false });
    expectClose(scores.objects().flatMap(Object.values), python("pca", bits.toRows()), 1e-10);
  });
});

it.each([
  ["concrete.csv", { target: "compressive_strength" }],
  ["freesolv.csv", { target: "expt", features: [molecule("smiles")] }],
])("seldom calls held-out rows of %s extrapolations", async (file, options) => {
  const all = await readFrame(join(ROOT, "data", file));
  const order = seededRandom(1).shuffle(range(all.rowCount));
  const fitted = await gp(options).fit(all.subset(order.slice(0, 300)));
  const { samples } = await findExtrapolation(fitted, all.subset(order.slice(300)));
  expect(average(samples.array("is_extrapolation").map(Number))).toBeLessThan(0.05);
});

describe("a log that processes share", () => {
  const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Logs `count` rows, with a new column in every `each`th, and prints each row's number once it is logged. */
  function writer(path, name, count, each) {
    const script = `
      const { logExperiment } = await import(${JSON.stringify(pathToFileURL(join(ROOT, "packages/data/src/node.ts")))});
      for (let run = 0; run < ${count}; run++) {
        await logExperiment({ name: "${name}", run, ["${name}" + Math.floor(run / ${each})]: 123.456 }, { path: ${JSON.stringify(path)} });
        console.log(run);
      }`;
    return spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
      cwd: ROOT,
      stdio: ["ignore", "pipe", "inherit"],
    });
  }
  const runsOf = (rows, name) =>
    rows.objects().flatMap((row) => (row.name === name ? row.run : []));

  it("holds 100 rows from each of two", async () => {
    const path = join(folder, "two.csv");
    const exits = await Promise.all(
      ["a", "b"].map((name) => once(writer(path, name, 100, 10), "close")),
    );
    const { rows, warnings } = await readLog(path);
    expect([exits.map(([code]) => code), warnings, rows.numRows(), rows.numCols()]).toEqual([
      [0, 0],
      [],
      200,
      22,
    ]);
    for (const name of ["a", "b"]) expect(runsOf(rows, name)).toEqual(range(100));
  });

  it("keeps every completed row of writers that are killed while they add columns", async () => {
    const path = join(folder, "killed.csv");
    for (const [round, name] of ["a", "b", "c"].entries()) {
      const child = writer(path, name, 1e6, 1);
      let printed = "";
      child.stdout.on("data", (text) => (printed += text));
      await once(child.stdout, "data");
      await setTimeout(40 + 37 * round);
      child.kill("SIGKILL");
      await once(child, "close");
      // Only the last round waits for the dead writer's lock to grow old.
      if (name !== "c" && existsSync(`${path}.lock`)) utimesSync(`${path}.lock`, 0, 0);
      await logExperiment({ name: "after", run: round }, { path });

      const { rows, warnings } = await readLog(path);
      const done = printed.trim().split("\n").length;
      expect([runsOf(rows, name).slice(0, done), runsOf(rows, "after"), warnings]).toEqual([
        range(done),
        range(round + 1),
        [],
      ]);
      expect(
        rows.objects().every((row) => row.name === "after" || row[row.name + row.run] === 123.456),
      ).toBe(true);
    }
  });
});
