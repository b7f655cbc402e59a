import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { seededRandom } from "@matgpr/linalg";
import { build } from "esbuild";
import {
  gp,
  initCampaign,
  logObservations,
  logSelections,
  openCampaign,
  readTable,
  resumeCampaign,
  summarizeCampaignLog,
} from "matgpr";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ROOT, SHARED } from "../paths.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const ID = "matgpr_experiment_id";
const [LOG, POOL] = ["log", "pool"].map((name) =>
  join(SHARED, `reference/python-campaign-${name}.csv`),
);

async function stateOf(log, campaignId) {
  const state = await resumeCampaign(log, { campaignId, candidates: await readTable(POOL) });
  return [
    state.currentIteration,
    state.nextIteration,
    state.pendingExperiments.array("candidate_id"),
    state.completedExperiments.numRows(),
    state.availableCandidates.numRows(),
  ];
}
const HARDNESS = [3, 3, ["composition_000015"], 14, 48];

describe.skipIf(!existsSync(LOG))("the Python package's log", () => {
  it("resumes to the state that it resumes to there", async () => {
    expect(await stateOf(LOG, "hardness_screen")).toEqual(HARDNESS);
    expect(await stateOf(LOG, "corrosion_screen")).toEqual([1, 1, [], 7, 56]);
    const state = await resumeCampaign(LOG, { campaignId: "hardness_screen" });
    const ofTwice = (table) =>
      table
        .objects()
        .flatMap((row) => (row.candidate_id === "composition_000019" ? row.hardness_hv : []));
    expect([ofTwice(state.completedExperiments), ofTwice(state.observations)]).toEqual([
      [460.7],
      [465.3, 460.7],
    ]);
    const { rows } = await summarizeCampaignLog(LOG);
    expect(rows.array("matgpr_record_count").reduce((sum, own) => sum + own)).toBe(53);
  });

  it("goes on as a campaign, beside the other one in the file", async () => {
    const log = join(folder, "python.csv");
    writeFileSync(log, readFileSync(LOG, "utf8").trimEnd());
    const campaign = await initCampaign({
      path: join(folder, "python.json"),
      log,
      id: "hardness_screen",
      candidates: POOL,
      model: gp({ target: "hardness_hv", features: ["frac_Al", "frac_Co", "frac_Ni"] }),
      goal: "maximize",
    });
    const { sheet } = await campaign.askAgain();
    await campaign.tell([{ ...sheet.object(0), hardness_hv: 500 }]);
    const { models } = await campaign.ask({ count: 2 });
    expect(models[0].rows).toBe(16);
    expect(await stateOf(log, "hardness_screen")).toEqual([
      3,
      4,
      [expect.any(String), expect.any(String)],
      15,
      46,
    ]);
    expect(await stateOf(log, "corrosion_screen")).toEqual([1, 1, [], 7, 56]);
  });
});

describe.skipIf(spawnSync("soffice", ["--version"]).status !== 0)("after LibreOffice", () => {
  /** Opens a file with every kind of number detected, and saves it with this separator and character set. */
  function resave(path, format) {
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    const filter = "Text - txt - csv (StarCalc)";
    const [into, from] = [
      `csv:${filter}:${format}`,
      `--infilter=${filter}:44,34,76,1,,1033,false,true`,
    ];
    execFileSync(
      "soffice",
      [profile, "--headless", from, "--convert-to", into, "--outdir", join(folder, "saved"), path],
      { stdio: "ignore" },
    );
    cpSync(join(folder, "saved", readdirSync(join(folder, "saved"))[0]), path);
    rmSync(join(folder, "saved"), { recursive: true });
  }

  it("a log has its ids and texts, and takes more rows", async () => {
    const log = {
      path: join(folder, "office.csv"),
      campaignId: "0042",
      iteration: 0,
      encoding: "windows-1252",
    };
    const ids = ["007", "7", "1e3", "NA", "12345678901234567890", "1/2", "=1+1", "true", "α µ"];
    await logSelections({ candidate_id: ids, x: ids.map(() => 1 / 3) }, log);
    resave(log.path, "59,34,1");
    expect(readFileSync(log.path, "latin1")).toMatch(
      /^42;0;"?selection"?;.*;7;0\.33333333333333\d?;/m,
    );
    await logObservations({ candidate_id: ["007"], y: [1.5] }, { ...log, target: "y" });
    const state = await resumeCampaign(log.path, { campaignId: "0042" });
    expect(state.pendingExperiments.array("candidate_id")).toEqual(ids.slice(1));
    expect(state.completedExperiments.objects()).toMatchObject([{ candidate_id: "007", y: 1.5 }]);
  });

  it.skipIf(!existsSync(LOG))("the Python package's log resumes", async () => {
    const log = join(folder, "python-office.csv");
    writeFileSync(log, readFileSync(LOG));
    resave(log, "44,34,76");
    expect(await stateOf(log, "hardness_screen")).toEqual(HARDNESS);
  });
});

