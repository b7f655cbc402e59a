import { gp } from "@matgpr/gp-core";
import { type Kernel, linear, matern, rbf, sum } from "@matgpr/kernels";
import { range } from "@matgpr/linalg";
import { evenSteps, type Picture, rounded, withBand } from "./curves.ts";

export const KERNELS: Readonly<Record<string, Kernel | undefined>> = {
  Default: undefined,
  RBF: rbf(),
  "Matérn 5/2": matern(),
  "Matérn 3/2": matern({ nu: 1.5 }),
  "Matérn 1/2": matern({ nu: 0.5 }),
  Linear: linear(),
  "Linear + RBF": sum(linear(), rbf()),
};

const x = evenSteps(0, 10, 161);
const DRAWS = 3;

export async function posterior(settings: {
  readonly kernel: string;
  readonly points: readonly { x: number; y: number }[];
}): Promise<Picture> {
  const fitted = await gp({ target: "y", kernel: KERNELS[settings.kernel] }).fit(settings.points);
  const prediction = await fitted.predict({ x });
  const draws = await fitted.sample({ x }, { count: DRAWS, noise: false });
  return {
    x,
    curves: [
      withBand("Mean and 95% interval", "blue", prediction),
      ...range(DRAWS).map((draw) => ({
        name: draw === 0 ? "Possible functions" : undefined,
        tone: "blue" as const,
        style: "faint" as const,
        y: draws.row(draw),
      })),
    ],
    summary: `From ${fitted.rows} points, the model learns a noise of ${rounded(prediction.noiseStd[0])}. The log marginal likelihood is ${fitted.logMarginalLikelihood.toFixed(1).replace("-", "−")}: higher means that the kernel suits the points better.`,
  };
}
