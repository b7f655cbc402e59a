// docs/python.md against both sides: each counterpart exists, and nothing of the Python guide is left out.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ACQUISITION_NAMES } from "@matgpr/bo";
import * as library from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { furnish } from "../examples.ts";
import { SHARED } from "../paths.ts";
import { compileArguments } from "./compile.ts";
import { node } from "./consumers.ts";
import { checksOf, isVariable, keptNames, programOf, rows, sharedOptions } from "./python-page.ts";

describe("the counterparts", () => {
  const { path, write } = scratchFolder();
  furnish(path, []);

  it("are exported", () => {
    const names = rows.flatMap(({ here }) => here).filter((code) => !isVariable(code));
    expect(names.length).toBeGreaterThan(100);
    expect(names.filter((name) => library[name] === undefined)).toEqual([]);
  });

  it("have their options, fields and methods, and made-up ones are caught", async () => {
    const madeUp = [
      { here: ["fitted.guess"], hereOptions: [] },
      { here: ["gp"], hereOptions: ["kernels", 'missing: "ignore"', "fidelity.order", "guess()"] },
      { here: ["suggest"], hereOptions: ["goal.any", ".count", "constraints.least"] },
    ]
      .flatMap(checksOf)
      .filter((check) => !["void gp;", "void suggest;"].includes(check));
    const program = programOf(Object.keys(library), [...rows.flatMap(checksOf), ...madeUp]);
    write("checks.mts", program);
    const { output } = await node(path, ...compileArguments("checks.mts"), "--noEmit");
    const refused = [...output.matchAll(/^checks\.mts\((\d+)/gm)].map(
      ([, line]) => program.split("\n")[line - 1],
    );
    expect(refused).toEqual(madeUp);
  });

  const [measured, predicted] = [[1, 2, 4], { mean: [1, 3, 3], std: [1, 2, 3] }];
  const scores = {
    ...library.regressionMetrics(measured, predicted.mean),
    ...library.uncertaintyDiagnostics(measured, predicted),
  };
  async function suggestedColumn(name) {
    const table = { x: [0, 1, 2], y: measured };
    const { recommendations } = await library.suggest(
      await library.gp({ target: "y" }).fit(table),
      {
        candidates: { x: [0.5, 1.5] },
        goal: "maximize",
        constraints: [{ column: "x", upper: 2 }],
        trustRegion: { centers: table, radius: 9 },
        duplicates: { existing: table, featureTolerance: 0.01 },
      },
    );
    return recommendations.column(name);
  }
  const lookUp = {
    Kernels: library.namedKernel,
    Fingerprints: (fingerprint) => library.molecule("smiles", { fingerprint }),
    Presets: library.targetTransform,
    Templates: library.describeEquationTemplate,
    Acquisitions: (name) => ACQUISITION_NAMES.find((known) => known === name),
    Scores: (name) => scores[name],
    Columns: suggestedColumn,
  };
  it.each([...keptNames])("include the same %s", async (family, names) => {
    for (const name of names) expect(await lookUp[family](name), name).toBeDefined();
  });
});

/** What looks like a name of the Python package, and is not. */
const FOREIGN = [
  "BoTorch GPyTorch PyTorch RDKit AtomicWeight Structure csv joblib md pkl png",
  // Python, NumPy and pandas
  "DataFrame allow_nan ascending axis dict drop dropna dumps float head iloc include index isna len list",
  "loc mask median min numeric_only print range select_dtypes shape sort_values to_numpy tolist values zip",
  // scikit-learn, GPyTorch and shap
  "GridSearchCV SimpleImputer compose explainer gaussian_process kernels mean_ model model_selection",
  "pipeline preprocessing scale_ steps transformers",
  // Symbols in formulas and examples
  "GP Normal activation_energy_kj_mol beta_bind beta_deg delta df dz_ exp f_i f_j f_residual f_signal k_noise",
  "k_signal k_task k_x ln log log10 log_d0 m_noise m_phys phi physics_baseline y_high y_i y_limit",
].flatMap((line) => line.split(" "));

const GUIDE = join(SHARED, "user-guide.txt");

describe.skipIf(!existsSync(GUIDE))("the Python guide", () => {
  const guide = existsSync(GUIDE) ? readFileSync(GUIDE, "utf8") : "";
  const found = (pattern, text = guide) => [...text.matchAll(pattern)].map(([, name]) => name);
  const imported = (from) =>
    found(new RegExp(`^from ${from} import (\\([^)]*\\)|.*)`, "gm")).flatMap((list) =>
      list.match(/\w+/g),
    );
  const onPage = new Set([
    ...rows.flatMap((row) => [...row.python, ...row.pythonOptions]),
    ...[...keptNames.values()].flat(),
  ]);
  const absent = (names) => [...new Set(names)].filter((name) => !onPage.has(name)).sort();

  /** The keywords of each call of this function, without those of calls inside it. */
  function keywordsOf(name) {
    let flat = guide.replaceAll(new RegExp(`\\b${name}\\(`, "g"), "«");
    for (let depth = 0; depth < 4; depth++) flat = flat.replaceAll(/\([^()«]*\)/g, "");
    return found(/«([^)]*)\)/g, flat).flatMap((call) => found(/(\w+)=/g, call));
  }

  it("imports nothing that the page lacks", () => {
    expect(imported("matgpr").length).toBeGreaterThan(150);
    expect(absent(imported("matgpr"))).toEqual([]);
  });

  it("gives no function an option that its row lacks", () => {
    const pairs = [...new Set(rows.flatMap(({ python }) => python))].flatMap((name) =>
      keywordsOf(name).map((keyword) => ({ name, keyword })),
    );
    expect(pairs.length).toBeGreaterThan(400);
    const isListed = ({ name, keyword }) =>
      sharedOptions.includes(keyword) ||
      rows.some((row) => row.python.includes(name) && row.pythonOptions.includes(keyword));
    expect(pairs.filter((pair) => !isListed(pair))).toEqual([]);
  });

  it("names no other function, class, method, option or attribute, but those of other libraries", () => {
    const names = [
      /(?<![.\w])([a-zA-Z]\w+)\(/g,
      /\b([A-Z][a-z]*[A-Z]+[a-z]\w+)/g,
      /(\w+)=(?![ =])/g,
      /(?<!\b(?:np|pd|torch|shap))(?<=[\w\])])\.([a-zA-Z]\w+)/g,
      /^`([a-z]+_\w*)`/gm,
      /\b([a-z]\w+_)\b/g,
    ].flatMap((pattern) => found(pattern));
    const others = [...FOREIGN, ...found(/^def (\w+)/gm), ...imported("sklearn\\S*")];
    expect(absent(names).filter((name) => !others.includes(name))).toEqual([]);
  });
});
