// Disks, pipes and signals that fail. MATGPR_KILLS sets how often each kill is tried.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMAND } from "../../../tools/paths.ts";
import { scratchFolder } from "./run.ts";

const KILLS = Number(process.env.MATGPR_KILLS ?? 1);
const { path, read, write, matgpr } = scratchFolder();
const rows = Array.from({ length: 12 }, (_, x) => `${x},${Math.sin(x / 3)}\n`);
write("runs.csv", `x,y\n${rows.join("")}`);

const FIT = "fit runs.csv --target y";
const HUGE_GRID = "grid --factor a=1:1000:1 --factor b=1:900:1";

/** `$matgpr` runs the command, and the status is its own even in a pipe. */
const shell = (line, options) =>
  spawnSync("bash", ["-o", "pipefail", "-c", line], {
    cwd: path,
    encoding: "utf8",
    env: { ...process.env, matgpr: `${process.execPath} ${COMMAND}` },
    ...options,
  });

function expectRefusal({ status, stderr }, message) {
  expect(stderr.match(/^error:.*/gm)).toEqual([expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(2);
}

describe.skipIf(process.platform !== "linux")("on Linux", () => {
  it.each([`${FIT} --out /dev/full`, "inspect runs.csv > /dev/full", `${HUGE_GRID} > /dev/full`])(
    "a full disk is named: %s",
    (line) => expectRefusal(shell(`$matgpr ${line}`), /disk is full/),
  );

  it("a file that cannot be written whole leaves the old one, and nothing else", () => {
    write("limited.csv", "old");
    const before = readdirSync(path);
    const result = shell(`trap '' XFSZ; ulimit -f 64; $matgpr ${HUGE_GRID} --out limited.csv`);
    expectRefusal(result, /Cannot write limited\.csv/);
    expect([read("limited.csv"), readdirSync(path)]).toEqual(["old", before]);
  });

  it("a read-only folder is named before anything is fitted", () => {
    mkdirSync(join(path, "locked"), { mode: 0o555 });
    chmodSync(path, 0o755);
    // Root may write anywhere, so the command gives that up once it is loaded.
    write("unroot.mjs", UNROOT);
    const result = shell(
      `NODE_OPTIONS='--import ./unroot.mjs' $matgpr ${FIT} --out locked/new/m.json`,
    );
    expectRefusal(result, /locked\/new\/m\.json: the folder .*locked is read-only/);
    expect(result.stderr).not.toContain("Learning");
  });

  it("a reader that leaves ends a stream quietly", () => {
    expect(shell(`$matgpr ${HUGE_GRID} | head -1`)).toMatchObject({
      status: 0,
      stdout: "candidate_id,a,b\n",
      stderr: "",
    });
  });

  it("files are still written when nobody reads the results or the notes", () => {
    const line = "evaluate runs.csv --target y --folds 2 --log scores.csv";
    expect(shell(`$matgpr ${line} 2>&1 | true`).status).toBe(0);
    expect(read("scores.csv")).toContain("RMSE");
  });
});

const UNROOT = `import fs from "node:fs/promises";
  import { syncBuiltinESMExports } from "node:module";
  const { stat } = fs;
  fs.stat = (...given) => (process.getuid() === 0 && process.setuid(65534), stat(...given));
  syncBuiltinESMExports();`;

it("makes a missing folder, and refuses a path through a file or to a folder", () => {
  expect(matgpr("inspect runs.csv --out new/deep/columns.txt").status).toBe(0);
  expect(existsSync(join(path, "new/deep/columns.txt"))).toBe(true);
  expectRefusal(matgpr(`${FIT} --out runs.csv/m.json`), /part of the path is not a folder/);
  expectRefusal(matgpr(`${FIT} --out new`), /it is a folder/);
});

describe.each(["SIGINT", "SIGKILL"])("%s during a save", (signal) => {
  /** Signals the command as soon as it first touches the folder. */
  async function interrupt(line, folder) {
    const child = spawn(process.execPath, [COMMAND, ...line.split(" ")], { cwd: path });
    const watcher = watch(join(path, folder), () => child.killed || child.kill(signal));
    const stderr = child.stderr.toArray();
    const [, ended] = await once(child, "close");
    watcher.close();
    expect((await stderr).join()).not.toMatch(/^\s+at |error/m);
    return ended;
  }

  it.each([
    ["a model", FIT, (text) => JSON.parse(text).format === "matgpr-model"],
    ["a long table", HUGE_GRID, (text) => text.endsWith(",1000,900\n")],
  ])("leaves the old file or the whole new one: %s", async (kind, line, isWhole) => {
    const folder = `${signal}-${kind.length}`;
    mkdirSync(join(path, folder));
    let cutShort = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      write(`${folder}/result`, "old");
      const ended = await interrupt(`${line} --out ${folder}/result`, folder);
      const text = read(`${folder}/result`);
      if (text === "old") cutShort++;
      expect(text === "old" ? ended === signal : isWhole(text)).toBe(true);
      if (signal === "SIGINT") expect(readdirSync(join(path, folder))).toEqual(["result"]);
    }
    if (KILLS > 1) console.log(`${signal}, ${kind}: ${cutShort} of ${KILLS} came before the end`);
    if (signal === "SIGINT") return;
    // Nothing can clean up as it is killed, so the next save does.
    matgpr(`inspect runs.csv --out ${folder}/result`);
    expect(readdirSync(join(path, folder))).toEqual(["result"]);
  });
});
