// Fits with an equation, beside the same fits without.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { average, range } from "@matgpr/linalg";
import {
  crossValidate,
  equation,
  gp,
  type Model,
  readTable,
  regressionMetrics,
  splitTrainTest,
} from "matgpr";
import { SHARED } from "../../paths.ts";
import { type Case, type Result, time } from "../case.ts";
import { ARRHENIUS } from "../wide/jobs.ts";
import { rates } from "../wide/tables.ts";

/** A fit with an equation may take 1.5 times as long as one without. */
const BESIDE_PLAIN = 0.67;

function fitCase(rows: number): Case {
  async function measure(model: Model): Promise<Omit<Result, "name">> {
    const [train, test] = [rates(rows, "train"), rates(2000, "test")];
    const seconds = await time(() => model.fit(train));
    const predicted = await (await model.fit(train)).predict(test);
    return { seconds, rmse: regressionMetrics(test.y, predicted.mean).RMSE };
  }
  return {
    name: `Arrhenius mean beside the plain fit, n=${rows}, d=4`,
    goal: BESIDE_PLAIN,
    run: async () => ({
      ours: await measure(gp({ target: "y", mean: ARRHENIUS })),
      peers: [{ name: "plain", ...(await measure(gp({ target: "y" }))) }],
    }),
  };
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

const diffusivityStudy: Study = async (withEquation) => {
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
  ...[30, 200, 1000].map(fitCase),
  ...(existsSync(SHARED) ? publishedCases : []),
];
