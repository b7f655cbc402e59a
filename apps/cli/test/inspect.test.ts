import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { write, read, matgpr } = scratchFolder();
write(
  "runs.csv",
  [
    "sample_id,formula,monomer,file,phase,T (K),gap,spare",
    "1,Fe2O3,*CC*,a.cif,BCC,300,2.1,",
    "2,NaCl,*CC(C)*,b.cif,FCC,n/a,<0.1,",
    "3,GaAs,*CCO*,c.cif,BCC,450.5,1.4,",
    "3,GaAs,*CCO*,c.cif,BCC,450.5,1.4,",
  ].join("\n"),
);

describe("matgpr inspect", () => {
  it("gives each column's facts and flags as JSON", () => {
    expect(matgpr("inspect runs.csv --json --out found.json").status).toBe(0);
    const { rows, columns, duplicates } = JSON.parse(read("found.json"));
    expect(rows).toBe(4);
    expect(columns).toMatchObject([
      { name: "sample_id", leftOut: "an id or row number" },
      { type: "composition", usedAs: "composition", flags: ["--formula"] },
      { type: "polymer", flags: ["--polymer"] },
      { type: "crystal", flags: ["--structure"] },
      { type: "text", distinct: 2, flags: ["--categorical"] },
      { gaps: 1, distinct: 2, range: { min: 300, max: 450.5 }, flags: ["--target", "--feature"] },
      { invalid: { count: 1, value: "<0.1", place: "line 3 of runs.csv" } },
      { type: "empty", gaps: 4, leftOut: "empty", flags: [] },
    ]);
    expect(duplicates).toEqual([
      { row: 3, place: "line 5 of runs.csv", repeats: "line 4 of runs.csv" },
    ]);
  });

  it("says the same in words", () => {
    const { stdout, stderr } = matgpr("inspect runs.csv");
    expect(stderr).toBe("");
    expect(stdout).toMatch(/^T \(K\) +number +1 +2 +300 to 450.5 +--target --feature$/m);
    expect(stdout).toContain('gap: "<0.1" in line 3');
    expect(stdout).toContain("1 duplicate row: line 5 repeats line 4.");
  });

  it("fits 100 columns with whole names, and cannot be made to steer the terminal", () => {
    const name = "温度 ".repeat(15).trim();
    write("wide.csv", `${name},label\n1,${"硬".repeat(80)}\n2,\u001b[31mred\n`);
    const { stdout } = matgpr("inspect wide.csv");
    expect(stdout).toContain(name);
    expect(stdout).not.toContain("\u001b");
    expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(
      100,
    );
  });
});
