import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MatgprError } from "@matgpr/linalg";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { joinPieces } from "../src/formats/parquet-cells.ts";
import { formatCsv, parseCsv, readFrame, readNumbers, readTable, writeTable } from "../src/node.ts";
import fixtures from "./fixtures/tables.json" with { type: "json" };

const bytesOf = (name) => Buffer.from(fixtures.files[name], "base64");
const open = (name, options) => readFrame(bytesOf(name), { name, ...options });
const json = (text) => readTable(Buffer.from(text), { name: "t.json" });
const runs = [
  { id: "007", "d (µm)": 1.234, n: 1, solvent: "None" },
  { id: "7", "d (µm)": null, n: 2, solvent: "a, b" },
  { id: "1e3", "d (µm)": -0.5, n: 3, solvent: null },
];

describe("what pandas writes", () => {
  const names = Object.keys(fixtures.files).filter((name) => name.startsWith("runs"));

  it.each(names)("reads %s from its content alone", async (name) =>
    expect((await readTable(new Blob([bytesOf(name)]))).objects()).toEqual(runs),
  );

  it.each(["labelled.json", "labelled.parquet"])("keeps the row labels of %s", async (name) =>
    expect((await open(name)).column("Unnamed: 0")).toEqual(["p", "q", "r"]),
  );

  it.each(["runs.xlsx", "runs-snappy.parquet", "runs-zstd.parquet", "runs-split.json"])(
    "gives a table or a clear error for a damaged %s",
    async (name) => {
      const { length } = bytesOf(name);
      const damage = fc.tuple(fc.nat(length - 1), fc.nat(255), fc.boolean());
      const property = fc.asyncProperty(damage, async ([at, byte, cut]) => {
        const bytes = bytesOf(name).fill(byte, at, at + 1);
        const result = await readTable(cut ? bytes.subarray(0, at) : bytes, { name }).catch(
          (error) => error,
        );
        if (result instanceof Error) expect(result).toBeInstanceOf(MatgprError);
        // A workbook has checksums, so no damage may change a value.
        else if (name.endsWith("xlsx")) expect(result.objects()).toEqual(runs);
      });
      await fc.assert(property, { seed: 1, numRuns: 150 });
    },
  );
});

describe("a workbook", () => {
  it("gives its first sheet with data, and names the others", async () => {
    const frame = await open("lab.xlsx");
    expect(frame.origin.notes.join()).toMatch(
      /read the sheet "Runs".*"About" or "Pool".*took row 3 as the header/,
    );
    for (const sheet of ["pool", 4, "4"])
      expect((await open("lab.xlsx", { sheet })).column("T")).toEqual([310]);
    await expect(open("lab.xlsx", { sheet: "Poll" })).rejects.toThrow(
      /no sheet "Poll".*"Runs", "Pool"/,
    );
  });

  it("reads numbers stored as text, and leaves true numbers alone", async () => {
    const frame = await open("lab.xlsx");
    expect(["T", "typed", "day", "ok"].map((name) => frame.column(name))).toEqual([
      [1.234, 0, 300],
      [1.5, 2, 2.125],
      ["2024-05-03", "2024-05-03T14:30:00", null],
      ["TRUE", "FALSE", null],
    ]);
  });

  it("never takes an error or an uncalculated formula for a gap", async () => {
    const frame = await open("lab.xlsx");
    expect(() => readNumbers(frame, "ratio")).toThrow(
      'row 6 of sheet "Runs" of lab.xlsx: "#DIV/0!"',
    );
    expect(() => readNumbers(frame, "sum")).toThrow('"=A4+A6" is not a number');
  });

  it("is refused if it would fill the memory", async () => {
    await expect(open("stray.xlsx")).rejects.toThrow(
      /1,048,576 rows and 16,384 columns.*stray cells/,
    );
    const claiming = (size, padding = 0) => {
      const parts = unzipSync(bytesOf("runs.xlsx"));
      const sheet = "xl/worksheets/sheet1.xml";
      parts[sheet] = Buffer.concat([parts[sheet], randomBytes(padding)]);
      const bytes = Buffer.from(zipSync(parts));
      bytes.writeUInt32LE(size, bytes.lastIndexOf(sheet) - 22);
      return readTable(bytes);
    };
    // Deflate packs at most 1,032 to 1, so a part of 300 kB can claim 256 MB.
    await expect(claiming(2 ** 28, 300_000)).rejects.toThrow(/Unpacked.*limit is 200 MB/);
    await expect(claiming(10)).rejects.toThrow(/damaged/);
  });
});

it("turns Parquet's types into plain cells", async () =>
  expect((await readTable(bytesOf("types.parquet"))).data()).toEqual({
    long: ["9007199254740993", null],
    day: ["2024-05-03", null],
    moment: ["2024-05-03T14:30:00", null],
    price: [1.25, null],
    flag: [true, null],
    nan: [null, 1.5],
    cell: [{ species: ["Na", "Cl"], counts: [1, 1] }, null],
  }));

