// A fingerprint that comes as columns is one input, wherever inputs are counted.
import { range, seededRandom } from "@matgpr/linalg";
import { firstBatch, gp, shapValues } from "matgpr";
import { expect, it } from "vitest";

const { uniform } = seededRandom(5);
const molecules = range(20).map(() =>
  Object.fromEntries(range(120).map((bit) => [`bit_${bit}`, Number(uniform() < 0.2)])),
);
const pool = molecules.flatMap((bits) => [300, 350, 400].map((T) => ({ ...bits, T })));
const fitted = await gp({ target: "y" }).fit(
  pool.map((row) => ({ ...row, y: row.T / 50 + row.bit_3 })),
);

it("spreads a first batch over the other inputs too", async () => {
  const batch = await firstBatch({ candidates: pool, count: 6 });
  expect(new Set(batch.recommendations.array("T")).size).toBe(3);
});

it("credits the fingerprint as a whole", async () => {
  const { importance } = await shapValues(fitted, { maxRows: 5 });
  expect([...importance.array("feature")]).toEqual(["T", "bit_#"]);
});

it("names the row of a bit below 0", async () => {
  await expect(fitted.predict([pool[0], { ...pool[1], bit_7: -1 }])).rejects.toThrow(
    /"bit_7", row 1.*below 0/,
  );
});
