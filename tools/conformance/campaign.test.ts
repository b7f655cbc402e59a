import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  gp,
  initCampaign,
  logObservations,
  logSelections,
  readTable,
  resumeCampaign,
  summarizeCampaignLog,
} from "matgpr";
import { afterAll, describe, expect, it } from "vitest";
import { SHARED } from "../paths.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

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
