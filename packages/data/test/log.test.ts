import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { appendLog, logExperiment, readLog } from "../src/node.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

let count = 0;
function logWith(content?, ending = "csv") {
  const path = join(folder, `${count++}.${ending}`);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
const textOf = (path) => readFileSync(path, "utf8");
const rowsOf = async (path, options?) => (await readLog(path, options)).rows.objects();

it("writes the metadata and then the metrics, which win a clash, in a new folder", async () => {
  const path = join(folder, "new", "results.csv");
  await logExperiment(
    { RMSE: 0.1 + 0.2, R2: Number.NaN },
    { metadata: { model: "a, b", RMSE: 9 }, path },
  );
  expect(textOf(path)).toBe('model,RMSE,R2\n"a, b",0.30000000000000004,\n');
});

it("grows its columns without losing rows", async () => {
  const path = logWith();
  await logExperiment({ a: 1 }, { path });
  await logExperiment({ b: 2, a: 3 }, { path });
  await logExperiment({ b: 4 }, { path });
  expect(textOf(path)).toBe("a,b\n1,\n3,2\n,4\n");
  expect(await rowsOf(path)).toEqual([
    { a: 1, b: null },
    { a: 3, b: 2 },
    { a: null, b: 4 },
  ]);
});

it("guards texts that a spreadsheet would run, and restores them", async () => {
  const path = logWith();
  const row = { a: "=1+1", b: "@a", c: "+x", d: "-x", e: -1.5, "=f": "'=g" };
  await logExperiment(row, { path });
  await logExperiment({ ...row, "@h": 1 }, { path });
  expect(textOf(path).split("\n").slice(0, 2)).toEqual([
    "a,b,c,d,e,'=f,'@h",
    "'=1+1,'@a,'+x,'-x,-1.5,''=g,",
  ]);
  expect(await rowsOf(path)).toEqual([
    { ...row, "@h": null },
    { ...row, "@h": 1 },
  ]);
});

it("gives back ids, and settings that look like a row of totals", async () => {
  const path = logWith();
  await appendLog(path, {
    fill: ["none", "zero", "median"],
    key: ["7", "1e3", "NA"],
    y: [1, 2, 3],
  });
  const { rows } = await readLog(path, { typed: ["y"] });
  expect(rows.array("key")).toEqual(["7", "1e3", "NA"]);
  expect(rows.objects()[2]).toEqual({ fill: "median", key: "NA", y: 3 });
});

it("keeps the order of calls that overlap, also through a link", async () => {
  const [path, link] = [logWith("run\n"), logWith()];
  symlinkSync(path, link);
  const runs = Array.from({ length: 20 }, (_, run) => run);
  await Promise.all([
    ...runs.map((run) => logExperiment({ run, [`m${run % 5}`]: 1 }, { path })),
    ...runs.map((other) => logExperiment({ other, [`n${other % 5}`]: 1 }, { path: link })),
  ]);
  const { rows } = await readLog(path);
  for (const name of ["run", "other"])
    expect(rows.array(name).filter((run) => run !== null)).toEqual(runs);
});

it("takes over the lock of a writer that died", async () => {
  const path = logWith("a\n1\n");
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 0, 0);
  await logExperiment({ a: 2 }, { path });
  expect([textOf(path), existsSync(`${path}.lock`)]).toEqual(["a\n1\n2\n", false]);
});

it("waits for a writer that has taken over the same lock, until that one is dead too", async () => {
  const path = logWith("a\n1\n");
  const rival = `${path}.writer-other.lock`;
  mkdirSync(rival);
  const writing = logExperiment({ a: 2 }, { path });
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(textOf(path)).toBe("a\n1\n");
  utimesSync(rival, 0, 0);
  await writing;
  expect([textOf(path), existsSync(rival)]).toEqual(["a\n1\n2\n", false]);
});

