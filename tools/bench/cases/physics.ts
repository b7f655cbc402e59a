import { existsSync } from "node:fs";
import { join } from "node:path";
import { average, Matrix, range, seededRandom } from "@matgpr/linalg";
import {
  crossValidate,
  equation,
  gp,
  learnedNoise,
  type Model,
  matern,
  readTable,
  regressionMetrics,
  splitTrainTest,
} from "matgpr";
import { SHARED } from "../../paths.ts";
import { type Case, type Result, time } from "../case.ts";
import { friedman, type Sample } from "../friedman.ts";
import { timePeers } from "../python.ts";

/** A fit with an equation may take 1.5 times as long as one without. */
const BESIDE_PLAIN = 0.67;

const AS_IN_GPYTORCH = {
  kernel: matern({ nu: 2.5, ard: true }),
  noise: learnedNoise({ relative: false }),
};

/** Arrhenius rates with 5% noise, which three further inputs change by up to a fifth. */
function rates(rows: number, stream: number): Sample {
  const { normal } = seededRandom(stream);
  const x = Matrix.fromRows(
    friedman(rows, 5, stream)
      .x.toRows()
      .map(([t, a, b, c]) => [500 + 200 * t, a, b, c]),
  );
  const y = Float64Array.from(x.toRows(), ([kelvin, a, b]) => {
    const law = 1e4 * Math.exp(-50_000 / (8.314462618 * kelvin));
    return law * (1 + 0.2 * Math.sin(5 * a) * b) * (1 + 0.05 * normal());
  });
  return { x, y };
}

function fitCases(rows: number): Case[] {
  const mean = equation("arrhenius_rate", { inputs: { temperature_k: "feature_0" } });
  const samples = (): Record<string, Sample> => ({ train: rates(rows, 1), test: rates(2000, 2) });
  async function measure(model: Model): Promise<Omit<Result, "name">> {
    const { train, test } = samples();
    const seconds = await time(() => model.fit(train.x, train.y));
    const predicted = await (await model.fit(train.x, train.y)).predict(test.x);
    return { seconds, rmse: regressionMetrics(test.y, predicted.mean).RMSE };
  }
  return [
    {
      name: `Arrhenius mean and ARD Matérn fit, n=${rows}, d=4`,
      goal: 10,
      run: async () => ({
        ours: await measure(gp({ mean, ...AS_IN_GPYTORCH })),
        peers: timePeers("fit", samples(), "physics.py"),
      }),
    },
    {
      name: `Arrhenius mean beside the plain fit, n=${rows}, d=4`,
      goal: BESIDE_PLAIN,
      run: async () => ({
        ours: await measure(gp({ mean })),
        peers: [{ name: "plain", ...(await measure(gp())) }],
      }),
    },
  ];
}

/** A published table's held-out RMSE, with its equation or without. */
type Study = (withEquation: boolean) => Promise<number>;

export const opvStudy: Study = async (withEquation) => {
  const cells = await readTable(join(SHARED, "data", "opv.csv"));
  const mean = equation("base - a*delHD - b*delLD - c*delLA - d*E_bind", {
    positive: ["a", "b", "c", "d"],
  });
  const model = gp({ target: "PCE", mean: withEquation ? mean : undefined });
  const errors: number[] = [];
  for (const seed of range(20)) {
    const { train, test } = splitTrainTest(cells, { testSize: 0.8, seed });
    const predicted = await (await model.fit(train)).predict(test);
    errors.push(regressionMetrics(test.array("PCE") as number[], predicted.mean).RMSE);
  }
  return average(errors);
};

export const diffusivityStudy: Study = async (withEquation) => {
  const table = await readTable(join(SHARED, "data", "solvent-diffusivity.csv"));
  const [polymer, solvent, fraction] = [
    "Polymer Canonical SMILES",
    "Solvent Canonical SMILES",
    "Weight Fraction of Solvent",
  ];
  const mean = equation(`a - b/Temperature + c*log10("${fraction}") - d*log10("${solvent}".MolWt)`);
  const model = gp({
    target: "Target Diffusivity Value(log10)",
    features: [polymer, solvent, "Temperature", fraction],
    skipInvalid: true,
    mean: withEquation ? mean : undefined,
  });
  const measured = table
    .objects()
    .filter((row) => (row as Record<string, unknown>)["Experimental Selector"] === 1);
  return (await crossValidate(model, measured, { groups: polymer })).metrics.RMSE;
};

function studyCase(name: string, study: Study): Case {
  async function measure(withEquation: boolean): Promise<Omit<Result, "name">> {
    const start = performance.now();
    const rmse = await study(withEquation);
    return { seconds: (performance.now() - start) / 1000, rmse };
  }
  return {
    name,
    goal: BESIDE_PLAIN,
    run: async () => ({
      ours: await measure(true),
      peers: [{ name: "plain", ...(await measure(false)) }],
    }),
  };
}

const publishedCases = [
  studyCase("OPV with a linear mean, 56 rows, 20 splits", opvStudy),
  studyCase("Diffusivity with a physical mean, whole polymers held out", diffusivityStudy),
];

export const physicsCases: Case[] = [
  ...[30, 200, 1000].flatMap(fitCases),
  ...(existsSync(SHARED) ? publishedCases : []),
];
