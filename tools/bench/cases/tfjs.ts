// Screening on TensorFlow.js against float64, both in Chromium. Times are printed only for a real GPU.
import type * as Library from "matgpr";
import { openWithTensorFlow } from "../../browser/tensorflow.ts";
import { friedman } from "../friedman.ts";

const COLUMNS = 8;
/** The first two are the pools of the suggestion benchmarks. */
const SIZES = [
  { rows: 100, poolRows: 10_000 },
  { rows: 300, poolRows: 10_000 },
  { rows: 2000, poolRows: 200_000, needsGpu: true },
];

interface Job {
  readonly backend: string;
  readonly isDefault: boolean;
  readonly isTimed: boolean;
  readonly x: number[][];
  readonly y: number[];
  readonly candidates: number[][];
}

async function compare(
  { gp, matern, suggest }: typeof Library,
  job: Job,
): Promise<{ same: boolean; seconds: number[] }> {
  const { tensorScreen } = await tensorflow(job.backend);
  const fitted = await gp(job.isDefault ? {} : { kernel: matern({ ard: true }) }).fit(job.x, job.y);
  const [best, seconds]: [string[], number[]] = [[], []];
  // The first of two runs compiles the shaders.
  for (let run = 0; run < (job.isTimed ? 2 : 1); run++) {
    for (const [place, screen] of [undefined, tensorScreen()].entries()) {
      const start = performance.now();
      const { indices } = await suggest(fitted, {
        candidates: job.candidates,
        goal: "maximize",
        count: 100,
        batch: "top",
        screen,
      });
      [best[place], seconds[place]] = [indices.join(), (performance.now() - start) / 1000];
    }
  }
  return { same: best[0] === best[1], seconds };
}

async function renderer(): Promise<string> {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  return info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : "unknown software";
}

export async function printScreening(): Promise<void> {
  const browser = await openWithTensorFlow();
  try {
    const { run } = await browser.visit(true);
    const device = await run(renderer);
    const isTimed = !/swiftshader|llvmpipe|software/i.test(device);
    console.log(
      `| TensorFlow.js on ${device} | Same best 100 | Screened | Float64 |\n| --- | --- | --- | --- |`,
    );
    for (const { rows, poolRows } of SIZES.filter(({ needsGpu }) => isTimed || !needsGpu)) {
      const { x, y } = friedman(rows, COLUMNS, 1);
      const data = {
        x: x.toRows(),
        y: [...y],
        candidates: friedman(poolRows, COLUMNS, 2).x.toRows(),
      };
      for (const backend of ["webgl", "webgpu"]) {
        for (const isDefault of [true, false]) {
          const { same, seconds } = await run(compare, { backend, isDefault, isTimed, ...data });
          const [exact, screened] = seconds.map((own) =>
            isTimed ? `${own.toPrecision(3)} s` : "not timed",
          );
          const name = `${poolRows.toLocaleString("en")} candidates, n=${rows}, ${isDefault ? "default" : "Matérn"}, ${backend}`;
          console.log(`| ${name} | ${same ? "yes" : "**no**"} | ${screened} | ${exact} |`);
          if (!same) process.exitCode = 1;
        }
      }
    }
    console.log();
  } finally {
    await browser.close();
  }
}
