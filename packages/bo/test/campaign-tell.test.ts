import { categorical, parseCsv } from "@matgpr/data";
import { gp, knownNoise } from "@matgpr/gp-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cartesianGrid, initCampaign, openCampaign, resumeCampaign } from "../src/index.ts";

const candidates = cartesianGrid({ T: [100, 200, 300, 400, 500], solvent: ["water", "ethanol"] });
const ID = "matgpr_experiment_id";

/** A campaign with three pending experiments, and their rows. */
async function started(options = {}) {
  const campaign = await initCampaign({
    model: gp({ target: "y" }),
    goal: "maximize",
    candidates,
    ...options,
  });
  const rows = (await campaign.ask({ count: 3 })).sheet.objects();
  const values = async (name = "y") =>
    Array.from((await campaign.status()).observations.array(name));
  const pending = async () => (await campaign.status()).pending.array(ID);
  return { campaign, rows, values, pending };
}

it("takes a sheet as it fills up, and each result once", async () => {
  const { campaign, rows, values, pending } = await started();
  const [a, b, c] = rows;
  expect(await campaign.tell([{ ...a, y: 1 }, b, c])).toMatchObject({
    measured: [a[ID]],
    blank: 2,
  });
  expect(await pending()).toEqual([b[ID], c[ID]]);
  const later = [{ ...c, y: 3, note: "cloudy" }, b, { ...a, y: 1 }];
  expect(await campaign.tell(later)).toMatchObject({ measured: [c[ID]], known: 1, blank: 1 });
  await Promise.all([
    campaign.tell([{ ...b, y: 2 }]),
    campaign.tell([{ ...b, y: 2 }]),
    campaign.tell(later),
  ]);
  expect(await values()).toEqual([1, 3, 2]);
  expect(await values("note")).toEqual([null, "cloudy", null]);
});

it("counts every row once, however a growing sheet is shuffled", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.double({ noNaN: true })), {
        minLength: 1,
        maxLength: 7,
      }),
      fc.boolean(),
      async (entries, hasIds) => {
        const { campaign, rows, values } = await started();
        for (let length = 1; length <= entries.length; length++) {
          const sheet = entries
            .slice(0, length)
            .sort((a, b) => a[2] - b[2])
            .map(([row, y]) => ({ ...rows[row], y, ...(!hasIds && { [ID]: null }) }));
          await campaign.tell(sheet);
          await campaign.tell(sheet);
        }
        expect((await values()).sort()).toEqual(entries.map(([, y]) => y).sort());
      },
    ),
    { seed: 1, numRuns: 30 },
  ));

it("learns from the setting that was really used, and counts its candidate as tried", async () => {
  const { campaign, rows, pending } = await started();
  const sheet = [{ ...rows[0], T: 333, y: 1 }];
  const { changes } = await campaign.tell(sheet);
  expect(changes).toEqual([{ id: rows[0][ID], column: "T", from: rows[0].T, to: 333 }]);
  await campaign.tell([{ ...sheet[0], note: "furnace drifted" }]);
  const { observations, available } = await campaign.status();
  expect(observations.objects()).toMatchObject([
    { T: 333, candidate_id: null, note: "furnace drifted" },
  ]);
  expect([available, (await pending()).length]).toEqual([7, 2]);
  const state = await resumeCampaign(await campaign.log(), { candidates });
  expect([state.availableCandidates.numRows(), state.pendingExperiments.numRows()]).toEqual([7, 2]);
});

