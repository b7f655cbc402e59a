// Validation on published tables.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { SHARED } from "../paths.ts";

const { matgpr, write } = scratchFolder();
const data = (table) => join(SHARED, "data", table);

function run(words, ...whole) {
  const { status, stdout, stderr } = matgpr(words, ...whole);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The header and the rows that pass a test, which keeps a table quick to fit. */
function writeSome(table, wanted) {
  const [header, ...lines] = readFileSync(data(table), "utf8").split("\n");
  write(table, [header, ...lines.filter(wanted)].join("\n"));
  return table;
}

describe.skipIf(!existsSync(SHARED))("validation", () => {
  it.each([
    ["recognized", []],
    ["named", ["--polymer", "Polymer Canonical SMILES", "--smiles", "Solvent Canonical SMILES"]],
  ])("shows how much random folds flatter diffusivities, with the materials %s", (_, flags) => {
    const table = writeSome("solvent-diffusivity.csv", (__, row) => row % 5 === 0);
    const { metrics, unseen } = JSON.parse(
      run(
        `evaluate ${table} --skip-invalid --json --target`,
        "Target Diffusivity Value(log10)",
        ...flags,
      ),
    );
    expect(unseen).toMatchObject([
      { kind: "polymer", column: "Polymer Canonical SMILES" },
      { kind: "molecule", column: "Solvent Canonical SMILES" },
    ]);
    expect(metrics.R2).toBeGreaterThan(0.6);
    expect(unseen[0].metrics.R2).toBeLessThan(metrics.R2 - 0.3);
  });

  it("holds out whole designs of barrels, each of which was measured three times", () => {
    const table = writeSome("crossed-barrel.csv", (line) => line.startsWith("6,"));
    const { rows, unseen } = JSON.parse(run(`evaluate ${table} --target toughness --json`));
    expect(unseen).toMatchObject([{ kind: "settings", groups: rows / 3 }]);
  });

  it("gives the same learning curves of OPV efficiencies on one thread and on several", () => {
    const [alone, shared] = [1, 8].map((threads) =>
      run(
        `learning-curve --target PCE --without-physics --equation a+b*E_bind --threads ${threads}`,
        data("opv.csv"),
      ),
    );
    expect(shared.split("\n")).toHaveLength(22);
    expect(shared).toBe(alone);
  });
});
