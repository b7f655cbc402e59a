import { tanimoto } from "@matgpr/kernels";
import { dot, range, seededRandom } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { gp, parseModel } from "../src/index.ts";
import { expectClose } from "./data.ts";

const { uniform, normal } = seededRandom(2);
const effects = range(300).map(normal);
const bits = range(31).map(() => effects.map(() => Number(uniform() < 0.04)));
const rowOf = (own) => Object.fromEntries(own.map((bit, place) => [`fp_${place}`, bit]));
const rows = bits.map((own) => ({ ...rowOf(own), y: dot(own, effects) }));
const [training, fresh] = [rows.slice(1), rows.slice(0, 1)];

it("compares many numbered columns of 0 and 1 as one fingerprint, and weighs a flag beside them", async () => {
  const flagged = training.map((row, place) => ({ ...row, annealed: place % 2 }));
  const fitted = await gp({ target: "y" }).fit(flagged);
  const names = Object.keys(fitted.parameters);
  expect(names).toContain("tanimoto.variance");
  expect(names.filter((name) => /annealed/.test(name))).not.toEqual([]);
  expect(names.filter((name) => /fp_/.test(name))).toEqual([]);
  const loaded = parseModel(JSON.stringify(fitted));
  expectClose((await loaded.predict(flagged)).std, (await fitted.predict(flagged)).std, 1e-10);
});

it("takes a bit that no training row had as part of the fingerprint, not as an untried setting", async () => {
  expect(bits[0].some((bit, place) => bit && bits.slice(1).every((own) => !own[place]))).toBe(true);
  const fitted = await gp({ target: "y", kernel: tanimoto() }).fit(training);
  const { latentStd, warnings } = await fitted.predict(fresh);
  expect(warnings).toEqual([]);
  // Hardly anything is known of it, so its variance is the prior's and a little for the constant.
  expectClose([latentStd[0] ** 2 / fitted.parameters["tanimoto.variance"]], [1], 0.1);
});