describe("a candidate that is told with rounded settings", () => {
  const thirds = cartesianGrid({ x: [1, 2, 4, 5, 7, 8].map((count) => count / 3) });
  const rounded = (row) => ({ ...row, x: Number(row.x.toFixed(4)), y: row.x });
  const idsIn = (rows) => rows.map((row) => row.candidate_id);

  it.each([2, 5])("is not offered again, with a model from %i results on", async (initial) => {
    const { campaign, rows } = await started({ candidates: thirds, initial });
    await campaign.tell(rows.map(rounded).with(2, { ...rounded(rows[2]), y: null }));
    const next = (await campaign.ask({ count: 6 })).sheet.objects();
    expect(idsIn([...rows, ...next]).sort()).toEqual(idsIn(thirds.toTable().objects()));
    await campaign.tell(next.map(rounded));
    await expect(campaign.ask()).rejects.toThrow(/Every candidate is measured/);
    expect((await campaign.ask({ count: 1, allowRepeats: true })).asked).toHaveLength(1);
  });

  it("is known by its id in earlier measurements", async () => {
    const all = thirds.toTable().objects();
    const measured = all.slice(0, 3).map(rounded);
    const { campaign, rows } = await started({ candidates: thirds, measured });
    const state = await resumeCampaign(await campaign.log(), { candidates: thirds });
    expect(state.availableCandidates.numRows()).toBe(0);
    expect(idsIn(rows).sort()).toEqual(idsIn(all.slice(3)));
  });
});

it("knows rows without an id by their settings or their candidate", async () => {
  const { campaign, rows, values, pending } = await started();
  const [a, b, c] = rows;
  const table = [
    { T: a.T, solvent: a.solvent, y: 1 },
    { candidate_id: b.candidate_id, y: 2 },
    { T: 150, solvent: "water", y: 3 },
  ];
  expect(await campaign.tell(table)).toMatchObject({
    measured: [a[ID], b[ID], "campaign_004"],
    unasked: ["campaign_004"],
  });
  expect(await campaign.tell(table)).toMatchObject({ measured: [], known: 3 });
  expect([await values("T"), await pending()]).toEqual([[a.T, b.T, 150], [c[ID]]]);
  await expect(campaign.tell([{ ...table[2], y: 4 }])).rejects.toThrow(/campaign_004 has "3"/);
});

describe("a value that differs from the log's", () => {
  it("is refused with all its sheet, unless it is called a correction or a replicate", async () => {
    const { campaign, rows, values } = await started();
    const [a, b] = rows;
    await campaign.tell([{ ...a, y: 5650 }]);
    const sheet = [
      { ...b, y: 2 },
      { ...a, y: 565 },
    ];
    await expect(campaign.tell(sheet)).rejects.toThrow(/"565", but campaign_001 has "5650"/);
    expect(await values()).toEqual([5650]);
    for (const _ of [1, 2]) await campaign.tell(sheet, { differing: "correct" });
    for (const _ of [1, 2]) await campaign.tell([{ ...a, y: 570 }], { differing: "replicate" });
    expect(await values()).toEqual([2, 565, 570]);
    expect((await campaign.log()).array("y").filter(Boolean)).toEqual([5650, 2, 565, 570]);
    expect((await campaign.status()).best.objects()).toMatchObject([
      { y: 567.5, matgpr_replicates: 2 },
    ]);
    await expect(campaign.tell([{ ...a, y: 1 }], { differing: "correct" })).rejects.toThrow(
      /which result/,
    );
    await campaign.tell(
      [
        { ...a, y: 1 },
        { ...a, y: 565 },
      ],
      { differing: "correct" },
    );
    expect(await values()).toEqual([2, 565, 1]);
  });

  it("is the same if a spreadsheet has only shortened it", async () => {
    const { campaign, rows } = await started();
    await campaign.tell([
      { ...rows[0], y: 1 / 3 },
      { ...rows[1], y: 5.43102 },
    ]);
    expect((await campaign.tell([{ ...rows[0], y: 0.333333 }])).known).toBe(1);
    await expect(campaign.tell([{ ...rows[1], y: 5.431021 }])).rejects.toThrow(
      /Nothing was recorded/,
    );
  });

  it("may be an error bar", async () => {
    const { campaign, rows } = await started({
      model: gp({ target: "y", noise: knownNoise("error") }),
    });
    expect(rows[0]).toHaveProperty("error", null);
    await campaign.tell([{ ...rows[0], y: 1, error: 0.1 }]);
    await expect(campaign.tell([{ ...rows[0], y: 1, error: 0.2 }])).rejects.toThrow(/"error"/);
  });
});

it("reads the numbers beside the word failed by the sheet's decimal mark", async () => {
  const { campaign, values } = await started();
  await campaign.tell(parseCsv("T;solvent;y\n100,5;water;failed\n200,5;water;1.250"));
  expect(await values()).toEqual([1250]);
});

