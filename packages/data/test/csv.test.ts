import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MatgprError } from "@matgpr/linalg";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  Frame,
  formatCsv,
  parseCsv,
  parseNumber,
  readNumbers,
  readTable,
  writeTable,
} from "../src/node.ts";

const rowsOf = (text, options) => parseCsv(text, options).objects();
const clean = [
  { T: 1200.5, solvent: "a, b", y: -2.5 },
  { T: 300, solvent: "None", y: null },
];

describe("reading", () => {
  it("keeps ids and quoted cells as written", async () => {
    const bytes = new TextEncoder().encode('\ufeff#id,v\r\n007,"a,\r\nb"\r\n7,c');
    expect((await readTable(bytes)).objects()).toEqual([
      { "#id": "007", v: "a,\r\nb" },
      { "#id": "7", v: "c" },
    ]);
    await expect(readTable(new Blob([bytes, "\r\n8,d,e"]))).rejects.toThrow(/Line 5 .*3 fields/);
    expect(parseCsv("sample_id,v\n1.10,1\n1e3,2\nNA,3").array("sample_id")).toEqual([
      "1.10",
      "1e3",
      "NA",
    ]);
  });

  it("names a nameless index column, and keeps __proto__ a column", () => {
    const frame = Frame.from(parseCsv(",__proto__,y\n0,5,6\n"));
    expect(frame.names).toEqual(["Unnamed: 0", "__proto__", "y"]);
    expect(frame.column("__proto__")).toEqual([5]);
  });

  it("asks for the encoding of bytes that are not UTF-8", async () => {
    const bytes = Uint8Array.from("64 2C B5 6D 0A 31 2C 32".split(" "), (hex) =>
      Number.parseInt(hex, 16),
    );
    await expect(readTable(bytes)).rejects.toThrow(/not valid UTF-8.*encoding option/);
    expect((await readTable(new Blob([bytes]), { encoding: "latin1" })).columnNames()).toEqual([
      "d",
      "µm",
    ]);
  });

  it("reads 1,234 only once the decimal mark is known", () => {
    const numbers = (options) => [
      ...readNumbers(Frame.from(parseCsv("a;b\n1,234;1\n", options)), "a"),
    ];
    expect(numbers).toThrow(/line 2.*"1,234".*decimal mark/);
    expect([numbers({ decimal: "," }), numbers({ decimal: "." })]).toEqual([[1.234], [1234]]);
  });

  it("lets no column settle the decimal mark of another when it could be wrong", () => {
    expect(rowsOf("a;b;c\n0.5;1,5;1,234")).toEqual([{ a: 0.5, b: "1,5", c: "1,234" }]);
    const sites = 'sites,d\n"1,2",1.234\n"3,4",2.345';
    expect(() => rowsOf(sites)).toThrow(/"1.234" in column "d".*decimal option/);
    expect(rowsOf(sites, { decimal: "." })[0]).toEqual({ sites: "1,2", d: 1.234 });
  });

  it("notes a header that looks like the data below it", () =>
    expect(Frame.from(parseCsv("NaCl,8.5\nGaAs,1.4")).origin.notes[0]).toMatch(/If it is data/));

  it.each(["about 3", "10³", "0x10", "#DIV/0!"])("blames %s among numbers, by its line", (cell) => {
    const frame = Frame.from(
      parseCsv(`a;note\n1,5;"two\nlines"\n\n${cell};x\n`, { name: "runs.csv" }),
    );
    expect(() => readNumbers(frame, "a")).toThrow(
      `Column "a", line 5 of runs.csv: "${cell}" is not a number`,
    );
  });

  it.each([
    ["", /is empty/],
    ["a,b\n1,2\n3,4,5\n", /Line 3.*3 fields/],
    ["a,b,c\n1,2,3\n4,5\n6,7,8", /Line 3.*2 fields/],
    ["a,a\n1,2\n", /two columns "a"/],
    ["1,2\n3,4\n", /no row that names/],
    ['a,b\n1,2\n3,"x\n4,5\n', /Line 3.*quotation mark/],
    ["name,v\np,1\nq,2\nTotal,3\n", /Line 4.*"Total"/],
  ])("refuses %j", (text, message) => expect(() => parseCsv(text)).toThrow(message));

  it("gives every number as the double that is nearest to it", () => {
    const digits = fc.stringMatching(/^-?[0-9]{1,12}\.[0-9]{0,12}$/);
    const property = fc.property(digits, (text) =>
      [parseNumber(text, "."), parseNumber(text.replace(".", ","), ",")].every((number) =>
        Object.is(number, Number(text)),
      ),
    );
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  it("gives a table or a clear error for any text", () => {
    const piece = fc.constantFrom(",", ";", "\t", "\n", "\r", '"', " ", "1", "2.5", "a", "-", "'");
    const property = fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      try {
        return parseCsv(pieces.join("")).numCols() > 0;
      } catch (error) {
        return error instanceof MatgprError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});

describe("writing", () => {
  it("keeps text from running in a spreadsheet, and reading restores it", () => {
    const table = { "=a": ["=1+1", "@a", "+x", "-x", "'=b"], n: [-1.5, 1e-21, 0.1 + 0.2, null, 5] };
    const text = formatCsv(table);
    expect(text).toBe("'=a,n\n'=1+1,-1.5\n'@a,1e-21\n'+x,0.30000000000000004\n'-x,\n''=b,5\n");
    expect(parseCsv(text).data()).toEqual(table);
  });

  it("chooses tabs for a .tsv file, and explains a path that cannot be used", async () => {
    const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
    const path = join(folder, "runs.TSV");
    await writeTable(clean, path);
    expect(readFileSync(path, "utf8")).toMatch(/^T\tsolvent\ty\n/);
    expect((await readTable(path)).objects()).toEqual(clean);
    await expect(writeTable(clean, folder)).rejects.toThrow(/it is a folder/);
    await expect(readTable(join(folder, "absent.csv"))).rejects.toThrow(/no such file/);
    rmSync(folder, { recursive: true });
  });
});
