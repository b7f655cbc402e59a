// Real processes that share a campaign and are killed, on a disk that is really full or read-only.
// MATGPR_KILLS=600 makes the long run.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { range, seededRandom } from "@matgpr/linalg";
import { build } from "esbuild";
import { gp, initCampaign, openCampaign } from "matgpr";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { COMMAND, ROOT } from "../paths.ts";

const root = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(root, { recursive: true }));

const ID = "matgpr_experiment_id";
const KILLS = Number(process.env.MATGPR_KILLS ?? 96);
const FOUR = range(4);
/** For each of init, ask and tell. A campaign lasts for ten, so that its log stays quick to read. */
const ROUNDS = Math.ceil(KILLS / 3 / FOUR.length);
const PATIENCE = 300_000 + 2000 * KILLS;

const worker = join(root, "worker.mjs");
/** It prints what each call has done, once that has returned. Every few results bring a new column, which rewrites the log. */
const PROGRAM = `
  import { writeSync } from "node:fs";
  import { gp } from "./packages/gp-core/src/index.ts";
  import { initCampaign, openCampaign } from "./packages/bo/src/node.ts";
  const [path, task, first, count] = process.argv.slice(2);
  const campaign = task !== "init" && (await openCampaign(path));
  const tasks = {
    ask: async () => (await campaign.ask({ count: 2 })).sheet.array("x"),
    tell: (x) => campaign.tell([{ x, y: x + 0.125, ...(x % 3 === 0 && { ["note" + (x % 90)]: "a, b" }) }]),
    init: (x) => initCampaign({
      path: path + x + ".json", candidates: { x: [0, 1, 2] }, measured: { x: [0], y: [x] }, model: gp({ target: "y" }), goal: "maximize",
    }),
  };
  for (let x = Number(first); x < Number(first) + Number(count); x++) {
    const done = await tasks[task](x);
    writeSync(1, (task === "ask" ? done.join("\\n") : x) + "\\n");
  }`;
beforeAll(() =>
  build({
    stdin: { contents: PROGRAM, resolveDir: ROOT },
    tsconfig: join(ROOT, "tsconfig.json"),
    outfile: worker,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    banner: {
      js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
    },
  }),
);

async function create(measured?, size = 100) {
  const path = join(mkdtempSync(join(root, "c")), "c.json");
  const model = gp({ target: "y" });
  await initCampaign({ path, candidates: { x: range(size) }, measured, model, goal: "maximize" });
  return path;
}

function launch(...words) {
  const child = spawn(process.execPath, [worker, ...words.map(String)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close").then(([code]) => ({
    code,
    numbers: output.split("\n").slice(0, -1).map(Number),
  }));
  return { child, started: once(child.stdout, "data"), ended };
}

const statusOf = async (path) => (await openCampaign(path)).status();
const observed = async (path) => (await statusOf(path)).observations.objects();

const random = seededRandom(1);

/** Kills four workers in mid-work. Ageing their locks saves the wait, and makes the next four race to take one over. */
async function killFour(path, task, firstOf) {
  const workers = FOUR.map((own) => launch(path, task, firstOf(own), 1000));
  // Each ask makes the others choose anew, so it would take long for all four to have had a turn.
  const starts = workers.map(({ started }) => started);
  await (task === "ask" ? Promise.race(starts) : Promise.all(starts));
  await Promise.all(
    workers.map(({ child }) =>
      setTimeout(120 * random.uniform()).then(() => child.kill("SIGKILL")),
    ),
  );
  const ends = await Promise.all(workers.map(({ ended }) => ended));
  expect(ends.map(({ code }) => code)).toEqual(FOUR.map(() => null));
  const locks = readdirSync(join(path, "..")).filter((name) => name.endsWith(".lock"));
  for (const name of locks) utimesSync(join(path, "..", name), 0, 0);
  return { numbers: ends.map(({ numbers }) => numbers), wasLocked: locks.length > 0 };
}

/** `check` gets all that has been acknowledged for a campaign. */
async function underKills(task, size, check) {
  let [path, acknowledged, count, locked] = ["", [], 0, 0];
  for (const round of range(ROUNDS)) {
    if (round % 10 === 0) [path, acknowledged] = [await create(undefined, size), []];
    const { numbers, wasLocked } = await killFour(path, task, (own) => 1001 * (4 * round + own));
    acknowledged.push(...numbers.flat());
    count += numbers.flat().length;
    locked += Number(wasLocked);
    await check(await statusOf(path), acknowledged);
  }
  console.log(`${task}: ${4 * ROUNDS} kills, ${count} rows acknowledged, ${locked} stale locks`);
}

