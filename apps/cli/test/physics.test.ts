// The flags for physics, noise, several targets and fidelities, from fitting to suggesting.
import { formatCsv, parseCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { write, matgpr } = scratchFolder();
const wobble = (i) => Math.SQRT2 * Math.sin(i * i);

function run(words, ...whole) {
  const { status, stdout, stderr } = matgpr(words, ...whole);
  expect(status, stderr).toBe(0);
  return stdout;
}
const fit = (words, ...whole) => JSON.parse(run(`fit --json --out model.json ${words}`, ...whole));
const predict = async (words) => (await parseCsv(run(`predict model.json ${words}`))).objects();

const rate = (T) => 1e-6 * Math.exp(-50_000 / (8.31446261815324 * T));
write(
  "rates.csv",
  formatCsv(
    range(31).map((i) => ({
      "T (°C)": 27 + 10 * i,
      k: rate(300.15 + 10 * i) * (1 + 0.02 * wobble(i)),
    })),
  ),
);
write("hot.csv", "T (°C)\n376.85\n200\n");

describe("an equation", () => {
  const arrhenius = "rates.csv --target k --equation arrhenius --input";

  it.each([[""], [" --transform rate_constant"]])(
    "is learned, saved and extrapolated%s",
    async (more) => {
      const { parameters, estimates } = fit(
        `${arrhenius}`,
        'temperature_k="T (°C)" + 273.15',
        ...more.split(" ").filter(Boolean),
      );
      expect(parameters.activation_energy / 50_000).toBeCloseTo(1, 1);
      expect(estimates[1]).toMatchObject({ unit: "J/mol", status: "learned" });
      const [hot] = await predict("hot.csv --with-noise-std");
      expect(hot.matgpr_predicted_mean / rate(650)).toBeCloseTo(1, 1);
      expect(
        Math.hypot(hot.matgpr_noise_std, hot.matgpr_latent_std) / hot.matgpr_predicted_std,
      ).toBeCloseTo(1, 9);
      expect(
        run("suggest --model model.json --candidates hot.csv --maximize k --count 1"),
      ).toContain("376.85");
    },
  );

  it("takes fixed values, bounds and priors", () => {
    const { parameters, estimates } = fit(
      "rates.csv --target k --fix R=8.31446e-3 --range A=:5e-7 --prior E=50:5 --equation",
      "A * exp(-E / (R * T))",
      "--input",
      'T="T (°C)" + 273.15',
    );
    expect(parameters.A).toBe(5e-7);
    expect(estimates.find(({ name }) => name === "A").status).toBe("bounded");
    expect(Math.abs(parameters.E - 47)).toBeLessThan(2);
  });

  it.each([
    [[arrhenius, "temperature_k=T (°C)"], /273\.15/],
    [["rates.csv --target k --fix a=1"], /need --equation/],
    [["rates.csv --target k --equation a*b --parameter a=big"], /--parameter takes NAME=NUMBER/],
    [["rates.csv --target k --transform log --bounds 0:1"], /only one of/],
    [["rates.csv --target k --fidelity k"], /--levels/],
  ])("refuses %j", ([words, ...whole], message) => {
    const { status, stderr } = matgpr(`fit --out model.json ${words}`, ...whole);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe("constraints and noise", () => {
  const rows = range(24).map((i) => {
    const [t, lab] = [1 + i / 4, i % 2 ? "rough" : "fine"];
    return {
      t,
      lab,
      slope: i % 6 ? null : Math.exp(-t),
      y: 1 - Math.exp(-t) + (i % 2 ? 0.05 : 0.005) * wobble(i),
    };
  });
  write("growth.csv", formatCsv(rows));
  write("stray.csv", formatCsv(rows.map(({ t, y }, i) => ({ t, y: i === 9 ? 3 : y }))));
  write("times.csv", formatCsv({ t: range(60).map((i) => i / 9) }));

  it("hold a limit, slopes and a trend", async () => {
    const fitted = fit(
      "growth.csv --target y --limit t=0:0 --slope t=slope:0.01 --increasing t --noise-by lab",
    );
    expect([fitted.rows, fitted.inputs]).toEqual([24, ["t"]]);
    const predicted = await predict("times.csv --gradient t");
    const means = predicted.map((row) => row.matgpr_predicted_mean);
    expect(Math.abs(means[0])).toBeLessThan(0.01);
    expect(Math.min(...means.slice(1).map((mean, i) => mean - means[i]))).toBeGreaterThan(-5e-4);
    expect(predicted[9].matgpr_slope_t).toBeCloseTo(Math.exp(-1), 1);
  });

  it("name an outlier's line", () =>
    expect(fit("stray.csv --target y --robust").warnings.join()).toContain("line 11 of stray.csv"));
});

describe("several sources", () => {
  const high = (x) => (6 * x - 2) ** 2 * Math.sin(12 * x - 4);
  const low = (x) => high(x) / 2 + 10 * x - 10;
  const wide = range(21).map((i) => ({
    x: i / 20,
    sim: low(i / 20),
    y: i % 4 ? null : high(i / 20),
  }));
  write("wide.csv", formatCsv(wide));
  write(
    "long.csv",
    formatCsv(
      wide.flatMap(({ x, sim, y }) => [
        { x, from: "sim", y: sim },
        { x, from: "exp", y },
      ]),
    ),
  );
  write("at.csv", "x\n0.75\n");

  it.each(["wide.csv --low-fidelity sim", "long.csv --fidelity from --levels sim,exp"])(
    "work with %s",
    async (flags) => {
      expect(fit(`${flags} --target y`).parameters.rho).toBeCloseTo(2, 1);
      const [row] = await predict("at.csv --components");
      expect(Math.abs(row.matgpr_predicted_mean - high(0.75))).toBeLessThan(0.3);
      expect(row.matgpr_low_fidelity_pred).toBeCloseTo(low(0.75), 1);
      expect(JSON.parse(run(`evaluate ${flags} --target y --json`)).rows).toBe(6);
    },
  );

  it("give a column for each of several targets", async () => {
    expect(
      fit("wide.csv --target y --target sim --transform sim=standardize").counts.map(
        ({ count }) => count,
      ),
    ).toEqual([6, 21]);
    const [row] = await predict("at.csv");
    expect(Object.keys(row)).toHaveLength(11);
    expect(row.matgpr_predicted_mean_sim).toBeCloseTo(low(0.75), 0);
    expect(run("suggest wide.csv --minimize y --target sim --candidates at.csv")).toContain(
      "matgpr_predicted_mean_sim",
    );
  });
});