it("gives back what was typed into a Parquet column of 32 bits", () => {
  const typed = [0.1, -2.3, 999.999, 1.5e-9, 0, 12345678, Math.fround(Math.PI)];
  expect(joinPieces([{ rowStart: 0, columnData: Float32Array.from(typed) }], 7, true)).toEqual(
    typed,
  );
});

describe("JSON", () => {
  it("keeps objects, long ids, and text that looks like NaN", async () => {
    const table = await json(
      '[{"s": {"a": [1]}, "id": 9007199254740993}, {"s": "NaN", "y": -Infinity, "id": NaN}]',
    );
    expect(table.data()).toEqual({
      s: [{ a: [1] }, "NaN"],
      id: ["9007199254740993", null],
      y: [null, -Infinity],
    });
    expect(formatCsv(table)).toContain('"{""a"":[1]}"');
  });

  it.each([
    ['{"a": 1, "s": {"x": 2}}', [{ a: 1, s: { x: 2 } }]],
    ['[["a", "b"], [1, 2]]', [{ a: 1, b: 2 }]],
    [
      '{"a": ["1.5", "n/a"], "b": ["007", "7"]}',
      [
        { a: 1.5, b: "007" },
        { a: null, b: "7" },
      ],
    ],
    ['{"data": [{"a": 1}]}', [{ a: 1 }]],
    ['{"p": {"a": 1, "b": "x"}}', [{ "Unnamed: 0": "p", a: 1, b: "x" }]],
  ])("reads %s", async (text, rows) => expect((await json(text)).objects()).toEqual(rows));

  it("points at the line of a JSON lines file", async () => {
    const frame = await readFrame(Buffer.from('{"y": 1}\n\n{"y": "high"}\n'), { name: "t.jsonl" });
    expect(() => readNumbers(frame, "y")).toThrow("line 3 of t.jsonl");
  });

  it.each([
    ["", /is empty/],
    ["[]", /holds no table/],
    ["[1, 2]", /Record 1.*names no columns/],
    ['{"a": [1, 2], "b": [1]}', /"b" has 1 values and "a" has 2/],
    ['{"a": 1}\n{"a": }', /Line 2 of t.json is not valid JSON/],
    ['{"columns": ["a", "a"], "data": [[1, 2]]}', /two columns "a"/],
  ])("refuses %j", (text, message) => expect(json(text)).rejects.toThrow(message));

  it("refuses deep nesting, and rows that share no keys", async () => {
    await expect(json(`[{"a": ${"[".repeat(1e5)}${"]".repeat(1e5)}}]`)).rejects.toThrow(/nested/);
    const rows = Array.from({ length: 1e5 }, (_, row) => ({ [`k${row}`]: 1 }));
    await expect(json(JSON.stringify(rows))).rejects.toThrow(/limit is 50,000,000 cells/);
  });
});

describe("the format", () => {
  it.each([
    [bytesOf("table.pkl"), /pickle.*to_parquet/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old \.xls/],
    [Buffer.from("a,b\n1,2\0"), /Line 2.*NUL/],
    [Buffer.from("1f8b0800", "hex"), /Unpack it/],
    [Buffer.from("a,b\n1,2\n", "utf16le"), /encoding option/],
  ])("is named when it cannot be read (%#)", (bytes, message) =>
    expect(readTable(bytes)).rejects.toThrow(message),
  );

  it("is not mistaken because of a header, and can be stated", async () => {
    for (const name of ["PAR1", "[Fe]", "{a}"])
      expect((await readFrame(Buffer.from(`${name},b\n1,2`))).names).toEqual([name, "b"]);
    const text = new File(["a,b\n1,2"], "runs.xlsx");
    await expect(readTable(text)).rejects.toThrow(/runs.xlsx is damaged.*name it \.csv/);
    expect((await readTable(text, { format: "csv" })).objects()).toEqual([{ a: 1, b: 2 }]);
  });
});

describe("writing", () => {
  const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(["t.json", "t.jsonl"])("gives a %s that reads back", async (name) => {
    const rows = runs.map((row) => ({ ...row, limit: Infinity, cell: { a: [1] } }));
    await writeTable(rows, join(folder, name));
    expect((await readTable(join(folder, name))).objects()).toEqual(rows);
  });

  it.each(["t.xlsx", "t.PARQUET"])("refuses to put CSV in %s", async (name) => {
    await expect(writeTable(runs, join(folder, name))).rejects.toThrow(/End the name in \.csv/);
    expect(readdirSync(folder)).not.toContain(name);
  });

  it("gives the same CSV in parts as whole, and any cell reads back", () => {
    const label = fc.stringMatching(/^x[µ温😀=",;\t\n' ]{0,9}y$/u);
    const number = fc.oneof(
      fc.nat(11),
      fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map((x) => x + 0),
    );
    const property = fc.property(
      fc.array(fc.record({ label, number }), { minLength: 2, maxLength: 40, size: "max" }),
      (rows) => {
        const text = formatCsv(rows);
        expect(formatCsv(rows.slice(0, 1)) + formatCsv(rows.slice(1), { header: false })).toBe(
          text,
        );
        expect(parseCsv(text).objects()).toEqual(rows);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