describe("kills", { timeout: PATIENCE }, () => {
  it("of tell lose no acknowledged result", () =>
    underKills("tell", 100, ({ observations }, acknowledged) => {
      const rows = observations.objects();
      expect(rows.filter(({ x, y }) => y !== x + 0.125)).toEqual([]);
      expect(new Set(rows.map(({ x }) => x)).size).toBe(rows.length);
      expect(rows.map(({ x }) => x)).toEqual(expect.arrayContaining(acknowledged));
    }));

  it("of ask lose no experiment that was handed out, and hand out none twice", () =>
    underKills("ask", 600, ({ pending }, acknowledged) => {
      expect(new Set(acknowledged).size).toBe(acknowledged.length);
      expect(pending.array("x")).toEqual(expect.arrayContaining(acknowledged));
      expect(new Set(pending.array("x")).size).toBe(pending.numRows());
    }));

  it("of init leave a whole campaign, or none and nothing in the way", async () => {
    let [whole, halfMade] = [0, 0];
    for (const _ of range(ROUNDS)) {
      const stem = join(mkdtempSync(join(root, "i")), "c");
      const { numbers } = await killFour(stem, "init", (own) => 1001 * own);
      for (const own of FOUR) {
        const next = 1001 * own + numbers[own].length;
        if (!existsSync(`${stem}${next}.json`)) {
          halfMade += Number(existsSync(`${stem}${next}-pool.csv`));
          await initCampaign({
            path: `${stem}${next}.json`,
            candidates: { x: [0, 1, 2] },
            measured: { x: [0], y: [next] },
            model: gp({ target: "y" }),
            goal: "maximize",
          });
        }
        for (const x of [...numbers[own], next])
          expect(await observed(`${stem}${x}.json`)).toMatchObject([{ y: x }]);
        whole += numbers[own].length;
      }
    }
    console.log(
      `init: ${4 * ROUNDS} kills, ${whole} campaigns acknowledged, ${halfMade} half made`,
    );
  });
});

describe("processes that share a campaign", { timeout: PATIENCE }, () => {
  it("count once what all four tell at once, and keep what each tells alone", async () => {
    const [path, each] = [await create(), Math.max(10, Math.ceil(KILLS / 30))];
    const writers = FOUR.flatMap((own) => [
      launch(path, "tell", 0, each),
      launch(path, "tell", each * (own + 1), each),
    ]);
    const results = await Promise.all(writers.map(({ ended }) => ended));
    expect(results.map(({ code }) => code)).toEqual(writers.map(() => 0));
    const rows = await observed(path);
    expect(rows.map(({ x }) => x).sort((a, b) => a - b)).toEqual(range(5 * each));
    expect(new Set(rows.map((row) => row[ID])).size).toBe(5 * each);
    expect((await (await openCampaign(path)).log()).numRows()).toBe(5 * each);
    console.log(`${8 * each} tells from 8 processes`);
  });

  it("are never handed the same experiment, while others tell", async () => {
    const x = [0, 20, 40, 60, 80, 99];
    const path = await create({ x, y: x.map((own) => Math.sin(own / 15)) });
    const each = Math.max(2, Math.min(10, Math.floor(KILLS / 300)));
    const teller = launch(path, "tell", 100, each).ended;
    const results = await Promise.all(FOUR.map(() => launch(path, "ask", 0, each).ended));
    await teller;
    const handed = results.flatMap(({ numbers }) => numbers);
    expect([handed.length, new Set(handed).size]).toEqual([8 * each, 8 * each]);
    const { pending, observations } = await statusOf(path);
    expect(new Set([...pending.array(ID), ...observations.array(ID)]).size).toBe(9 * each + 6);
  });
});

/** Runs a script in a folder that is a disk of its own, of 128 kB, which only that script sees. */
function onSmallDisk(script) {
  const setUp =
    'mount -t tmpfs -o size=128k none "$0" && cd "$0" && matgpr() { "$NODE" "$COMMAND" "$@" 2>&1; }';
  return spawnSync(
    "unshare",
    ["-rm", "bash", "-c", `${setUp} && ${script}`, mkdtempSync(join(root, "d"))],
    {
      encoding: "utf8",
      env: { ...process.env, NODE: process.execPath, COMMAND },
    },
  );
}

it.skipIf(onSmallDisk("true").status !== 0)(
  "a full or read-only disk is named, and changes nothing",
  () => {
    const { stdout } = onSmallDisk(`
    (echo x,y; seq -f %g,1 1 200) > many.csv
    matgpr campaign init c.json --vary x=0:300:1 --maximize y > /dev/null
    matgpr campaign tell c.json <(printf 'x,y\\n0,5\\n') > /dev/null
    matgpr campaign status c.json --plot old.svg > /dev/null
    before=$(cat c-log.csv old.svg | cksum)
    head -c 200k /dev/zero > filler 2> /dev/null
    matgpr campaign tell c.json many.csv
    matgpr campaign ask c.json
    truncate -s -4096 filler
    matgpr campaign status c.json --plot old.svg | tail -1
    mount -o remount,ro "$0"
    matgpr campaign tell c.json many.csv
    matgpr campaign status c.json | sed -n 2p
    [ "$before" = "$(cat c-log.csv old.svg | cksum)" ] && ls -A | xargs`);
    expect(stdout.trim().split("\n")).toEqual([
      expect.stringMatching(/^error: Cannot write c-log.csv: the disk is full/),
      expect.stringMatching(/^error: Cannot write c-log.csv: the disk is full/),
      expect.stringMatching(/^error: Cannot write old.svg.*no space/),
      expect.stringMatching(/^error: Cannot write c-log.csv: the disk is read-only/),
      expect.stringMatching(/1 measurement of 1 experiment, 0 pending/),
      "c-log.csv c.json filler many.csv old.svg",
    ]);
  },
);
