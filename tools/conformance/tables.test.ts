// The command on published tables, as they are.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { SHARED } from "../paths.ts";

const { matgpr } = scratchFolder();

function evaluate(table, ...flags) {
  const { status, stdout, stderr } = matgpr(
    "evaluate --json",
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
});
