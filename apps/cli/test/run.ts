import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { COMMAND } from "../../../tools/paths.ts";

/** An empty folder, removed after the file's tests, in which to run the built command. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "matgpr-"));
  afterAll(() => rmSync(path, { recursive: true }));
  return {
    path,
    read: (name) => readFileSync(join(path, name), "utf8"),
    write: (name, content) => writeFileSync(join(path, name), content),
    /** Words are split at spaces; further arguments are passed whole. */
    matgpr: (words, ...whole) =>
      spawnSync(process.execPath, [COMMAND, ...words.split(" "), ...whole], {
        cwd: path,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      }),
    /** Runs many lists of arguments in one process, which spares its start. */
    matgprEach: (lines) =>
      JSON.parse(
        execFileSync(process.execPath, [join(import.meta.dirname, "each.js"), COMMAND], {
          cwd: path,
          input: JSON.stringify(lines),
          encoding: "utf8",
          maxBuffer: 2 ** 28,
        }),
      ),
  };
}
