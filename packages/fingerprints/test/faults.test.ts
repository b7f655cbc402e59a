// A cache folder or a worker that fails.
import fs, { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getThreads, range } from "@matgpr/linalg";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { computeAll } from "../src/compute.ts";
import { composition, featurize, molecule } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-faults-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

describe("a cache", () => {
  const run = (cacheDir, formula = ["Fe2O3"], options = {}) =>
    featurize({ formula }, composition("formula", { cacheDir }), options);

  it.each(
    Object.entries({
      truncated: (path) => truncateSync(path, 100),
      emptied: (path) => truncateSync(path),
      "filled with zeros": (path) => writeFileSync(path, new Uint8Array(999)),
      altered: (path) => writeFileSync(path, fs.readFileSync(path, "utf8").replace(",26]", ",27]")),
    }),
  )("computes Fe2O3 again when its entry is %s, and mends it", async (_, damage) => {
    const cacheDir = mkdtempSync(join(folder, "cache-"));
    const first = await run(cacheDir);
    const key = first.cache[0].cache_key;
    damage(join(cacheDir, key.slice(0, 2), key));
    for (const cache_hit of [false, true]) {
      const { features, cache } = await run(cacheDir);
      expect(features.objects()).toEqual(first.features.objects());
      expect(cache).toMatchObject([{ cache_hit }]);
    }
  });

  it("is refused where a file stands in the folder's place", async () => {
    writeFileSync(join(folder, "file"), "mine");
    await expect(run(join(folder, "file"))).rejects.toThrow(/Cannot write to the cache in .*file/);
    expect(fs.readFileSync(join(folder, "file"), "utf8")).toBe("mine");
  });

  it.each(["ENOSPC", "EACCES", "EROFS"])("stops at the first entry on %s", async (code) => {
    const write = vi.spyOn(fs, "writeFileSync").mockImplementation(() => {
      throw new Error(code);
    });
    await expect(run(folder, ["Fe", "Co"])).rejects.toThrow(`${code}. Choose another folder`);
    expect(write).toHaveBeenCalledOnce();
  });

  it("keeps what was computed before a job was stopped", async () => {
    const [cacheDir, stopper] = [join(folder, "stopped"), new AbortController()];
    const onProgress = ({ fraction }) => fraction > 0 && stopper.abort();
    await expect(run(cacheDir, ["Fe"], { signal: stopper.signal, onProgress })).rejects.toThrow();
    expect(readdirSync(cacheDir)).toHaveLength(1);
  });
});

it("refuses at once features that cannot fit in memory", async () => {
  const smiles = Array(8000).fill("C");
  await expect(featurize({ smiles }, molecule("smiles", { bits: 65_536 }))).rejects.toThrow(
    /need 5 GB, and the limit is 4 GB.*chunks/,
  );
});

describe.skipIf(getThreads() < 2)("every material is described though a worker", () => {
  const workerpool = JSON.stringify(createRequire(import.meta.url).resolve("workerpool"));
  const serving = (body) => `require(${workerpool}).worker({ describeAll() { ${body} } });`;

  it.each(
    Object.entries({
      "cannot start": "mark(); throw new Error('No.');",
      dies: serving("mark(); process.exit(1);"),
      throws: serving("mark(); throw new RangeError('No.');"),
      "never answers": serving(
        "mark(); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0);",
      ),
    }),
  )("%s", async (name, program) => {
    const [script, marker] = [".cjs", ".ran"].map((ending) => join(folder, name + ending));
    const mark = `const mark = () => require("node:fs").mkdirSync(${JSON.stringify(marker)}, { recursive: true });`;
    writeFileSync(script, `${mark} ${program}`);
    // Each material takes 10 ms until the worker has failed, so that the job is long enough for one.
    const pause = new Int32Array(new SharedArrayBuffer(4));
    const describeSlowly = (canonical) => {
      if (!fs.existsSync(marker)) Atomics.wait(pause, 0, 0, 10);
      return { values: new Uint8Array(1), canonical };
    };
    const descriptor = { settings: { kind: "slow" }, load: async () => describeSlowly };
    const inputs = range(3000).map(String);
    const kept = new Map();
    await computeAll(
      descriptor,
      inputs,
      (input, { canonical }) => kept.set(input, canonical),
      {},
      script,
    );
    expect(fs.existsSync(marker)).toBe(true);
    expect(inputs.map((input) => kept.get(input))).toEqual(inputs);
  });
});
