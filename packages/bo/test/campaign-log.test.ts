import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import {
  applyPolicies,
  logObservations,
  logRecommendations,
  logSelections,
  resumeCampaign,
  summarizeCampaignLog,
} from "../src/node.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

let count = 0;
const newLog = (campaignId = "c") => ({
  path: join(folder, `${count++}.csv`),
  campaignId,
  iteration: 0,
});
const idsOf = (table) => Array.from(table.array("candidate_id"), String);
const record = (matgpr_record_type, candidate_id, more?) => ({
  matgpr_campaign_id: "c",
  matgpr_iteration: 0,
  matgpr_record_type,
  candidate_id,
  ...more,
});

it("writes the marks, the metadata and then the rows, in Python's spelling", async () => {
  const log = newLog();
  await logRecommendations([{ candidate_id: "a", matgpr_feasible: true }], {
    ...log,
    modelName: "gp",
    metadata: { "Lab Room": "B, 2" },
  });
  const [header, row] = readFileSync(log.path, "utf8").split("\n");
  expect(header).toBe(
    "matgpr_campaign_id,matgpr_iteration,matgpr_record_type,matgpr_timestamp_utc,matgpr_metadata_model_name,matgpr_metadata_lab_room,candidate_id,matgpr_feasible,matgpr_seal",
  );
  expect(row).toMatch(
    /^c,0,recommendation,[\d-]{10}T[\d:]{8}\.\d{6}\+00:00,gp,"B, 2",a,True,\[\]$/,
  );
});

it.each([
  ["as written", (text) => text],
  [
    "after a spreadsheet",
    (text) =>
      text
        .replace(/(?<![=\d])007,/g, "7,")
        .replace(",1e3,", ",1000,")
        .trimEnd(),
  ],
])("keeps ids as text, %s", async (_name, resave) => {
  const log = newLog("007");
  const ids = ["007", "7", "1e3", "NA"];
  await logSelections({ candidate_id: ids }, log);
  await logObservations({ candidate_id: ["007"], y: [1.5] }, { ...log, target: "y" });
  writeFileSync(log.path, resave(readFileSync(log.path, "utf8")));
  const candidates = { candidate_id: [...ids, "8"] };
  const state = await resumeCampaign(log.path, { campaignId: "007", candidates });
  expect(state.completedExperiments.array("candidate_id")).toEqual(["007"]);
  expect(state.pendingExperiments.array("candidate_id")).toEqual(["7", "1e3", "NA"]);
  expect(idsOf(state.availableCandidates)).toEqual(["8"]);
  expect(idsOf(await applyPolicies(candidates, { duplicates: state.duplicatePolicy }))).toEqual([
    "8",
  ]);
  expect(state.warnings).toEqual([]);
});

it("finds ids that an unsealed log has lost the zeros of", async () => {
  const state = await resumeCampaign([record("observation", 7)], {
    candidates: { candidate_id: ["007", "008"] },
  });
  expect(idsOf(state.availableCandidates)).toEqual(["008"]);
  expect(state.warnings).toEqual([expect.stringMatching(/7 for 007/)]);
});

it("starts a new campaign from a missing file or a new name", async () => {
  const candidates = { candidate_id: ["a"] };
  for (const log of [newLog().path, [record("recommendation", "a")]]) {
    const state = await resumeCampaign(log, { campaignId: "new", candidates });
    expect([state.currentIteration, state.nextIteration]).toEqual([undefined, 0]);
    expect(idsOf(state.availableCandidates)).toEqual(["a"]);
  }
});

it("keeps a blank measurement pending, and a candidate that is selected again", async () => {
  const measured = (id, y) => record("observation", id, { matgpr_metadata_target_column: "y", y });
  const state = await resumeCampaign([
    record("selection", "a"),
    record("selection", "b"),
    measured("a", null),
    measured("b", 1),
    measured("b", 2),
    record("selection", "b"),
  ]);
  expect(idsOf(state.pendingExperiments)).toEqual(["a", "b"]);
  expect(state.completedExperiments.array("y")).toEqual([2]);
  expect(state.observations.array("y")).toEqual([1, 2]);
  expect(state.warnings).toEqual([expect.stringMatching(/without a value.*row 2/)]);
});

it("refuses a pool that numbers its rows differently", async () => {
  const log = [record("observation", "c1", { formula: "AlCo" })];
  const pool = (formula) => ({ candidates: [{ candidate_id: "c1", formula }] });
  await expect(resumeCampaign(log, pool("Al3Co"))).rejects.toThrow(/"AlCo", but has "Al3Co"/);
  expect((await resumeCampaign(log, pool("CoAl"))).availableCandidates.numRows()).toBe(0);
  const byFormula = await resumeCampaign(log, { ...pool("Al3Co"), keyColumns: ["formula"] });
  expect(byFormula.availableCandidates.numRows()).toBe(1);
  const settings = { candidates: [{ candidate_id: "c1", T: 60 }] };
  await expect(resumeCampaign([record("selection", "c1", { T: 80 })], settings)).rejects.toThrow(
    /"80", but has "60"/,
  );
});

it("asks which campaign is meant", () =>
  expect(
    resumeCampaign([
      record("selection", "a"),
      record("selection", "a", { matgpr_campaign_id: "d" }),
    ]),
  ).rejects.toThrow(/"c", "d" in the campaignId option/));

it("summarises each iteration, without values that were corrected", async () => {
  const version = (revision, y) =>
    record("observation", "b", {
      matgpr_experiment_id: "e",
      matgpr_replicate: 1,
      matgpr_revision: revision,
      y,
    });
  const log = [
    record("selection", "a"),
    record("observation", "a", { y: 1 }),
    version(1, 50),
    version(2, 5),
  ];
  const { rows } = await summarizeCampaignLog(log, { target: "y" });
  expect(rows.objects().map(Object.values)).toEqual([
    ["c", 0, "observation", 3, 2, 3, 1, 5],
    ["c", 0, "selection", 1, 0, null, null, null],
  ]);
});
