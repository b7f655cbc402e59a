import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "@matgpr/linalg";
import { formatCsv, readTable } from "matgpr";
import { type Case, time } from "../case.ts";
import { runPython } from "../python.ts";

const readCase = (format: string, rows: number): Case => ({
  name: `Read ${format}, ${rows.toLocaleString("en")} rows of 20 columns`,
  goal: 2,
  async run() {
    const folder = mkdtempSync(join(tmpdir(), "matgpr-bench-"));
    const path = join(folder, `table.${format}`);
    const peers = JSON.parse(runPython("reading.py", [format, path, String(rows)]));
    const seconds = await time(() => readTable(path));
    rmSync(folder, { recursive: true });
    return { ours: { seconds }, peers };
  },
});

const writeCase = (rows: number): Case => ({
  name: `Write CSV, ${rows.toLocaleString("en")} rows of 1,024 bits`,
  goal: 2,
  async run() {
    const bits = (): Float64Array => new Float64Array(rows).map(() => Number(Math.random() < 0.05));
    const table = Object.fromEntries(range(1024).map((bit) => [`bit_${bit}`, bits()]));
    const seconds = await time(() => formatCsv(table));
    return {
      ours: { seconds },
      peers: JSON.parse(runPython("reading.py", ["write", "", String(rows)])),
    };
  },
});

export const readingCases: Case[] = [
  readCase("csv", 500),
  readCase("csv", 100_000),
  readCase("xlsx", 5000),
  readCase("json", 50_000),
  readCase("parquet", 500),
  readCase("parquet", 100_000),
  writeCase(20_000),
];