describe("processes that share a campaign", () => {
  const worker = join(folder, "worker.mjs");
  /** It prints each result once it has been told. Every few results bring a new column, which rewrites the file. */
  const PROGRAM = `
    import { writeSync } from "node:fs";
    import { openCampaign } from "./packages/bo/src/node.ts";
    const [path, task, first, count] = process.argv.slice(2);
    const campaign = await openCampaign(path);
    for (let x = Number(first); x < Number(first) + Number(count); x++) {
      if (task === "ask") writeSync(1, (await campaign.ask({ count: 2 })).sheet.array("x").join("\\n") + "\\n");
      else {
        await campaign.tell([{ x, y: x + 0.125, ...(x % 3 === 0 && { ["note" + (x % 90)]: "a, b" }) }]);
        writeSync(1, x + "\\n");
      }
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

  async function create(name, measured?) {
    const path = join(folder, `${name}.json`);
    const candidates = { x: Array.from({ length: 100 }, (_, x) => x) };
    await initCampaign({
      path,
      candidates,
      measured,
      model: gp({ target: "y" }),
      goal: "maximize",
    });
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
  const observed = async (path) =>
    (await (await openCampaign(path)).status()).observations.objects();
  const FOUR = [0, 1, 2, 3];

  it("lose no acknowledged row to 200 kills", async () => {
    const path = await create("killed");
    const [random, lock] = [seededRandom(1), join(folder, "killed-log.csv.lock")];
    const acknowledged = [];
    let killedWithLock = 0;
    for (let round = 0; round < 50; round++) {
      const writers = FOUR.map((own) => launch(path, "tell", 1001 * (4 * round + own), 1000));
      await Promise.race(writers.map(({ started }) => started));
      await Promise.all(
        writers.map(({ child }) =>
          setTimeout(120 * random.uniform()).then(() => child.kill("SIGKILL")),
        ),
      );
      for (const { code, numbers } of await Promise.all(writers.map(({ ended }) => ended))) {
        expect(code).toBe(null);
        acknowledged.push(...numbers);
      }
      // Ageing a dead writer's lock saves the wait, and makes the next four race to take it over.
      if (existsSync(lock)) killedWithLock++;
      for (const name of readdirSync(folder).filter((own) => own.endsWith(".lock")))
        utimesSync(join(folder, name), 0, 0);
      const rows = await observed(path);
      expect(rows.filter(({ x, y }) => y !== x + 0.125)).toEqual([]);
      expect(new Set(rows.map(({ x }) => x)).size).toBe(rows.length);
      expect(rows.map(({ x }) => x)).toEqual(expect.arrayContaining(acknowledged));
    }
    console.log(
      `${acknowledged.length} rows acknowledged; ${killedWithLock} of 50 rounds left the log locked`,
    );
    expect(killedWithLock).toBeGreaterThan(5);
  }, 300_000);

  it("count once what all four tell at once, and keep what each tells alone", async () => {
    const path = await create("shared");
    const writers = FOUR.flatMap((own) => [
      launch(path, "tell", 0, 15),
      launch(path, "tell", 100 * own + 100, 15),
    ]);
    const results = await Promise.all(writers.map(({ ended }) => ended));
    const told = new Set(results.flatMap(({ numbers }) => numbers));
    const rows = await observed(path);
    expect([told.size, new Set(rows.map((row) => row[ID])).size]).toEqual([75, 75]);
    expect(rows.map(({ x }) => x).sort()).toEqual([...told].sort());
    expect((await (await openCampaign(path)).log()).numRows()).toBe(75);
  });

  it("are never handed the same experiment", async () => {
    const x = [0, 20, 40, 60, 80, 99];
    const path = await create("asked", { x, y: x.map((own) => Math.sin(own / 15)) });
    const results = await Promise.all(FOUR.map(() => launch(path, "ask", 0, 2).ended));
    const handed = results.flatMap(({ numbers }) => numbers);
    expect([handed.length, new Set(handed).size]).toEqual([16, 16]);
    const { pending } = await (await openCampaign(path)).status();
    expect(new Set(pending.array(ID)).size).toBe(16);
  });
});
