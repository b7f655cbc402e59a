// Three studies of published tables, in small, as a user would type them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseCsv } from "@matgpr/data";
import { formatCsv, readTable, regressionMetrics } from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { SHARED } from "../paths.ts";

const published = (name) => join(SHARED, "data", name);

describe.skipIf(!existsSync(published("mpea.csv")))("a study of", () => {
  const { read, write, matgprEach } = scratchFolder();

  /** Words are parted by |. Gives what each line printed. */
  function run(...lines) {
    const results = matgprEach(lines.map((line) => line.split("|")));
    for (const { status, stderr } of results) expect(status, stderr).toBe(0);
    return results;
  }

  async function split(name, step) {
    const rows = (await readTable(published(name))).objects();
    write("known.csv", formatCsv(rows.filter((_, row) => row % step === 0)));
    write("new.csv", formatCsv(rows.filter((_, row) => row % step === Math.floor(step / 2))));
  }

  function r2Of({ stdout }, target, predicted) {
    const rows = parseCsv(stdout)
      .objects()
      .filter((row) => row[target] !== null && row[predicted] !== null);
    return regressionMetrics(...[target, predicted].map((name) => rows.map((row) => row[name]))).R2;
  }

  it("alloys, with gaps in three properties", async () => {
    await split("mpea.csv", 16);
    const [YS, HV, UTS] = ["YS (MPa)", "HV", "UTS (MPa)"].map((name) => `PROPERTY: ${name}`);
    const inputs = String.raw`--formula|FORMULA|--feature|PROPERTY: Test temperature ($^\circ$C)`;
    const targets = `--target|${YS}|--target|${HV}|--target|${UTS}`;
    const [fit, predicted, batch] = run(
      `fit|known.csv|${targets}|${inputs}|--missing|impute|--out|m.json|--json`,
      "predict|m.json|new.csv",
      `suggest|--model|m.json|--candidates|new.csv|--maximize|${YS}|--maximize|${HV}|--count|2`,
    );
    // Harder alloys are stronger.
    const { correlation } = JSON.parse(fit.stdout).taskCorrelations.find(
      ({ task, other_task }) => task === YS && other_task === HV,
    );
    expect(correlation).toBeGreaterThan(0.3);
    expect(r2Of(predicted, YS, `matgpr_predicted_mean_${YS}`)).toBeGreaterThan(0.2);
    expect(parseCsv(batch.stdout).array("matgpr_rank")).toHaveLength(2);
  });

  it("polymers, with an equation and two fidelities", async () => {
    await split("solvent-diffusivity.csv", 50);
    const target = "Target Diffusivity Value(log10)";
    const law = "a + c * log10('Weight Fraction of Solvent')";
    const levels = "--fidelity|Experimental Selector|--levels|0,1";
    const [fit, predicted] = run(
      `fit|known.csv|--target|${target}|--equation|${law}|${levels}|--skip-invalid|--out|m.json`,
      "predict|m.json|new.csv|--skip-invalid",
    );
    expect(fit.stderr).toMatch(/4 inputs: Polymer.*\(polymer\).*Simulated Selector.*four ends/s);
    expect(r2Of(predicted, target, "matgpr_predicted_mean")).toBeGreaterThan(0.2);
  });

  it("lipid particles, from a workbook, with three objectives", () => {
    const SIZE = "Particle_diameter_(nm)";
    const goal = `--maximize|Drug_loading|--maximize|Encapsulation_efficiency|--minimize|${SIZE}`;
    const space = [
      "Drug_input_(µg/well)=6:48:6",
      "Solid_lipid=Stearic_acid,Compritol_888,Glyceryl_monostearate",
      "Liquid_lipid_input_(µg/well)=0:48:12",
      "Surfactant_input=0:0.01:0.0025",
    ].map((input) => `--vary|${input}`);
    write(
      "results.csv",
      `matgpr_experiment_id,Drug_loading,Encapsulation_efficiency,${SIZE}\nlnp_129,0.21,0.65,100\n`,
    );
    const [, before, , , after] = run(
      `campaign|init|lnp.json|${published("lipid-nanoparticles.xlsx")}|${goal}|${space.join("|")}`,
      "campaign|status|lnp.json|--json",
      "campaign|ask|lnp.json|--count|2",
      "campaign|tell|lnp.json|results.csv",
      "campaign|status|lnp.json|--json",
    );
    const frontIn = ({ stdout }) => JSON.parse(stdout).best.map((row) => Math.round(row[SIZE]));
    expect(frontIn(before)).toEqual([2277, 270, 265, 62]);
    expect(frontIn(after)).toEqual([100, 62]);
    // Every row of the front has the most drug.
    expect(parseCsv(read("lnp-round-1.csv")).get("Drug_input_(µg/well)", 0)).toBe(48);
  });
});
