// Learning across properties and fidelities, on published tables.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { average, range, seededRandom } from "@matgpr/linalg";
import {
  composition,
  gp,
  intervalCoverage,
  lowFidelity,
  readTable,
  regressionMetrics,
} from "matgpr";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { meanRmse, STUDIES, splitsOf } from "../bench/fidelity-studies.ts";
import { SHARED } from "../paths.ts";

it.each(STUDIES.filter(({ path }) => existsSync(path)))(
  "a delta model of $name beats the expensive rows alone, and a line",
  async (study) => {
    const { target, cheap, ignore } = study;
    const splits = await splitsOf(study);
    const model = gp({ target, ignore, mean: lowFidelity(cheap) });
    const [delta, alone] = [[], []];
    for (const { train, test } of splits) {
      delta.push(await (await model.fit(train)).predict(test));
      alone.push((await (await model.alone().fit(train)).predict(test)).mean);
    }
    const design = (frame) => new Matrix(Array.from(frame.column(cheap), (value) => [1, value]));
    const line = splits.map(({ train, test }) =>
      design(test)
        .mmul(solve(design(train), Matrix.columnVector(train.column(target))))
        .to1DArray(),
    );

    const rmse = meanRmse(
      study,
      splits,
      delta.map(({ mean }) => mean),
    );
    const coverage = average(
      splits.map(
        ({ test }, index) => intervalCoverage(test.column(target), delta[index]).observed_coverage,
      ),
    );
    console.log(study.name, {
      rmse,
      alone: meanRmse(study, splits, alone),
      line: meanRmse(study, splits, line),
      coverage,
    });
    expect(rmse).toBeLessThan(0.75 * meanRmse(study, splits, alone));
    expect(rmse).toBeLessThan(meanRmse(study, splits, line));
    expect(Math.abs(coverage - 0.94)).toBeLessThan(0.04);
  },
);

describe.skipIf(!existsSync(SHARED))("alloys", () => {
  it("have their tensile strength better known with yield strength and hardness", async () => {
    const [tensile, ...others] = ["UTS (MPa)", "YS (MPa)", "HV"].map((name) => `PROPERTY: ${name}`);
    const conditions = ["Test temperature ($^\\circ$C)", "Type of test", "Processing method"].map(
      (name) => `PROPERTY: ${name}`,
    );
    const rows = (await readTable(join(SHARED, "data", "mpea.csv")))
      .objects()
      .filter((row) => conditions.every((name) => row[name] !== null));
    const model = gp({
      target: [tensile, ...others],
      features: [composition("FORMULA", { fingerprint: "fractions" }), ...conditions],
    });
    const errors = [[], []];
    for (const seed of range(2)) {
      const shuffled = seededRandom(seed).shuffle(rows.filter((row) => row[tensile] !== null));
      const [known, test] = [shuffled.slice(0, 40), shuffled.slice(40, 190)];
      // The test rows are hidden whole.
      const train = rows
        .filter((row) => !test.includes(row))
        .map((row) => (known.includes(row) ? row : { ...row, [tensile]: null }));
      for (const [index, own] of [model, model.alone(tensile)].entries()) {
        const { mean } = await (await own.fit(train)).predict(test, { target: tensile });
        errors[index].push(
          regressionMetrics(
            test.map((row) => row[tensile]),
            mean,
          ).RMSE,
        );
      }
    }
    console.log("Tensile strength", { together: average(errors[0]), alone: average(errors[1]) });
    expect(average(errors[0])).toBeLessThan(0.9 * average(errors[1]));
  });
});
