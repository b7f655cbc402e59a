import { gp, knownNoise, physicsResidual } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { lowFidelity } from "../src/index.ts";

const x = range(16).map((i) => i / 15);
const level = x.map((_, i) => Number(i % 3 === 0));
const y = x.map((value, i) => (1 + level[i]) * Math.sin(5 * value));
const fit = (options, more) => gp({ target: "y", ...options }).fit({ x, y, level, ...more });

it.each([
  ["cheap value", { mean: lowFidelity("y") }],
  ["baseline", { transform: physicsResidual("y") }],
  ["noise", { noise: knownNoise("y") }],
])("refuses the target as its own %s", (_, options) =>
  expect(fit(options, {})).rejects.toThrow("is the target, so it cannot be its own"),
);

it("matches levels that are numbers by their value", async () => {
  const predict = async (levels) =>
    (await (await fit({ fidelity: { column: "level", levels } }, {})).predict({ x: [0.5] })).mean;
  expect(await predict(["0.0", "1.0"])).toEqual(await predict([0, 1]));
});

it("learns the noise of a level that states none", async () => {
  const error = level.map((own) => (own ? 0.05 : null));
  const fidelity = { column: "level", levels: [0, 1] };
  const fitted = await fit({ fidelity, noise: knownNoise("error") }, { error });
  expect(Object.keys(fitted.parameters).filter((name) => name.startsWith("noise"))).toHaveLength(1);
  expect((await fitted.predict({ x: [0.5] })).mean[0]).toBeCloseTo(2 * Math.sin(2.5), 1);
});
