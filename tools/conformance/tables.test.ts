// The command on published tables, as they are.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { SHARED } from "../paths.ts";

const { matgpr } = scratchFolder();

function evaluate(table, ...flags) {
  const { status, stdout, stderr } = matgpr(
    "evaluate --json --no-unseen",
    join(SHARED, "data", table),
    ...flags,
  );
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

describe.skipIf(!existsSync(SHARED))("matgpr evaluate", () => {
  it("predicts OPV efficiencies with honest intervals, without the row number", () => {
    const { rows, metrics, stderr } = evaluate("opv.csv", "--target", "PCE", "--folds", "10");
    expect(stderr).toMatch(/Left out: #Sno\./);
    expect(rows).toBe(280);
    expect(metrics.RMSE).toBeLessThanOrEqual(1.15);
    expect(metrics.observed_coverage).toBeGreaterThanOrEqual(0.92);
    expect(metrics.observed_coverage).toBeLessThanOrEqual(0.98);
  });

  it.each([
    ["cof-xe-kr.csv", "gcmc_y", "henry_y"],
    ["lipid-nanoparticles.csv", "Drug_loading", "Encapsulation_efficiency"],
  ])("points at another outcome among the inputs of %s", (table, target, outcome) => {
    expect(evaluate(table, "--target", target).stderr).toContain(
      `"${outcome}" may be another measured outcome`,
    );
  });

  const solvents = [
    "--feature",
    "Polymer Canonical SMILES",
    "--feature",
    "Solvent Canonical SMILES",
    "--skip-invalid",
    "--inducing-points",
    "300",
  ];
  // Two folds keep these quick. Each must beat guessing the average by a wide margin.
  it.each([
    ["steels-yield.csv", 312, ["--target", "target", "--fingerprint", "fractions"]],
    ["expt-gap.csv", 4604, ["--target", "target", "--inducing-points", "300"]],
    [
      "mpea.csv",
      1067,
      [
        "--target",
        "PROPERTY: YS (MPa)",
        "--feature",
        "FORMULA",
        "--feature",
        "PROPERTY: Test temperature ($^\\circ$C)",
      ],
    ],
    [
      "esol.csv",
      1128,
      ["--target", "measured log solubility in mols per litre", "--feature", "smiles"],
    ],
    [
      "solvent-diffusivity.csv",
      2962,
      ["--target", "Target Diffusivity Value(log10)", ...solvents, "--feature", "Temperature"],
    ],
    [
      "solvent-sorption.csv",
      2137,
      ["--target", "Uptake Sorption(log10)", ...solvents, "--feature", "Activities"],
    ],
    [
      "lipid-nanoparticles.xlsx",
      128,
      [
        "--target",
        "Drug_loading",
        "--ignore",
        "Encapsulation_efficiency",
        "--ignore",
        "Particle_diameter_(nm)",
      ],
    ],
  ])("learns from the materials in %s", (table, usable, flags) => {
    const { rows, metrics, materials } = evaluate(table, "--folds", "2", ...flags);
    expect(rows).toBe(usable);
    expect(materials).not.toEqual({});
    expect(metrics.R2).toBeGreaterThan(0.5);
  });
});