describe("a log that was cut short", () => {
  it("reports the row in which 123.456 became 12, never reads it, and sets it aside", async () => {
    const path = logWith("run,RMSE\n1,0.5\n2,123.456\n".slice(0, -6));
    const before = await readLog(path);
    expect(before.rows.objects()).toEqual([{ run: 1, RMSE: 0.5 }]);
    expect(before.warnings).toEqual([expect.stringMatching(/Line 3 .*cut short: "2,12"/)]);

    const { warnings } = await logExperiment({ run: 3, RMSE: 0.25 }, { path });
    expect(warnings).toEqual([expect.stringMatching(/moved to .*\.torn/)]);
    expect([textOf(path), textOf(`${path}.torn`)]).toEqual(["run,RMSE\n1,0.5\n3,0.25\n", "2,12\n"]);
    expect((await readLog(path)).warnings).toEqual([expect.stringMatching(/\.torn/)]);
  });

  it("keeps every whole row, wherever the cut is", async () => {
    const rows = [
      { note: "µ first", y: 1.5 },
      { note: 'Å "a",\nb', y: 123.456 },
    ];
    const whole = logWith();
    await appendLog(whole, rows);
    const bytes = readFileSync(whole);
    for (let length = 0; length <= bytes.length; length++) {
      const path = logWith(bytes.subarray(0, length));
      const append = () => logExperiment({ note: "new", y: 7 }, { path });
      if (textOf(path).endsWith(",\n")) {
        // This cannot be told from a quotation mark that someone forgot to close.
        await expect(append()).rejects.toThrow(/Line 3 .* not closed/);
        continue;
      }
      await append();
      const kept = length === bytes.length ? 2 : Number(textOf(path).includes("1.5"));
      expect(kept > 0).toBe(length > bytes.indexOf("1.5\n") + 3);
      expect(await rowsOf(path)).toEqual([...rows.slice(0, kept), { note: "new", y: 7 }]);
    }
  });
});

describe("a last row without a line end", () => {
  it("is kept on its owner's word, unless it lacks fields", async () => {
    const path = logWith("run,RMSE\r\n1,0.5\r\n2,12");
    expect((await readLog(path)).torn).toEqual({ line: 3, text: "2,12", mayBeWhole: true });
    await appendLog(path, [{ run: 3, RMSE: 1 }], { lastRow: "keep" });
    expect(textOf(path)).toBe("run,RMSE\r\n1,0.5\r\n2,12\r\n3,1\r\n");
    const short = await readLog(logWith("a,b,c\n1,2,3\n4,5"), { lastRow: "keep" });
    expect([short.rows.numRows(), short.torn.mayBeWhole]).toEqual([1, false]);
  });

  it("is read and reported if it ends in an empty cell, as other rows do", async () => {
    const { rows, warnings } = await readLog(logWith("a,b\n1,\n2,5\n3,"));
    expect(rows.array("a")).toEqual([1, 2, 3]);
    expect(warnings).toEqual([expect.stringMatching(/Line 4 .*last cell empty/)]);
  });
});

describe("a sealed log", () => {
  const sealed = { sealed: true };

  it("keeps its seal last, and is whole without a line end", async () => {
    const path = logWith();
    await appendLog(path, [{ a: 1 }], sealed);
    writeFileSync(path, textOf(path).trimEnd());
    expect(await readLog(path)).toMatchObject({ warnings: [] });
    await appendLog(path, [{ b: 2, a: 3 }], sealed);
    expect(textOf(path)).toBe("a,b,matgpr_seal\n1,,[]\n3,2,[]\n");
  });

  it("gives a row as it was written or not at all, wherever the cut is", async () => {
    const rows = [
      { note: "first", y: 1.5 },
      { note: "a, b", y: 123.456 },
    ];
    const whole = logWith();
    await appendLog(whole, rows, sealed);
    const text = textOf(whole);
    for (let length = text.indexOf('"') + 2; length <= text.length; length++) {
      const read = await readLog(logWith(text.slice(0, length)));
      const isWhole = text.slice(0, length).includes("123.456,");
      expect(read.rows.objects()).toEqual(isWhole ? rows : rows.slice(0, 1));
      expect(read.torn?.mayBeWhole).toBe(isWhole ? undefined : false);
    }
  });

  it("gives back the digits that a spreadsheet has dropped", async () => {
    const path = logWith();
    await appendLog(path, { x: [1 / 3, 2 / 3] }, sealed);
    writeFileSync(
      path,
      textOf(path)
        .replace(/^0\.3+/m, "0.333333")
        .replace(/^0\.6+/m, "0.67"),
    );
    expect((await readLog(path)).rows.array("x")).toEqual([1 / 3, 0.67]);
  });

  it("undoes what a spreadsheet does to texts, but not what a person does", async () => {
    const rewritten = [
      ["007", "7"],
      ["1e3", "1.00E+03"],
      ["1234567890123456789", "1.23457E+18"],
      ["1-2", "02-Jan"],
      ["MAR1", "01-Mar"],
      ["true", "TRUE"],
      ["=1+1", "2"],
      ["α-Fe", "?-Fe"],
      ["NA", "NA"],
    ];
    const path = logWith();
    const labels = [...rewritten.map(([text]) => text), "008"];
    await appendLog(path, { label: labels }, sealed);
    const cells = ["label", ...rewritten.map(([, cell]) => cell), "9"];
    const lines = textOf(path).trimEnd().split("\n");
    writeFileSync(path, lines.map((line, at) => line.replace(/^[^,]*/, cells[at])).join("\n"));
    expect((await readLog(path)).rows.array("label")).toEqual(labels.with(-1, "9"));
  });
});

