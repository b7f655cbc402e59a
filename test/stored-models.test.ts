import { readFileSync } from "node:fs";
import { parseModel } from "matgpr";
import { expect, it } from "vitest";

const stored = JSON.parse(readFileSync(new URL("fixtures/models-2.json", import.meta.url), "utf8"));

it.each(stored)("format 2 opens with the results that it had: $name", async (model) => {
  const fitted = parseModel(JSON.stringify(model.saved));
  const { mean, std } = await fitted.predict(model.rows, { target: "y" });
  const expected = [...model.mean, ...model.std].map((value) => expect.closeTo(value, 9));
  expect([...mean, ...std]).toEqual(expected);
});