it("takes a new label that only looks like a date, and a respelled date that no model reads", async () => {
  const pool = ["64-17-5", "67-56-1", "71-23-8"].map((cas) => ({ cas, made: "2026-03-04" }));
  const model = gp({ target: "y", features: [categorical("cas")] });
  const { campaign, rows, values } = await started({ candidates: pool, model });
  await campaign.tell([{ ...rows[0], cas: "67-63-0", made: "04/03/2026", y: 1 }]);
  expect(await values("cas")).toEqual(["67-63-0"]);
});

it("lets one target follow another", async () => {
  const model = [gp({ target: "y" }), gp({ target: "z" })];
  const { campaign, rows } = await started({ model, goal: { y: "maximize", z: "minimize" } });
  await campaign.tell([{ [ID]: rows[0][ID], y: 1 }]);
  expect((await campaign.status()).incomplete.objects()).toMatchObject([
    { [ID]: rows[0][ID], matgpr_missing: "z" },
  ]);
  expect((await campaign.tell([{ [ID]: rows[0][ID], z: 2 }])).extended).toEqual([rows[0][ID]]);
  expect((await campaign.status()).observations.objects()).toMatchObject([{ y: 1, z: 2 }]);
  expect((await campaign.status()).incomplete.numRows()).toBe(0);
});

it("records failures and withdrawals, and takes a result back only on purpose", async () => {
  const { campaign, rows, values, pending } = await started();
  const [a, b, c] = rows;
  const sheet = [
    { ...a, y: "Failed" },
    { ...b, matgpr_status: "withdrawn" },
    { ...c, y: "1,5" },
  ];
  expect(await campaign.tell(sheet)).toMatchObject({ failed: [a[ID]], withdrawn: [b[ID]] });
  expect((await campaign.tell(sheet)).known).toBe(3);
  expect([await pending(), (await campaign.status()).available]).toEqual([[], 8]);

  await campaign.tell([{ ...b, y: 2 }]);
  const retraction = [{ [ID]: c[ID], matgpr_status: "withdrawn" }];
  await expect(campaign.tell(retraction)).rejects.toThrow(/a withdrawal, but .* an observation/);
  await campaign.tell(retraction, { differing: "correct" });
  expect(await values()).toEqual([2]);
  await expect(campaign.tell([{ ...c, y: 1.5 }])).rejects.toThrow(/has a withdrawal/);
});

it("reads a column that is headed status", async () => {
  const measured = parseCsv("T,solvent,y,STATUS\n100,water,1,ok\n200,water,999,Failed");
  const { campaign, rows, values } = await started({ measured });
  const report = await campaign.tell([{ ...rows[0], y: 998, status: "failed" }]);
  expect([report.failed, await values()]).toEqual([[rows[0][ID]], [1]]);
  expect((await campaign.status()).failed.array("y")).toEqual([999, 998]);
});

it("refuses a failure of one target beside a value of another", async () => {
  const model = [gp({ target: "y" }), gp({ target: "z" })];
  const { campaign, rows } = await started({ model, goal: { y: "maximize", z: "minimize" } });
  const row = { ...rows[0], y: 4, z: "failed" };
  await expect(campaign.tell([row])).rejects.toThrow(/"z".*says failed, but "y" has a value/);
  expect((await campaign.tell([{ ...row, matgpr_status: "failed" }])).failed).toHaveLength(1);
});

it("takes back a result that still stands beside the word withdrawn", async () => {
  const { campaign, rows, values } = await started();
  await campaign.tell([{ ...rows[0], y: 4 }]);
  const sheet = [{ ...rows[0], y: 4, matgpr_status: "withdrawn" }];
  await campaign.tell(sheet, { differing: "correct" });
  expect([(await campaign.tell(sheet)).known, await values()]).toEqual([1, []]);
});

