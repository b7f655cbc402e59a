import { gp } from "@matgpr/gp-core";
import { range, seededRandom } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { calibrationCurve, intervalCoverage } from "../src/index.ts";

it("finds a model of a pile of zeros calibrated on its own draws, though its intervals hold more", async () => {
  const { uniform, normal } = seededRandom(0);
  const rows = range(60).map(() => {
    const x = uniform();
    return { x, y: x + 0.1 * normal() < 0.5 ? 0 : 3 + x + 0.2 * normal() };
  });
  const fitted = await gp({ target: "y" }).fit(rows);
  const draws = await fitted.sample(rows, { count: 100 });
  const prediction = await fitted.predict(range(100).flatMap(() => rows));

  const curve = calibrationCurve(draws.data, prediction, { levels: [0.2, 0.5, 0.9] });
  for (const { coverage_error } of curve.objects())
    expect(Math.abs(coverage_error)).toBeLessThan(0.03);
  expect(
    intervalCoverage(draws.data, prediction, { level: 0.5 }).observed_coverage,
  ).toBeGreaterThan(0.6);
});
