// What the workbench gives for download, and what its commands and its code make of that.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseCsv } from "@matgpr/data";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { furnish } from "../examples.ts";
import { COMMAND } from "../paths.ts";
import type { Visit } from "./workbench.ts";

/** Texts by name. */
type Files = Readonly<Record<string, string>>;

export async function downloadEverything({ page, press }: Visit): Promise<Files> {
  await press(/^Download$/);
  const [zip] = await Promise.all([page.waitForEvent("download"), press("Download everything")]);
  const files = Object.entries(unzipSync(readFileSync(await zip.path())));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

function unpack(folder: string, files: Files): void {
  for (const name of ["measurements.csv", "candidates.csv", "run.mjs"])
    writeFileSync(join(folder, name), files[name]);
}

/** Gives what they print. */
export function runCommands(folder: string, files: Files): string {
  unpack(folder, files);
  const script = `set -e; matgpr() { "${process.execPath}" "${COMMAND}" "$@"; }\n${files["run.sh"]}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, stdio: "pipe" }).toString();
}

/** Gives the batch that it writes. */
export function runCode(folder: string, files: Files): string {
  unpack(folder, files);
  furnish(folder, []);
  rmSync(join(folder, "batch.csv"), { force: true });
  execFileSync(process.execPath, ["run.mjs"], { cwd: folder });
  return readFileSync(join(folder, "batch.csv"), "utf8");
}

/** Engines may round Math's functions differently in the last bit. */
export function expectSameTable(text: string, expected: string): void {
  const near = (cell: unknown): unknown =>
    typeof cell === "number" ? expect.closeTo(cell, 4 - Math.log10(1 + Math.abs(cell))) : cell;
  const rows = parseCsv(expected).objects();
  expect(rows.length).toBeGreaterThan(1);
  expect(parseCsv(text).objects()).toEqual(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([k, v]) => [k, near(v)]))),
  );
}
