import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { appendLog } from "../src/node.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

it.each(["a", "wider"])(
  "keeps what another wrote while a writer of column %s was stalled",
  async (column) => {
    const path = join(folder, `${column}.csv`);
    writeFileSync(path, "a\n1\n");
    // A cell is first read after the log has been.
    const row = {
      get [column]() {
        appendFileSync(path, "2\n");
        return 3;
      },
    };
    await expect(appendLog(path, [row])).rejects.toThrow(/changed while rows were being added/);
    expect(readFileSync(path, "utf8")).toBe("a\n1\n2\n");
  },
);