it("turns a log of another encoding into UTF-8 once, however often that is named", async () => {
  const path = logWith(Buffer.from("d (µm)\n1\n", "latin1"));
  for (const size of [2, 3])
    await appendLog(path, [{ "d (µm)": size }], { encoding: "windows-1252" });
  expect(textOf(path)).toBe("\ufeffd (µm)\n1\n2\n3\n");
});

it("adds to a log that was saved as UTF-16 without mixing encodings", async () => {
  const path = logWith(Buffer.from("\ufeffd (µm)\n1\n", "utf16le"));
  await appendLog(path, [{ "d (µm)": 2 }]);
  expect(textOf(path)).toBe("\ufeffd (µm)\n1\n2\n");
});

it.each([
  [
    "semicolons, a BOM and CRLF",
    "\ufeffid;RMSE\r\n007;1,250\r\n",
    "\ufeffid;RMSE;R2\r\n007;1,250;\r\nb;0,5;-0,25\r\n",
  ],
  ["semicolons with points", "id;RMSE\n007;1.25\n", "id;RMSE;R2\n007;1.25;\nb;0.5;-0.25\n"],
  ["tabs", "id\tRMSE\n007\t1.25\n", "id\tRMSE\tR2\n007\t1.25\t\nb\t0.5\t-0.25\n"],
  ["moved columns", '"RMSE","id"\n1.25,"007"\n\n', '"RMSE","id",R2\n1.25,"007",\n\n0.5,b,-0.25\n'],
  ["a title", "My runs,\nid,RMSE\n007,1.25\n", "My runs,\nid,RMSE,R2\n007,1.25,\nb,0.5,-0.25\n"],
  ["an empty column", "id,RMSE,\n007,1.25,\n", "id,RMSE,,R2\n007,1.25,,\nb,0.5,,-0.25\n"],
])("adds to a log saved with %s in its own way", async (_name, before, after) => {
  const path = logWith(before);
  await logExperiment({ RMSE: 0.5, R2: -0.25 }, { metadata: { id: "b" }, path });
  expect(textOf(path)).toBe(after);
  expect(await rowsOf(path)).toEqual([
    { id: "007", RMSE: 1.25, R2: null },
    { id: "b", RMSE: 0.5, R2: -0.25 },
  ]);
});

it("starts a .tsv with tabs, and reads a log that is not there as empty", async () => {
  const path = logWith(undefined, "tsv");
  expect(await rowsOf(path)).toEqual([]);
  await logExperiment({ a: 1, b: 2 }, { path });
  expect(textOf(path)).toBe("a\tb\n1\t2\n");
});

it.each([
  [
    "another encoding",
    Buffer.from("a,µ\n1,2\n", "latin1"),
    { a: 1 },
    /not valid UTF-8.*save it as UTF-8/,
  ],
  ["a short row", "a,b\n1,2\n3\n4,5\n", { a: 1 }, /Line 3 .* 1 field/],
  ["a NUL", "a\n1\n", { a: "x\0" }, /NUL/],
  ["a nameless column", "a\n1\n", { " ": 1 }, /no name/],
  ["no values", "a\n1\n", {}, /no value/],
  ["a promise", "a\n1\n", Promise.resolve({ a: 1 }), /The metrics/],
])("refuses %s and leaves the log alone", async (_name, content, metrics, message) => {
  const path = logWith(content);
  await expect(logExperiment(metrics, { path })).rejects.toThrow(message);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

it("refuses a name that promises another format", () =>
  expect(logExperiment({ a: 1 }, { path: logWith(undefined, "xlsx") })).rejects.toThrow(/\.csv/));
