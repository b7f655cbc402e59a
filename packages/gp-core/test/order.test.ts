import { range, seededRandom } from "@matgpr/linalg";
import { it } from "vitest";
import { gp } from "../src/index.ts";
import { expectClose } from "./data.ts";

const { normal, shuffle } = seededRandom(6);
// A design in which a and b can swap, with some rows repeated and many targets tied.
const design = range(260).map((row) => [row % 15, Math.floor(row / 15) % 15]);
const rows = design.map(([a, b]) => ({
  a,
  b,
  y: Math.round(3 * Math.sin(a / 3) + b / 4 + normal() / 3),
}));
const others = [
  { a: 0.5, b: 3.3 },
  { a: 9.5, b: 13.1 },
];

it.each([
  ["inducing points", { inducingPoints: 12 }],
  ["a rehearsed search", {}],
])("predicts the same with %s, whatever the order of the rows", async (_, options) => {
  const model = gp({ target: "y", transform: "standardize", ...options });
  const [given, shuffled] = await Promise.all(
    [rows, shuffle(rows)].map(async (table) => (await model.fit(table)).predict(others)),
  );
  expectClose(shuffled.mean, given.mean, 1e-5);
  expectClose(shuffled.std, given.std, 1e-5);
});
