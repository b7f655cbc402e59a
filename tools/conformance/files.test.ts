// Reading and writing where the machine is against it, each in a process of its own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeWhole } from "@matgpr/data";
import { expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { ROOT } from "../paths.ts";

const PRELUDE = `
  import * as fs from "node:fs";
  import * as data from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/packages/data/src/node.js")))};
  const outcome = (job) => job.then(() => "done", (error) => error.message);`;
const script = (body) => ["--input-type=module", "-e", PRELUDE + body];

function resultOf(command, args, cwd?) {
  const { stdout, stderr, status } = spawnSync(command, args, { cwd, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const { path: folder } = scratchFolder();
const ownDisk = (then) => [
  "-rm",
  "sh",
  "-c",
  `mount -t tmpfs -o size=64k,nr_inodes=16 none "$0" && cd "$0" && ${then}`,
  folder,
];
const canMount = spawnSync("unshare", ownDisk("true")).status === 0;

it.skipIf(!canMount)("loses nothing to a disk that is full or read-only, and says so", () => {
  const body = `
    const { execSync } = await import("node:child_process");
    const rows = Array.from({ length: 20000 }, (_, run) => ({ run, y: 123.456 }));
    await data.writeTable([{ run: 1 }], "table.csv");
    await data.appendLog("log.csv", [{ run: 1, y: 2 }]);
    const add = (more) => outcome(data.appendLog("log.csv", more));
    const messages = [await outcome(data.writeTable(rows, "table.csv")), await add(rows), await add([...rows, { z: 1 }])];
    const left = fs.readdirSync(".").sort();
    try { for (let name = 0; ; name++) fs.mkdirSync(String(name)); } catch {}
    messages.push(await add([{ run: 2 }]));
    execSync("mount -o remount,bind,ro .");
    messages.push(await outcome(data.writeTable(rows, "table.csv")), await add([{ run: 2 }]));
    console.log(JSON.stringify({ messages, left, texts: left.map((name) => fs.readFileSync(name, "utf8")) }));`;
  expect(resultOf("unshare", [...ownDisk('exec "$@"'), process.execPath, ...script(body)])).toEqual(
    {
      messages: [
        "Cannot write table.csv: the disk is full. Free some space.",
        ...Array(3).fill("Cannot write log.csv: the disk is full. Free some space."),
        "Cannot write table.csv: the disk is read-only. Choose another folder.",
        "Cannot write log.csv: the disk is read-only. Choose another folder.",
      ],
      left: ["log.csv", "table.csv"],
      texts: ["run,y\n1,2\n", "run\n1\n"],
    },
  );
});

it.skipIf(!existsSync("/dev/full"))("says that a device is full", () =>
  expect(writeWhole("/dev/full", "x")).rejects.toThrow("the disk is full"),
);

it.each(["SIGKILL", "SIGINT"])(
  "keeps the good file through %s, and no half-written one",
  async (signal) => {
    const path = join(folder, signal, "good.csv");
    const write = (content) =>
      script(`await data.writeWhole(${JSON.stringify(path)}, ${content});`);
    await writeWhole(path, "good");
    const stalling =
      '(async function* () { yield "half"; console.log(); await new Promise((end) => setTimeout(end, 6e4)); })()';
    const child = spawn(process.execPath, write(stalling));
    await once(child.stdout, "data");
    child.kill(signal);
    expect(await once(child, "close")).toEqual([null, signal]);
    expect(readFileSync(path, "utf8")).toBe("good");
    if (signal === "SIGKILL") spawnSync(process.execPath, write('"next"'));
    expect(readdirSync(join(folder, signal))).toEqual(["good.csv"]);
  },
);

it("refuses what is past each limit within 256 MB of heap", () => {
  writeFileSync(join(folder, "large.csv"), "");
  const body = `
    fs.truncateSync("large.csv", 2 ** 30);
    const read = (unit, bytes) => outcome(data.readTable(Buffer.alloc(bytes, unit), { name: "t" }));
    console.log(JSON.stringify([
      await outcome(data.readTable("large.csv")),
      await read("1,2,3,4,5\\n", 102e6),
      await read("a,", 2e7),
      await read("a,", 3e5),
      await outcome(data.readTable(Buffer.alloc(1e8, "["), { format: "json" })),
      await outcome(data.readTable(Buffer.alloc(102e6, "1,"), { format: "json" })),
    ]));`;
  expect(resultOf(process.execPath, ["--max-old-space-size=256", ...script(body)], folder)).toEqual(
    [
      /1024 MB, and the limit is 200 MB/,
      /10,200,000 rows and 5 columns, and the limit is 50,000,000 cells/,
      /10,000,001 columns, and the limit is 100,000/,
      /150,001 columns, and the limit is 100,000/,
      /nested more than 64 deep/,
      /over 51,000,000 values/,
    ].map((message) => expect.stringMatching(message)),
  );
});
