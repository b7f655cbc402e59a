import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatCsv, readTable, writeTable } from "@matgpr/data";
import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { afterAll, describe, expect, it } from "vitest";
import { initCampaign, openCampaign } from "../src/node.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const ID = "matgpr_experiment_id";
const candidates = { x: range(101).map((step) => step / 100) };
const peak = ({ x }) => -((x - 0.63) ** 2);
const basics = { model: gp({ target: "y" }), goal: "maximize", candidates };
const filled = (sheet, measure = peak) =>
  sheet.objects().map((row) => ({ ...row, y: measure(row) }));

let count = 0;
async function onDisk(options = {}) {
  const stem = join(folder, `c${count++}`);
  const campaign = await initCampaign({ ...basics, path: `${stem}.json`, ...options });
  return { campaign, path: `${stem}.json`, log: `${stem}-log.csv`, out: `${stem}-sheet.csv` };
}

it("spreads its first batch, then finds the peak, though it is reopened at every step", async () => {
  const { path } = await onDisk();
  const ways = [];
  for (const _ of range(3)) {
    const { sheet, suggestion, path: out } = await (await openCampaign(path)).ask();
    ways.push(suggestion?.acquisition);
    await writeTable(filled(sheet), out);
    await (await openCampaign(path)).tell(out);
  }
  expect(ways).toEqual([undefined, "log_expected_improvement", "log_expected_improvement"]);
  const status = await (await openCampaign(path)).status();
  expect([status.rounds, status.available, status.best.array("x")]).toEqual([3, 86, [0.63]]);
});

it("trains on every replicate and on no note, and goes on from its tables", async () => {
  const measured = [0, 0.2, 0.2, 0.2, 0.5, 0.8, 1].map((x, row) => ({
    x,
    y: peak({ x }) + row / 1000,
    humidity: row,
  }));
  const first = await initCampaign({ ...basics, measured });
  await first.tell([{ x: 0.9, y: "failed" }]);
  const spec = JSON.parse(JSON.stringify(first.spec));
  const campaign = await openCampaign({ spec, log: await first.log(), candidates });
  const { models, suggestion } = await campaign.ask({ count: 1 });
  expect([models[0].rows, models[0].data.inputs]).toEqual([7, ["x"]]);
  expect(suggestion.recommendations.columnNames()).toContain("matgpr_success_probability");
});

it("hands out each experiment once to calls that overlap, within the spec's rules", async () => {
  const { campaign } = await onDisk({
    suggest: { count: 3, constraints: [{ column: "x", lower: 0.92 }] },
  });
  const sheets = await Promise.all(range(3).map(() => campaign.ask()));
  expect(sheets.flatMap(({ sheet }) => sheet.array("x")).sort()).toEqual(candidates.x.slice(92));
  expect(new Set(sheets.map(({ path }) => path)).size).toBe(3);
  await expect(campaign.ask()).rejects.toThrow(/92 against the constraint.*9 pending/);
});

it("searches a space, with an input held for one round", async () => {
  const space = {
    inputs: { T: { lower: 300, upper: 900 } },
    mixtures: [{ ingredients: ["Al", "Ni"], formula: "formula" }],
  };
  const { campaign, path } = await onDisk({ candidates: undefined, space });
  expect(campaign.columns.inputs).toEqual(["T", "Al", "Ni"]);
  await campaign.tell(
    filled((await campaign.ask({ count: 6 })).sheet, ({ T, Al }) => T / 900 + peak({ x: Al })),
  );
  const { sheet, suggestion } = await (await openCampaign(path)).ask({
    count: 2,
    hold: { T: 500 },
  });
  expect(suggestion).toBeDefined();
  expect(sheet.objects().map(({ T, Al, Ni }) => [T, Al + Ni])).toEqual(
    range(2).map(() => [500, expect.closeTo(1)]),
  );
});

it("judges the best by limits and at the target's fidelity", async () => {
  const fidelity = { column: "method", levels: ["model", "lab"] };
  const campaign = await initCampaign({
    candidates,
    model: gp({ target: ["y", "z", "w"], fidelity }),
    goal: { y: "maximize", z: 5, w: { upper: 1 } },
    measured: {
      x: [0, 0.1, 0.2, 0.3, 0.4],
      method: ["model", "lab", "lab", "lab", "lab"],
      y: [9, 9, 3, 2, 1],
      z: [5, 5, 8, 4, 3],
      w: [0, 2, 1, 0, 0],
    },
  });
  expect((await campaign.status()).best.array("x")).toEqual([0.2, 0.3]);
});

