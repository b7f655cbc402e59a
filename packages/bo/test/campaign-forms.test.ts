// A campaign's files as people and spreadsheets save them. Each form gives the clean result, or names its fault.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatCsv } from "@matgpr/data";
import { gp } from "@matgpr/gp-core";
import { afterAll, describe, expect, it } from "vitest";
import { initCampaign, openCampaign } from "../src/node.ts";

const root = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(root, { recursive: true }));

const ID = "matgpr_experiment_id";
const RESULTS = [
  { adhesion: 12.5, cost: 1250 },
  { adhesion: -0.5, cost: "failed", matgpr_status: "failed" },
  { adhesion: "failed" },
  { adhesion: 31.25, cost: 980.5 },
  { matgpr_status: "withdrawn" },
  {},
];
const candidates = RESULTS.map((_, row) => ({
  candidate_id: `0${row + 1}`,
  anneal_temp: [1200, 120.5, 80][row % 3],
  share: (row + 1) / 7,
  lot: ["007", "1.10"][row % 2],
  mix: ["1:2", "µ-gel", "true"][row % 3],
}));
const features = ["anneal_temp", "share", "mix"];

const asked = join(root, "asked");
const campaign = await initCampaign({
  path: join(asked, "film.json"),
  model: ["adhesion", "cost"].map((target) => gp({ target, features })),
  goal: { adhesion: "maximize", cost: "minimize" },
  candidates,
});
const rows = (await campaign.ask({ count: 6 })).sheet
  .orderby("candidate_id")
  .objects()
  .map((row, place) => ({ ...row, ...RESULTS[place] }));

