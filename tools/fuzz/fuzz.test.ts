import { MatgprError, range } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { inputOf, isFailure, verdictOn } from "./target.ts";
import { TARGETS } from "./targets/index.ts";

const INPUTS = { formula: 2000, cif: 150, poscar: 150, unit: 80, equation: 2000, model: 200 };

it.each(Object.keys(TARGETS))("%s: an input gives a sound result or a refusal", async (name) => {
  const tried = [];
  for (const input of range(INPUTS[name]).map((seed) => inputOf(TARGETS[name], seed)))
    tried.push({ input, verdict: await verdictOn(TARGETS[name], input) });
  expect(tried.filter(({ verdict }) => isFailure(verdict))).toEqual([]);
  expect(new Set(tried.map(({ verdict }) => verdict)).size).toBe(2);
});

it("counts any other exception, and a refusal of its own result, as a failure", async () => {
  const refuse = () => Promise.reject(new MatgprError("No.", { code: "no" }));
  expect(await verdictOn({ read: refuse }, "")).toBe("refused");
  expect(await verdictOn({ read: JSON.parse }, "{")).toMatch("SyntaxError");
  expect(await verdictOn({ read: String, check: refuse }, "")).toBe("MatgprError: No.");
});
