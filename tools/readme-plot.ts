// Draws the README's two plots, each of rows that its model has not seen.
import { join } from "node:path";
import { crossValidate, equation, gp, type Plot, parityPlot, readTable, savePlot } from "matgpr";
import { ROOT } from "./paths.ts";

const SIZE = { width: 330, height: 270 };
const BLUE = "#0072b2";

const compounds = await readTable(join(ROOT, "data/formation-energies.csv"));
const parity = parityPlot(await crossValidate(gp({ target: "formation_energy" }), compounds), {
  title: "Formation energy from the formula alone",
  xTitle: "Measured (eV/atom)",
  yTitle: "Predicted when held out (eV/atom)",
  errorBars: false,
  ...SIZE,
});
await savePlot(parity, join(ROOT, "docs/public/parity.svg"));

// The mix that was tested at the most ages is left out, and predicted from all the others.
const mixes = await readTable(join(ROOT, "data/concrete.csv"));
const isLeftOut = "d.cement === 500 && d.water === 200";
const tests = mixes.filter(isLeftOut).objects();
const fitted = await gp({
  target: "compressive_strength",
  mean: equation("A * exp(-B*water/(cement + k*blast_furnace_slag)) * exp(s*(1 - sqrt(28/age)))"),
}).fit(mixes.filter(`!(${isLeftOut})`));
const ages = Array.from({ length: 100 }, (_, step) => 365 ** (step / 99));
const { mean, lower, upper } = await fitted.predict(ages.map((age) => ({ ...tests[0], age })));

const strength = (field: string): object => ({
  field,
  type: "quantitative",
  title: "Strength (MPa)",
  axis: { tickCount: 5 },
});
const series = (datum: string): object => ({
  datum,
  scale: { range: [BLUE, "#d55e00"] },
  legend: { orient: "top-left", labelLimit: 0, symbolStrokeWidth: 0 },
});
const curing = {
  ...SIZE,
  config: parity.config,
  title: { text: "A concrete mix that the model has not seen", fontSize: 14, offset: 10 },
  data: {
    values: ages.map((age, row) => ({
      age,
      mean: mean[row],
      lower: lower[row],
      upper: upper[row],
    })),
  },
  encoding: {
    x: {
      field: "age",
      type: "quantitative",
      title: "Age (days)",
      scale: { type: "log", domain: [0.85, 400], nice: false },
      axis: { values: [1, 3, 7, 28, 90, 365] },
    },
  },
  layer: [
    {
      mark: { type: "area", color: BLUE, opacity: 0.18, aria: false },
      encoding: { y: strength("lower"), y2: { field: "upper" } },
    },
    {
      mark: { type: "line", strokeWidth: 2.5, aria: false },
      encoding: { y: strength("mean"), color: series("Predicted, with 95% interval") },
    },
    {
      data: { values: tests },
      mark: { type: "circle", size: 64, opacity: 1, stroke: "white", strokeWidth: 1 },
      encoding: { y: strength("compressive_strength"), color: series("Measured") },
    },
  ],
};
await savePlot(curing as Plot, join(ROOT, "docs/public/curing.svg"));
