import { cholesky, getThreads, multiply, toMlMatrix } from "@matgpr/linalg";
import { setThreads } from "matgpr";
import { CholeskyDecomposition } from "ml-matrix";
import { type Case, type Comparison, time } from "../case.ts";
import { friedman } from "../friedman.ts";
import { peakCases } from "./peak.ts";

const SIZE = 1000;

async function onOneThread(ours: () => unknown, theirs: () => unknown): Promise<Comparison> {
  const threads = getThreads();
  setThreads(1);
  const seconds = await time(ours);
  setThreads(threads);
  return { ours: { seconds }, peers: [{ name: "ml-matrix", seconds: await time(theirs) }] };
}

/** Operations a second in a large matrix product, on all threads. */
export async function productSpeed(): Promise<number> {
  const { x } = friedman(2 * SIZE, 2 * SIZE, 0);
  return (2 * x.rows ** 3) / (await time(() => multiply(x, x)));
}

export const algebraCases: Case[] = [
  ...peakCases,
  {
    name: "Product, n=1,000, one thread",
    goal: 15,
    run() {
      const { x } = friedman(SIZE, SIZE, 0);
      const copy = toMlMatrix(x);
      return onOneThread(
        () => multiply(x, x),
        () => copy.mmul(copy),
      );
    },
  },
  {
    name: "Cholesky, n=1,000, one thread",
    goal: 15,
    run() {
      const { x } = friedman(SIZE, 2 * SIZE, 0);
      const square = multiply(x, x, { transposeB: true });
      const copy = toMlMatrix(square);
      return onOneThread(
        () => cholesky(square),
        () => new CholeskyDecomposition(copy),
      );
    },
  },
];
