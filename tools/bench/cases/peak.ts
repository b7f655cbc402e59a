// The numeric core against the most that WebAssembly's vectors can do on this machine.
import { type Block, blocks, getThreads, range, withWorkspace } from "@matgpr/linalg";
import { setThreads } from "matgpr";
import { type Case, time } from "../case.ts";
import { friedman } from "../friedman.ts";

const SIZE = 2000;
const TURNS = 1e6;
/** Enough independent sums to keep every unit busy, and few enough to stay in registers. */
const chains = range(12).map((chain) => `x${chain}`);
const round = chains.map((x) => `${x} = f64x2.add(f64x2.mul(${x}, a), a);`).join("\n");
const SPIN = `export function spin(turns: i32, start: f64): f64 {
  const a = f64x2.splat(start);
  ${chains.map((x, chain) => `let ${x} = f64x2.splat(start + ${chain});`).join("\n")}
  for (; turns > 0; turns--) { ${round.repeat(4)} }
  return f64x2.extract_lane(${chains.reduce((sum, x) => `f64x2.add(${sum}, ${x})`)}, 0);
}`;

/** Operations a second on one thread, in a loop that multiplies and adds and touches no memory. */
async function peakSpeed(): Promise<number> {
  // The compiler is large, and would count in the memory of every other job.
  const { default: asc } = await import("assemblyscript/asc");
  const { binary, error } = await asc.compileString(SPIN, { optimizeLevel: 3, enable: ["simd"] });
  if (!binary) throw error;
  const { instance } = await WebAssembly.instantiate(binary as BufferSource);
  const spin = instance.exports.spin as (turns: number, start: number) => number;
  return (16 * chains.length * TURNS) / (await time(() => spin(TURNS, 0.5)));
}

interface Routine {
  readonly name: string;
  /** In units of n³. */
  readonly operations: number;
  readonly share: number;
  /** `a` is positive definite, and `out` a copy of it or of its factor. */
  run(a: Block, out: Block): unknown;
  readonly takesFactor?: boolean;
}

const ROUTINES: Routine[] = [
  { name: "Product", operations: 2, share: 0.85, run: (a, out) => blocks.multiply(a, a, out) },
  { name: "Cholesky", operations: 1 / 3, share: 0.75, run: (_, out) => blocks.cholesky(out) },
  {
    name: "Inverse",
    operations: 2 / 3,
    share: 0.75,
    run: (_, out) => blocks.invertFromFactor(out),
    takesFactor: true,
  },
];

/** Less the time of restoring the matrix that it overwrites. */
function secondsFor({ run, takesFactor }: Routine, threads: number): Promise<number> {
  return withWorkspace(async (workspace) => {
    const x = workspace.copy(friedman(SIZE, SIZE, 0).x);
    const [a, out] = [workspace.block(SIZE, SIZE), workspace.block(SIZE, SIZE)];
    blocks.multiply(x, x, a, { transposeB: true });
    for (let i = 0; i < SIZE; i++) a.data[a.diagonalAt(i)] += SIZE;
    if (takesFactor) blocks.cholesky(a);
    const start = a.toMatrix();
    const before = getThreads();
    setThreads(threads);
    const seconds = (await time(() => run(a, out.set(start)))) - (await time(() => out.set(start)));
    setThreads(before);
    return seconds;
  });
}

export const peakCases: Case[] = ROUTINES.flatMap((routine) => [
  {
    name: `${routine.name}, n=2,000, one thread against the SIMD peak`,
    goal: routine.share,
    async run() {
      const peak = await peakSpeed();
      const name = `the peak of ${(peak / 1e9).toFixed(1)} GFLOP/s`;
      const seconds = await secondsFor(routine, 1);
      return {
        ours: { seconds },
        peers: [{ name, seconds: (routine.operations * SIZE ** 3) / peak }],
      };
    },
  },
  {
    name: `${routine.name}, n=2,000, two threads against one`,
    goal: 1.8,
    run: async () => ({
      ours: { seconds: await secondsFor(routine, 2) },
      peers: [{ name: "one thread", seconds: await secondsFor(routine, 1) }],
    }),
  },
]);
