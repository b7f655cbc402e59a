// The readers against pandas, on published tables and in every format that pandas can save them in.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { dropDuplicateRows, readTable } from "matgpr";
import { beforeAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { SHARED } from "../paths.ts";
import { hasPeers, peerPython } from "../peers.ts";

const folder = join(SHARED, "data");
const tables = existsSync(folder)
  ? readdirSync(folder).filter((name) => name.endsWith(".csv"))
  : [];
const contents = (table) => ({ names: table.columnNames(), rows: table.objects() });

const CONVERT = `
import json, os, sys, pandas
for path in sys.argv[1:]:
    table = pandas.read_csv(path, float_precision="round_trip")
    for name in table.select_dtypes(exclude="number"):
        table[name] = table[name].str.strip()
    stem = os.path.basename(path)
    table.to_parquet(stem + ".parquet")
    table.to_excel(stem + ".xlsx", index=False)
    json.dump(table.to_dict("records"), open(stem + ".json", "w"))
`;

describe.skipIf(tables.length === 0)("published tables", () => {
  it("give the same from a workbook with a banner as from its CSV", async () => {
    const read = async (ending) =>
      contents(await readTable(join(folder, `lipid-nanoparticles.${ending}`)));
    expect(await read("xlsx")).toEqual(await read("csv"));
  });

  it("have the duplicates that their description states", async () =>
    expect(
      dropDuplicateRows(await readTable(join(folder, "mpea.csv"))).report.dropped,
    ).toHaveLength(20));

  describe.skipIf(!hasPeers())("read by pandas and saved again", () => {
    const { path } = scratchFolder();
    beforeAll(() => {
      execFileSync(peerPython(), ["-c", CONVERT, ...tables.map((name) => join(folder, name))], {
        cwd: path,
      });
    }, 120_000);

    it.each(tables)("give the same as %s", async (name) => {
      const table = await readTable(join(folder, name));
      for (const ending of ["parquet", "json"])
        expect(contents(await readTable(join(path, `${name}.${ending}`))), ending).toEqual(
          contents(table),
        );
      // openpyxl writes 16 digits.
      const sheet = await readTable(join(path, `${name}.xlsx`));
      for (const column of table.columnNames()) {
        const rounded = table
          .array(column)
          .map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(16)) : cell));
        expect(sheet.array(column), column).toEqual(rounded);
      }
    });
  });
});
