import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { Frame, numeric } from "@matgpr/data";
import { constantMean } from "@matgpr/gp-core";
import { getThreads, range, setThreads } from "@matgpr/linalg";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ROOT } from "../../../tools/paths.ts";
import { runJobs } from "../src/validation/threads.ts";
import { material, model, sine } from "./validation-data.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
const script = join(folder, "worker.mjs");
afterAll(() => rmSync(folder, { recursive: true }));

const table = Frame.from(sine(30).map((row, i) => ({ ...row, m: String(i % 7) })));
const jobs = range(12).map((held) => ({
  model: 0,
  targets: ["y"],
  fit: range(30).filter((row) => row !== held),
  sides: [{ side: "test", rows: [held], keep: true }],
  levels: [0.95],
}));

/** Runs the jobs on a calling thread that stalls in its third fit, so that a worker claims the rest. */
function runStalled(options, worker = script) {
  let fits = 0;
  const ended = new Promise((resolve) => process.once("worker", (one) => one.on("exit", resolve)));
  const numbers = numeric("x");
  const stalling = {
    ...numbers,
    fit: () => stalling,
    async encode(frame) {
      if (frame.rowCount > 1 && ++fits === 3) await ended;
      return numbers.encode(frame);
    },
  };
  const own = model.with({ features: [stalling, material("m")], ...options });
  return runJobs({ table, models: [own] }, jobs, {}, { script: worker, worthMs: 0 }).then(
    (outcomes) => ({ outcomes, fits }),
  );
}

describe.skipIf(availableParallelism() < 2)("folds on two threads", () => {
  let expected;
  beforeAll(async () => {
    setThreads(2);
    await build({
      entryPoints: [join(import.meta.dirname, "../src/validation/fold-worker.ts")],
      outfile: script,
      tsconfig: join(ROOT, "tsconfig.json"),
      bundle: true,
      format: "esm",
      platform: "node",
      banner: {
        js: 'import{createRequire as from}from"node:module";const require=from(import.meta.url);',
      },
    });
    expected = await runJobs(
      { table, models: [model.with({ features: [numeric("x"), material("m")] })] },
      jobs,
      {},
    );
  });

  it("give the same bits as on one, from features that the worker cannot compute", async () => {
    expect(await runStalled({})).toEqual({ outcomes: expected, fits: 3 });
    expect(getThreads()).toBe(2);
  });

  it("come back to the calling thread if the worker does not know a part", async () => {
    const mean = { ...constantMean(), kind: "mine" };
    expect(await runStalled({ mean })).toEqual({ outcomes: expected, fits: 12 });
  });

  it.each(['throw new Error("broken")', "process.exit(0)"])(
    "are all done on the calling thread if a worker dies by %s",
    async (death) => {
      const dying = join(folder, "dying.mjs");
      writeFileSync(
        dying,
        `import { workerData } from "node:worker_threads"; Atomics.add(workerData.next, 0, 1); ${death}`,
      );
      expect(await runStalled({}, dying)).toEqual({ outcomes: expected, fits: 12 });
      expect(getThreads()).toBe(2);
    },
  );
});