it.each([111, 400])("logs a setting that becomes %i before there is a result", async (T) => {
  const { campaign, rows, values } = await started();
  const asked = rows.find((row) => row.T !== T);
  const [id, moved] = [asked[ID], { ...asked, T }];
  expect(await campaign.tell([moved])).toMatchObject({
    replanned: [id],
    changes: [{ id, column: "T", from: asked.T, to: T }],
    known: 0,
  });
  expect(await campaign.tell([moved])).toMatchObject({ replanned: [], warnings: [] });
  expect((await campaign.tell([asked])).warnings).toEqual([expect.stringMatching(/keeps T/)]);
  const log = (await campaign.log()).objects().reverse();
  const sorted = await openCampaign({ spec: campaign.spec, log, candidates });
  expect((await sorted.askAgain()).sheet.objects()).toContainEqual(
    expect.objectContaining({ [ID]: id, T }),
  );
  expect((await sorted.tell([{ ...moved, y: 1 }])).changes).toEqual([]);
  await campaign.tell([{ [ID]: id, y: 1 }]);
  expect(await values("T")).toEqual([T]);
  expect((await campaign.tell([{ ...asked, T: 7 }])).warnings).toEqual([
    expect.stringMatching(/give its result too/),
  ]);
});

it("refuses a result without its error bar, except at a level that has none", async () => {
  const model = gp({ target: "y", noise: knownNoise("sd") });
  const { campaign, rows } = await started({ model });
  await expect(campaign.tell([{ ...rows[0], y: 1 }])).rejects.toThrow(/"sd".*is empty/);
  await expect(campaign.tell([{ [ID]: rows[0][ID], y: 1 }])).rejects.toThrow(/"sd".*is empty/);
  await expect(campaign.tell([{ ...rows[0], y: 1, sd: -1 }])).rejects.toThrow(/got -1/);
  expect((await campaign.tell([{ ...rows[0], y: "failed" }])).failed).toHaveLength(1);

  const fidelity = { column: "by", levels: ["model", "lab"] };
  const mixed = (await started({ model: model.with({ fidelity }) })).campaign;
  const at = (T, by, sd) => ({ T, solvent: "water", by, y: 1, sd });
  expect((await mixed.tell([at(1, "model"), at(2, "lab", 0.1)])).measured).toHaveLength(2);
  await expect(mixed.tell([at(3, "lab")])).rejects.toThrow(/"sd".*is empty/);
});

it("refuses amounts that are far from their mixture's total", async () => {
  const space = { mixtures: [{ ingredients: ["A", "B", "C"], total: 100 }] };
  const { campaign } = await started({ candidates: undefined, space });
  await expect(campaign.tell([{ A: 0.2, B: 0.5, C: 0.3, y: 1 }])).rejects.toThrow(
    /A \+ B \+ C is 1, but the mixture's total is 100/,
  );
  expect((await campaign.tell([{ A: 21, B: 52, C: 30, y: 1 }])).measured).toHaveLength(1);
});

it.each([
  ["T,solvent,y\n100,water,<0.1", /"y", line 2.*not a number/],
  ["T,solvent,y\nhot,water,1", /"T", line 2.*not a number/],
  ["T,solvent,y\n100,Water,1", /"Water" and "water"/],
  ["T,y\n100,1", /"solvent", line 2.*missing/],
  ["T,solvent,z\n100,water,1", /no column "y"/],
  [`${ID},y\ncampaign_099,1`, /no experiment "campaign_099"/],
  [`${ID},y,matgpr_status\ncampaign_001,1,bad`, /"bad" is no status/],
  ["T,solvent,y,Status\n100,water,1,cracked", /"Status", line 2.*"cracked" is no status/],
  ["T,solvent,why,status\n100,water,1,ok", /no column "y"/],
  [`${ID},y,matgpr_status\ncampaign_001,4,withdrawn`, /"4" would not be logged/],
  [`${ID},candidate_id,y\ncampaign_001,other,1`, /what was really made/],
  [
    `${ID};y\ncampaign_001;failed\ncampaign_002;1,250`,
    /"1,250" cannot be read without knowing the decimal mark/,
  ],
])("refuses %j and logs nothing", async (text, message) => {
  const { campaign } = await started();
  await expect(campaign.tell(parseCsv(text))).rejects.toThrow(message);
  expect((await campaign.log()).numRows()).toBe(6);
});