function copyOf(folder) {
  const copy = mkdtempSync(join(root, "copy-"));
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function stateOf(folder) {
  const status = await (await openCampaign(join(folder, "film.json"))).status();
  const columns = [ID, ...Object.keys(candidates[0]), "adhesion", "cost"];
  return ["observations", "failed", "withdrawn", "pending"].map((name) =>
    status[name].orderby(ID).select(columns).objects(),
  );
}

async function telling(text) {
  const folder = copyOf(asked);
  writeFileSync(join(folder, "sheet.csv"), text);
  await (await openCampaign(join(folder, "film.json"))).tell(join(folder, "sheet.csv"));
  return folder;
}

const SHEET = formatCsv(rows);
const told = await telling(SHEET);
const clean = await stateOf(told);

// No cell here holds a comma.
const eachRow = (change) => (text) =>
  `${change(
    text
      .trim()
      .split("\n")
      .map((line) => line.split(",")),
  )
    .map((cells) => cells.join(","))
    .join("\n")}\n`;
const eachCell = (change) =>
  eachRow(([header, ...lines]) => [header, ...lines.map((cells) => cells.map(change))]);
const eachName = (change) => eachRow(([header, ...lines]) => [header.map(change), ...lines]);
const without = (...names) =>
  eachRow((lines) => lines.map((cells) => cells.filter((_, at) => !names.includes(lines[0][at]))));
const swap = (from, to) => (text) => text.replace(from, to);
const inTurn =
  (...changes) =>
  (text) =>
    changes.reduce((own, change) => change(own), text);

const asNumbers = eachCell((cell) =>
  /^[\d.]+$/.test(cell) ? Number(Number(cell).toPrecision(8)) : cell,
);
const german = (text) => text.replaceAll(",", ";").replace(/(?<=;-?\d+)\.(?=\d+[;\n])/g, ",");
const reversed = eachRow(([header, ...lines]) => [header, ...lines.reverse()]);

const ANY_TABLE = {
  "a byte order mark": (text) => `\ufeff${text.replace("\ufeff", "")}`,
  "Windows line ends": swap(/\n/g, "\r\n"),
  "old Mac line ends": swap(/\n/g, "\r"),
  "no last line end": (text) => text.trimEnd(),
  tabs: swap(/,/g, "\t"),
  semicolons: swap(/,/g, ";"),
  "UTF-16 with tabs": (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le"),
  "every cell quoted": eachCell((cell) => `"${cell}"`),
  "stray spaces": eachCell((cell) => ` ${cell} `),
  "empty rows": swap(/\n/g, "\n,,,\n\n"),
  "a title": (text) => `Films of May\n\n${text}`,
  "rows in another order": reversed,
  "columns in another order": eachRow((lines) => lines.map((cells) => cells.reverse())),
  "rounded numbers, without leading and trailing zeros": asNumbers,
  "TRUE for true": swap(/,true,/g, ",TRUE,"),
  "all that a German spreadsheet does": inTurn(asNumbers, reversed, german, swap(/\n/g, "\r\n")),
};

describe("a sheet", () => {
  it("is told in full", () =>
    expect(clean.map((some) => some.map((row) => row.candidate_id).sort())).toEqual([
      ["01", "04"],
      ["02", "03"],
      ["05"],
      ["06"],
    ]));

  it.each(
    Object.entries({
      ...ANY_TABLE,
      "names in capitals": eachName((name) => name.toUpperCase()),
      "names as words": eachName((name) => name.replaceAll("_", " ")),
      "ids typed as Film_1": swap(/film_00/g, "Film_"),
      "words in capitals": swap(/failed|withdrawn/g, (word) => word.toUpperCase()),
      "n/a for no result": swap(/,,,\n$/, ",n/a,-,\n"),
      "no settings": without(...Object.keys(candidates[0])),
      "no ids, and rounded numbers": inTurn(without(ID, "candidate_id"), asNumbers),
      "only candidates' ids, less their zeros": inTurn(without(ID, ...features, "lot"), asNumbers),
      "a decimal comma beside the word failed": inTurn(without("lot"), german),
      "a thousands point beside the word failed": inTurn(
        without("lot"),
        german,
        swap(";1250;", ";1.250;"),
      ),
      "a thousands comma beside the word failed": swap(",1250,", ',"1,250",'),
    }),
  )("with %s gives the same", async (_name, change) => {
    expect(change(SHEET)).not.toEqual(SHEET);
    expect(await stateOf(await telling(change(SHEET)))).toEqual(clean);
  });

  it.each([
    ["<0.01", swap("12.5", "<0.01"), /"adhesion", line 2 .*"<0.01" is not a number/],
    ["12 ± 1", swap("12.5", "12 ± 1"), /"12 ± 1" is not a number/],
    ["12 MPa", swap("12.5", "12 MPa"), /"12 MPa" is not a number/],
    ["45%", swap("12.5", "45%"), /"45%" is not a number/],
    ["#DIV/0!", swap("12.5", "#DIV/0!"), /"#DIV\/0!" is not a number/],
    ["a remark for a result", swap("12.5", "failed twice"), /"failed twice" is not a number/],
    [
      "a remark for a setting",
      swap(",1200,", ",about 1200,"),
      /"anneal_temp", line 2 .*"about 1200"/,
    ],
    ["a ratio that has become a time", swap(/1:2/g, "01:02"), /"mix", line 2 .*"01:02" of a label/],
    ["a label in other letters", swap("µ-gel", "µ-Gel"), /"µ-Gel" and "µ-gel"/],
    [
      "a unit added to a result's name",
      swap("cost", "cost ($)"),
      /"cost \(\$\)", but none named "cost"/,
    ],
    [
      "a unit added to a setting's name",
      swap("_temp", "_temp [K]"),
      /"anneal_temp \[K\]", but none/,
    ],
    ["results under other names", swap("adhesion,cost", "grip,price"), /no column "adhesion"/],
    [
      "semicolons, and only 1.250 beside the word failed to show the decimal mark",
      inTurn(
        without("lot", ...features),
        swap(/(\d)\.\d+/g, "$1"),
        swap(/,/g, ";"),
        swap(";1250;", ";1.250;"),
      ),
      /"cost", line 2 .*"1.250" could mean thousands/,
    ],
    ["a row of averages", (text) => `${text}Average,,,,,,21,1100,\n`, /"Average"/],
    ["Windows-1252", (text) => Buffer.from(text, "latin1"), /encoding/],
  ])("with %s is refused", (_name, change, message) =>
    expect(telling(change(SHEET))).rejects.toThrow(message),
  );
});

function rewritten(file, change) {
  const folder = copyOf(told);
  const text = readFileSync(join(folder, file), "utf8").replace("\ufeff", "");
  expect(change(text)).not.toEqual(text);
  writeFileSync(join(folder, file), change(text));
  return folder;
}

describe("a log", () => {
  const copied = (change) => swap(/^film,1,observation.*12\.5.*\n/m, (line) => line + change(line));

  it.each(
    Object.entries({
      ...ANY_TABLE,
      "a ratio that has become a time": swap(/,1:2,/g, ",01:02,"),
      "times in another spelling": swap(/\d{4}-[^,]*/g, "04/01/2027 09:00"),
      "types in capitals": swap(/,observation,/g, ",Observation,"),
      "a row twice": copied(String),
      "a column of notes at its end": eachRow((lines) =>
        lines.map((cells, row) => [...cells, row ? "" : "seen"]),
      ),
    }),
  )("with %s gives the same, and takes more rows", async (_name, change) => {
    const folder = rewritten("film-log.csv", change);
    expect(await stateOf(folder)).toEqual(clean);
    const last = { [ID]: rows[5][ID], adhesion: 2.125, note: "late" };
    await (await openCampaign(join(folder, "film.json"))).tell([last]);
    const [observations, ...others] = await stateOf(folder);
    expect(observations).toContainEqual({ ...clean[3][0], adhesion: 2.125 });
    expect([observations.filter((row) => row[ID] !== last[ID]), ...others]).toEqual(
      clean.with(3, []),
    );
  });

  it.each([
    ["<0.01", swap(",12.5,", ",<0.01,"), /"adhesion", line \d+ .*"<0.01" is not a number/],
    [
      "a row copied for a replicate",
      copied(swap("12.5", "13")),
      /"13", but the same record .*"12.5"/,
    ],
    ["a word for a revision", swap(/,1,1,/, ",1,old,"), /"matgpr_revision", line \d+ .*"old"/],
    [
      "a result's name in capitals",
      swap(",cost", ",COST"),
      /"COST", which the campaign spells "cost"/,
    ],
    ["names in capitals", eachName((name) => name.toUpperCase()), /which the campaign spells/],
    [
      "a row of averages",
      (text) => text + text.split("\n")[0].replace(/[^,]+/g, "").replace(/,,$/, ",21,\n"),
      /is empty/,
    ],
  ])("with %s is refused", (_name, change, message) =>
    expect(stateOf(rewritten("film-log.csv", change))).rejects.toThrow(message),
  );

  it("with a misspelt type says which record is passed over", async () => {
    const folder = rewritten("film-log.csv", swap(",observation,", ",obsrvation,"));
    const { warnings } = await (await openCampaign(join(folder, "film.json"))).status();
    expect(warnings).toEqual([expect.stringMatching(/"obsrvation" is passed over: line 14/)]);
  });
});

describe("a spec", () => {
  it.each(["a byte order mark", "Windows line ends"])("with %s gives the same", async (name) =>
    expect(await stateOf(rewritten("film.json", ANY_TABLE[name]))).toEqual(clean),
  );

  it.each([
    ["a trailing comma", swap(/\n}/, ",\n}"), /film.json is not valid JSON/],
    ["a number in quotation marks", swap('"initial": 5', '"initial": "5"'), /at "initial"/],
    ["a misspelt key", swap('"initial"', '"inital"'), /"inital"/],
    ["a misspelt kind", swap('"numeric"', '"numerc"'), /film.json, at "models.0": .*"numerc"/],
    ["Windows-1252", (text) => Buffer.from(text.replace('"film"', '"µ"'), "latin1"), /as UTF-8/],
  ])("with %s is refused", (_name, change, message) =>
    expect(stateOf(rewritten("film.json", change))).rejects.toThrow(message),
  );
});
