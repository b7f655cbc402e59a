import { expect, it } from "vitest";
import { fitPreprocessor } from "../src/index.ts";

const train = { v: [1, 2, 3], s: ["a", "b", "a"] };
const plain = (columns) =>
  Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, [...values]]));

it("fills, scales and encodes new rows as it learned to on the training rows", async () => {
  const columns = await (await fitPreprocessor(train)).transform({ v: [null, 100], s: ["b", "c"] });
  expect(plain(columns)).toEqual({
    v: [0, expect.closeTo(120.025, 3)],
    "s=a": [0, 0],
    "s=b": [1, 0],
  });
});

it.each([
  ["minmax", 2.5],
  ["robust", 9 / 2],
  ["none", 11],
])("scales by %s", async (scaler, expected) => {
  const preprocessor = await fitPreprocessor({ v: [1, 2, 5] }, { scaler });
  expect(plain(await preprocessor.transform({ v: [11] }))).toEqual({ v: [expected] });
});
