import { range, seededRandom } from "@matgpr/linalg";
import { composition, ELEMENT_SYMBOLS, featurize } from "matgpr";
import { type Case, time } from "../case.ts";
import { runPython } from "../python.ts";

/** Formulas of two to eight elements up to bismuth, with decimals and some brackets. Hardly any repeat. */
function randomFormulas(count: number): string[] {
  const random = seededRandom(count);
  const symbols = ELEMENT_SYMBOLS.slice(10, 83);
  return range(count).map((row) => {
    const [first, ...rest] = random
      .shuffle(symbols)
      .slice(0, 2 + (row % 7))
      .map((symbol) => symbol + (0.1 + 4 * random.uniform()).toFixed(2));
    return row % 5 === 0 ? `${first}(${rest.join("")})2` : first + rest.join("");
  });
}

export const compositionCases: Case[] = ["statistics", "magpie"].flatMap((fingerprint) =>
  [100, 5000].map((count) => ({
    name: `Formulas, ${fingerprint}, n=${count.toLocaleString("en")}`,
    goal: 20,
    async run() {
      const formula = randomFormulas(count);
      const seconds = await time(() =>
        featurize({ formula }, composition("formula", { fingerprint })),
      );
      const peers = runPython("composition.py", [fingerprint], JSON.stringify(formula));
      return { ours: { seconds }, peers: JSON.parse(peers) };
    },
  })),
);
