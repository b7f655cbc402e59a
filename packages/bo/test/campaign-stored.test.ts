// Campaigns as a release has stored them. Their files never change: every later release must open them like this.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openCampaign } from "matgpr";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const ID = "matgpr_experiment_id";
const rowsIn = (table, ...names) => table.select(ID, names).objects().map(Object.values);

async function stored(name, spec) {
  cpSync(join(import.meta.dirname, "fixtures", name), join(folder, name), { recursive: true });
  const campaign = await openCampaign(join(folder, name, spec));
  const status = await campaign.status();
  expect(status.warnings).toEqual([]);
  return { campaign, ...status };
}

it("opens a pool with one objective, and goes on", async () => {
  const { campaign, rounds, observations, pending, failed, withdrawn, best } = await stored(
    "campaign-1",
    "coating.json",
  );
  const counts = [observations, pending, failed, withdrawn].map((table) => table.numRows());
  expect([rounds, ...counts]).toEqual([1, 8, 1, 1, 1]);
  expect(rowsIn(best, "T", "adhesion", "matgpr_replicates")).toEqual([["coating_007", 310, 62, 2]]);
  expect((await campaign.ask()).asked).toEqual([11, 12, 13, 14].map((own) => `coating_0${own}`));
});

it("opens a pool with two objectives and a limit, and goes on", async () => {
  const { campaign, ...status } = await stored("campaign-pool", "film.json");
  const settings = ["anneal", "dopant", "primer"];
  expect(rowsIn(status.observations, ...settings, "conductivity", "wear", "gap", "note")).toEqual([
    ["film_001", 500, 0.25, "007", 2.4, 0.52, 1.5, null],
    ["film_002", 400, 0.25, "µ-gel", 4.1, 0.95, 1.3, null],
    ["film_002", 400, 0.25, "µ-gel", 4.3, 0.85, 1.3, "second film, =same batch"],
    ["film_003", 300, 0.4, "007", 1.2, 0.31, 1.9, null],
    ["film_005", 400, 0.1, "007", 5.6, 0.4, 1.05, null],
    ["film_007", 600, 0.4, "007", 2, null, 1.7, null],
    ["film_006", 500, 0.4, "µ-gel", 3.3, 0.6, 1.6, null],
    ["film_009", 455, 0.1, "007", 3, 0.7, 1.4, null],
  ]);
  expect(rowsIn(status.pending, ...settings)).toEqual([
    ["film_011", 300, 0.1, "µ-gel"],
    ["film_010", 525, 0.1, "007"],
  ]);
  expect(rowsIn(status.failed, "note")).toEqual([["film_004", "cracked"]]);
  expect(rowsIn(status.withdrawn)).toEqual([["film_008"]]);
  expect(rowsIn(status.incomplete, "matgpr_missing")).toEqual([["film_007", "wear"]]);
  expect(status.best.array(ID)).toEqual(["film_002", "film_006", "film_001", "film_003"]);
  expect([status.rounds, status.available]).toEqual([2, 14]);
  expect(campaign.spec.suggest).toEqual({ count: 3, referencePoint: { wear: 2 } });

  const { asked, models } = await campaign.ask();
  expect(asked).toEqual(["film_012", "film_013", "film_014"]);
  expect(models.map(({ rows }) => rows)).toEqual([8, 7, 8]);
});

it("opens a space with a mixture, and goes on", async () => {
  const { campaign, ...status } = await stored("campaign-space", "alloy.json");
  const settings = ["formula", "T (K)", "hours", "quench"];
  expect(rowsIn(status.observations, ...settings, "hardness")).toEqual([
    ["alloy_001", "Al25Co25Ni50", 834, 3.02, "air", 410],
    ["alloy_002", "Al15Co70Ni15", 873, 3.46, "water", 295.5],
    ["alloy_003", "Al30Co35Ni35", 988, 17.5, "water", 520],
    ["alloy_004", "Al5Co75Ni20", 725, 18.5, "air", 180],
    ["alloy_006", "Al10Co30Ni60", 706, 1.88, "water", 240],
    ["alloy_007", "Al15Co15Ni70", 1043, 42.7, "air", 310],
  ]);
  expect(rowsIn(status.pending, ...settings)).toEqual([
    ["alloy_008", "Al35Co30Ni35", 988, 17.5, "air"],
    ["alloy_009", "Al40Co25Ni35", 600, 50, "air"],
  ]);
  expect([status.failed, status.best].map((table) => table.array(ID))).toEqual([
    ["alloy_005"],
    ["alloy_003"],
  ]);

  const [next] = (await campaign.ask({ count: 1 })).sheet.objects();
  expect([next[ID], next.Al + next.Co + next.Ni, next.Al <= 40]).toEqual(["alloy_010", 100, true]);
});

it("tells them from those of a later format", async () => {
  const spec = JSON.parse(
    readFileSync(join(import.meta.dirname, "fixtures/campaign-1/coating.json"), "utf8"),
  );
  await expect(openCampaign({ spec: { ...spec, version: 2 } })).rejects.toThrow(/Upgrade matgpr/);
});
