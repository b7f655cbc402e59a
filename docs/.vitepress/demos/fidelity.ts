import { gp } from "@matgpr/gp-core";
import { type Dots, evenSteps, type Picture, rounded, withBand } from "./curves.ts";

// Forrester, Sóbester and Keane's pair of functions.
const truth = (x: number): number => (6 * x - 2) ** 2 * Math.sin(12 * x - 4);
const simulation = (x: number): number => truth(x) / 2 + 10 * x - 10;

const x = evenSteps(0, 1, 121);
const errorOf = (mean: Float64Array): string =>
  rounded(Math.hypot(...x.map((at, row) => mean[row] - truth(at))) / Math.sqrt(x.length));

const runsOf = (source: string, law: typeof truth, count: number): Dots["points"] =>
  evenSteps(0, 1, count).map((at) => ({ x: at, y: law(at), source }));

export async function combine(counts: {
  readonly expensive: number;
  readonly cheap: number;
}): Promise<Picture> {
  const experiments = runsOf("experiment", truth, counts.expensive);
  const simulations = runsOf("simulation", simulation, counts.cheap);
  const plain = gp({ target: "y", features: ["x"] });
  const both = plain.with({ fidelity: { column: "source", levels: ["simulation", "experiment"] } });
  const alone = await (await plain.fit(experiments)).predict({ x });
  const together = await (await both.fit([...simulations, ...experiments])).predict({ x });
  return {
    x,
    curves: [
      withBand("Experiments alone", "orange", alone),
      withBand("Both sources", "blue", together),
      { name: "Truth", tone: "grey", style: "dashed", y: x.map(truth) },
    ],
    dots: [
      { name: "Experiment", points: experiments },
      { name: "Simulation", hollow: true, points: simulations },
    ],
    summary: `The root mean square error is ${errorOf(alone.mean)} from ${counts.expensive} experiments alone, and ${errorOf(together.mean)} with ${counts.cheap} simulations beside them.`,
  };
}
