// The whole flow on each kind of table, and its downloads against the commands and code that it shows.
import { join } from "node:path";
import { parseCsv } from "@matgpr/data";
import { formatCsv, readTable } from "matgpr";
import { afterAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { ROOT } from "../paths.ts";
import { downloadEverything, expectSameTable, runCode, runCommands } from "./downloads.ts";
import { openWorkbench } from "./workbench.ts";

const workbench = await openWorkbench();
afterAll(workbench.close);

const everyNth = async (file, step) =>
  (await readTable(join(ROOT, "data", file))).objects().filter((_, row) => row % step === 0);

/** Markup, a spreadsheet formula and shell syntax, all of which must stay text. */
const ODD_NAME = `<img src=x> $(touch ran) 'w'`;
const ODD_LABELS = ["=1+1", "<b>B</b>"];

const mixOf = ({ cement, water, age }, row) => ({
  plant: ODD_LABELS[row % 2],
  cement,
  [ODD_NAME]: water,
  age,
});

const FLOWS = {
  numbers: {
    rows: (await everyNth("concrete.csv", 26)).map((mix, row) => ({
      ...mixOf(mix, row),
      ...(row === 3 && { cement: null }),
      "strength (MPa)": mix.compressive_strength,
    })),
    pool: (await everyNth("concrete-candidates.csv", 10)).map(mixOf),
    choices: { "Gaps in inputs": "Drop the row", "Scale of the target": "Logarithmic" },
    equation: "a * cement * ln(1 + age)",
    candidates: ({ choose }, path) => choose("Load a file", join(path, "pool.csv")),
    growth: 2,
  },
  formulas: {
    rows: (await everyNth("formation-energies.csv", 22)).map((row, place) => ({
      lab: `L${place % 6}`,
      std: 0.05 + 0.05 * (place % 3),
      ...row,
    })),
    choices: {
      "Role of lab": "Group to hold out",
      "Role of std": "Measurement std",
      "Amounts in formulas": "Atomic %",
    },
    besideResults: { lab: "L0", std: "0.1" },
    equation: "a + b * formula.X_std",
    async candidates({ page, press }) {
      await page.getByLabel("elements to mix").fill("Ca, Al, O");
      await press("Generate candidates");
    },
    growth: 2,
  },
  SMILES: {
    rows: (await everyNth("freesolv.csv", 16)).map((row, place) => ({
      ...row,
      expt: place < 30 ? row.expt : null,
    })),
    choices: { "Role of expt": "Predict this", "Role of calc": "Cheap estimate" },
    equation: "b * smiles.TPSA",
    candidates: ({ press }) => press("Use the 11 unmeasured rows"),
    // Results fill rows that the table has already.
    growth: 0,
  },
};

const RESULTS = [1.25, 2.5];
const TABLES = ["held-out.csv", "predictions.csv", "batch.csv", "shap-importance.csv"];

describe.each(Object.entries(FLOWS))("a table of %s", (kind, flow) => {
  const { path, read, write } = scratchFolder();
  write("table.csv", formatCsv(flow.rows));
  if (flow.pool) write("pool.csv", formatCsv(flow.pool));

  async function goThrough(isolated) {
    const visit = await workbench.visit({ isolated });
    const { page, press, choose, problems } = visit;
    expect(await page.evaluate("crossOriginIsolated")).toBe(isolated);
    await choose("Choose a file", join(path, "table.csv"));
    for (const [field, label] of Object.entries(flow.choices ?? {}))
      await page.getByLabel(field).selectOption({ label });
    await press("Fit the model");

    const card = page.getByLabel("Row in view");
    const before = await card.innerText();
    await page
      .locator(".parity .role-mark.mark-symbol path:not(.chosen)")
      .first()
      .hover({ force: true });
    await expect.poll(() => card.innerText(), { timeout: 60_000 }).not.toBe(before);
    if (kind === "SMILES") await card.getByAltText(/^Drawing of/).waitFor();

    await press("Choose next experiments");
    await flow.candidates(visit, path);
    await press("Suggest a batch");
    for (const [row, value] of RESULTS.entries()) {
      await page.locator('[data-name="Measured"] input').nth(row).fill(String(value));
      for (const [name, text] of Object.entries(flow.besideResults ?? {}))
        await page.getByLabel(`${name} of experiment ${row + 1}`).fill(text);
    }
    await press("Add results and refit");
    expect(await page.locator(".batch tbody tr").count()).toBe(5 - RESULTS.length);

    await press(/^Model$/);
    await page.getByLabel("Equation").fill(flow.equation);
    await press("See whether it helps");
    const verdict = await page.locator(".trial").innerText();
    await press("Use this equation");
    const scores = await page.locator(".scores dt + dd").allInnerTexts();
    await press(/^Next experiments$/);
    await press("Suggest a batch");
    const texts = await downloadEverything(visit);
    expect([...problems, ...(await page.getByRole("alert").allInnerTexts())]).toEqual([]);
    await page.context().close();
    // A crowded molecule is not always laid out in the same way.
    texts["report.html"] = texts["report.html"].replace(/<img [^>]*>/g, "");
    return { verdict, scores, files: texts };
  }

  let result;
  it("goes round twice, with the same results whether or not the page is isolated", async () => {
    result = await goThrough(true);
    if (kind === "numbers") expect(await goThrough(false)).toEqual(result);
    const table = parseCsv(result.files["measurements.csv"]);
    expect(table.numRows()).toBe(flow.rows.length + flow.growth);
    expect(table.objects().flatMap(Object.values)).toEqual(expect.arrayContaining(RESULTS));
    expect(result.files["report.html"]).toContain("Verdict");
    expect(result.files["batch.csv"]).not.toMatch(/(^|,)"?=/m);
  });

  it("gives what its commands give", () => {
    const { files, scores, verdict } = result;
    write("page-model.json", files["model.json"]);
    const more = "matgpr predict page-model.json candidates.csv --out by-page-model.csv";
    const printed = runCommands(path, { ...files, "run.sh": files["run.sh"] + more });

    for (const name of TABLES) expectSameTable(files[name], read(name));
    expectSameTable(read("by-page-model.csv"), read("predictions.csv"));
    const ratio = (shown, line) => Number(shown) / Number(line.exec(printed)[1]);
    expect(ratio(scores[1], /^RMSE +(\S+)/m)).toBeCloseTo(1, 1.9);
    const [, withIt, without] = /is (\S+) with it and (\S+) without/.exec(verdict);
    expect(ratio(withIt, /^GP +(\d\S+)/m)).toBeCloseTo(1, 1.9);
    expect(ratio(without, /^GP without physics +(\S+)/m)).toBeCloseTo(1, 1.9);
    expect(() => read("ran")).toThrow();
  });

  it("gives what its code gives", () => {
    expectSameTable(result.files["batch.csv"], runCode(path, result.files));
  });
});

describe("a table of two targets with gaps, at two fidelities", () => {
  const { path, read, write } = scratchFolder();
  const rows = Array.from({ length: 16 }, (_, row) => ({
    x: row,
    salt: ["rock", "sea"][row % 2],
    supplier: ["A", "B"][row % 2],
    method: row % 4 < 2 ? "DFT, PBE" : "lab",
    is_simulated: Number(row % 4 < 2),
    wear: row % 5 === 0 ? null : 9 - row / 2 + Math.sin(row * row) / 9,
    gain: row % 7 === 2 ? null : 2 + Math.sin(row / 5) + (row % 2) / 3,
  }));
  write("table.csv", formatCsv(rows));

  it("goes round, one result after the other, and gives what its commands and code give", async () => {
    const visit = await workbench.visit();
    const { page, press, choose, problems } = visit;
    const pick = (field, label) => page.getByLabel(field).selectOption({ label });
    await choose("Choose a file", join(path, "table.csv"));
    await pick("Role of wear", "Also predict this");
    await pick("Role of method", "Level of fidelity");
    expect(await page.getByLabel("Role of is_simulated").inputValue()).toBe("Ignore");
    expect(await page.innerText("main")).toContain("Choose the order of the levels.");
    await pick("Levels, from cheapest", "DFT, PBE → lab");
    await pick("Scale of gain", "Logarithmic");
    await press("Fit the model");
    await pick("learned together", "wear");
    const measured = rows.filter(({ method, wear }) => method === "lab" && wear !== null);
    expect(await page.locator(".parity .mark-symbol.role-mark path").count()).toBe(measured.length);

    await press("Choose next experiments");
    await pick("Make wear", "As low as possible");
    await press("Generate candidates");
    await press("Suggest a batch");
    await page.getByRole("img", { name: "each pair of goals" }).waitFor();
    for (const [target, value, left] of [
      ["wear", "1.25", 5],
      ["gain", "2.5", 4],
    ]) {
      await page.getByLabel(`${target} of experiment 1`).fill(value);
      await press("Add results and refit");
      expect(await page.locator(".batch tbody tr").count()).toBe(left);
    }
    await press("Suggest a batch");
    await press(/^Model$/);
    await press("Find feature effects");
    const files = await downloadEverything(visit);
    expect([...problems, ...(await page.getByRole("alert").allInnerTexts())]).toEqual([]);
    await page.context().close();

    expect(parseCsv(files["measurements.csv"]).objects().slice(rows.length)).toMatchObject([
      { method: "lab", wear: 1.25, gain: 2.5 },
    ]);
    expect(parseCsv(files["candidates.csv"]).dedupe("salt", "supplier").numRows()).toBe(2);
    runCommands(path, files);
    for (const name of TABLES) expectSameTable(files[name], read(name));
    expectSameTable(files["batch.csv"], runCode(path, files));
  });
});