it("starts at every level of fidelity, so that the model can take over", async () => {
  const model = gp({ target: "y", fidelity: { column: "method", levels: ["model", "lab"] } });
  const campaign = await initCampaign({
    ...basics,
    model,
    suggest: { cost: { model: 1, lab: 10 } },
  });
  const { sheet } = await campaign.ask();
  expect(sheet.array("method")).toEqual(["model", "model", "model", "lab", "lab"]);
  await campaign.tell(filled(sheet));
  expect((await campaign.ask({ count: 1 })).models[0].rows).toBe(5);
});

describe("a sheet's file", () => {
  it("is not replaced while it has untold results, and keeps the rows that are still open", async () => {
    const { campaign, out } = await onDisk();
    const [a, b] = (await campaign.ask({ count: 2, out })).sheet.objects();
    await writeTable(
      [
        { ...a, y: 1 },
        { ...b, note: "in the furnace" },
      ],
      out,
    );
    const before = readFileSync(out, "utf8");
    await expect(campaign.ask({ out })).rejects.toThrow(/not in the log yet/);
    expect([readFileSync(out, "utf8"), (await campaign.status()).rounds]).toEqual([before, 1]);
    await campaign.tell(out);
    const { asked } = await campaign.ask({ count: 1, out });
    expect((await readTable(out)).objects()).toMatchObject([
      { [ID]: b[ID], note: "in the furnace" },
      { [ID]: asked[0] },
    ]);
  });

  it("is never the log or another table", async () => {
    const { campaign, log, path } = await onDisk();
    await expect(campaign.ask({ out: log })).rejects.toThrow(/is the log/);
    await expect(campaign.ask({ out: path.replace(".json", "-pool.csv") })).rejects.toThrow(
      /is no sheet/,
    );
    await campaign.ask();
    await expect(campaign.tell(log)).rejects.toThrow(/is a campaign's log/);
  });

  it("can be had again if writing it failed", async () => {
    const { campaign, path } = await onDisk();
    await expect(campaign.ask({ out: join(path, "sheet.csv") })).rejects.toThrow(
      /pending in the log/,
    );
    const again = await campaign.askAgain();
    expect((await readTable(again.path)).array(ID)).toEqual(
      (await campaign.status()).pending.array(ID),
    );
    expect(again.pending).toHaveLength(5);
  });
});

it("stops when its log is lost, and so never gives an id out twice", async () => {
  const { campaign, path, log } = await onDisk();
  expect((await campaign.status()).rounds).toBe(0);
  const { sheet } = await campaign.ask();
  expect(readFileSync(log, "utf8")).toMatch(/^matgpr_campaign_id,.*,matgpr_seal\n/);
  for (const lose of [() => writeFileSync(log, ""), () => rmSync(log)]) {
    lose();
    await expect((await openCampaign(path)).ask()).rejects.toThrow(/log.csv, is missing/);
    await expect(campaign.tell(filled(sheet))).rejects.toThrow(/is missing/);
    await expect(campaign.askAgain()).rejects.toThrow(/is missing/);
  }
  expect(existsSync(log)).toBe(false);
});

it("keeps to a condition on its pool, also as that grows", async () => {
  const pool = join(folder, "solvents.csv");
  const rows = (length) =>
    range(length).flatMap((x) => ["water", "ethanol"].map((solvent) => ({ x, solvent })));
  await writeTable(rows(3), pool);
  const { path } = await onDisk({
    model: gp({ target: "y", features: ["x"] }),
    candidates: { path: pool, where: { solvent: ["water"] } },
  });
  await writeTable(rows(4), pool);
  const campaign = await openCampaign(path);
  expect((await campaign.ask({ count: 8 })).sheet.array("solvent")).toEqual(Array(4).fill("water"));
  await expect(campaign.tell([{ x: 1, solvent: "ethanol", y: 1 }])).rejects.toThrow(
    /"solvent".*only of "water"/,
  );
});

it("points out inputs that may be results, unless they were named", async () => {
  const pool = { T: [1, 2, 3], c: [2, 1, 3], y: [1, "failed", 2], size: [5, 3, 4] };
  const suspects = async (model) =>
    (await initCampaign({ ...basics, model, candidates: pool })).columns.suspects;
  expect(await suspects(basics.model)).toEqual(["size"]);
  expect(await suspects(gp({ target: "y", features: ["T", "size"] }))).toEqual([]);
});

it("finds the peak from three results and a related campaign", async () => {
  const earlier = range(21).map((step) => ({ x: step / 20, y: 5 + 3 * peak({ x: step / 20 }) }));
  const measured = [0, 0.15, 0.3].map((x) => ({ x, y: peak({ x }) }));
  const { path } = await onDisk({ earlier, measured, initial: 3 });
  const { sheet, models } = await (await openCampaign(path)).ask({ count: 1 });
  expect(models[0].rows).toBe(24);
  expect(Math.abs(sheet.array("x")[0] - 0.63)).toBeLessThan(0.1);
  expect((await (await openCampaign(path)).ask({ count: 1 })).pending).toHaveLength(1);
  await expect(onDisk({ earlier: { x: [0, 1], z: [1, 2] } })).rejects.toThrow(/no column "y"/);
});

it("overwrites nothing at the start, and leaves nothing behind if that fails", async () => {
  const { path } = await onDisk({ measured: { x: [0], y: [1] } });
  await expect(initCampaign({ ...basics, path })).rejects.toThrow(/exists already/);
  rmSync(path);
  const pool = path.replace(".json", "-pool.csv");
  await expect(initCampaign({ ...basics, path, candidates: pool })).rejects.toThrow(
    /log.csv exists already/,
  );
  const fresh = join(folder, "fresh.json");
  await expect(
    initCampaign({ ...basics, path: fresh, measured: { x: [0], y: ["high"] } }),
  ).rejects.toThrow(/not a number/);
  await expect(initCampaign({ ...basics, path: fresh, suggest: { cuont: 3 } })).rejects.toThrow(
    /cuont/,
  );
  expect(existsSync(fresh)).toBe(false);
});

it("goes on after a spreadsheet has sorted its log and saved it its own way", async () => {
  const lots = ["007", "µ", "b"];
  const pool = range(12).map((row) => ({ "T (°C)": row / 3, lot: lots[row % 3] }));
  const { campaign, path, log } = await onDisk({ candidates: pool });
  const sheet = filled((await campaign.ask({ count: 8 })).sheet, (row) => row["T (°C)"] + 0.5);
  await campaign.tell(sheet.slice(0, 6).with(0, { ...sheet[0], y: 99 }));
  await campaign.tell([sheet[0]], { differing: "correct" });
  const cell = (value) =>
    typeof value === "number"
      ? Number(value.toPrecision(8))
      : value?.replace(/^00/, "").replace(/^\d{4}-.*/, "02.01.2027 09:00");
  const rows = (await readTable(log)).objects().reverse();
  const rewritten = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, cell(value)])),
  );
  writeFileSync(
    log,
    formatCsv(rewritten, { delimiter: ";", decimal: ",", lineEnd: "\r\n" }).trimEnd(),
    "latin1",
  );

  await expect((await openCampaign(path)).status()).rejects.toThrow(/windows-1252/);
  const reopened = await openCampaign(path, { encoding: "windows-1252" });
  expect(await reopened.tell(sheet)).toMatchObject({
    known: 6,
    measured: [sheet[6][ID], sheet[7][ID]],
    changes: [],
    warnings: [],
  });
  const { observations, available } = await (await openCampaign(path)).status();
  expect(observations.orderby(ID).objects()).toMatchObject(
    sheet.map(({ lot, y }) => ({ lot, y: expect.closeTo(y, 6) })),
  );
  const next = await (await openCampaign(path)).ask({ count: 5 });
  const settings = [...sheet, ...next.sheet.objects()].map((row) => row["T (°C)"]);
  expect([available, settings.length, new Set(settings).size]).toEqual([4, 12, 12]);
});

it("waits for a word on a last row that may or may not be whole", async () => {
  const { path, log } = await onDisk({ id: "c" });
  const text =
    "matgpr_campaign_id,matgpr_iteration,matgpr_record_type,x,y\nc,0,observation,0,1\nc,0,observation,1,12";
  for (const [lastRow, values] of [
    ["keep", [1, 12, 3]],
    ["drop", [1, 3]],
  ]) {
    writeFileSync(log, text);
    await expect((await openCampaign(path)).ask()).rejects.toThrow(/Line 3 .*lastRow/);
    await (await openCampaign(path, { lastRow })).tell([{ x: 0.5, y: 3 }]);
    expect([...(await (await openCampaign(path)).status()).observations.array("y")]).toEqual(
      values,
    );
  }
  expect(readFileSync(`${log}.torn`, "utf8")).toBe("c,0,observation,1,12\n");
});
