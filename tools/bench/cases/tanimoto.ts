import { gram } from "@matgpr/kernels";
import { Matrix, range, seededRandom } from "@matgpr/linalg";
import { tanimoto } from "matgpr";
import { type Case, time } from "../case.ts";
import { runPython } from "../python.ts";

const ROWS = 2000;
const BITS = 2048;

export const tanimotoCase: Case = {
  name: "Tanimoto matrix, 2,000 × 2,000 of 2,048 bits",
  goal: 5,
  async run() {
    const { uniform } = seededRandom(1);
    const ones = range(ROWS).map(() => range(BITS).filter(() => uniform() < 0.03));
    const bits = new Matrix(ROWS, BITS);
    ones.forEach((places, row) => {
      for (const place of places) bits.data[row * BITS + place] = 1;
    });
    return {
      ours: { seconds: await time(() => gram(tanimoto(), bits)) },
      peers: JSON.parse(runPython("tanimoto.py", [String(BITS)], JSON.stringify(ones))),
    };
  },
};
