export { bindAutoregressive } from "./autoregressive.ts";
export { coincident } from "./coincident.ts";
export { constant } from "./constant.ts";
export { type CoregionalOptions, coregional, overTasks } from "./coregional.ts";
export { defaultKernel } from "./default.ts";
export { derivativeOf } from "./derivative.ts";
export { type ElementFractionOptions, elementFraction } from "./element-fraction.ts";
export { type KernelForm, kernelForm } from "./form.ts";
export { gram, plainContext } from "./gram.ts";
export type { IsotropicOptions } from "./isotropic.ts";
export {
  type BoundKernel,
  type InputColumn,
  type Kernel,
  type KernelContext,
  labeller,
} from "./kernel.ts";
export { type LaplacianOptions, laplacian } from "./laplacian.ts";
export type { LengthscaleOptions } from "./lengthscales.ts";
export { linear } from "./linear.ts";
export { type MaternOptions, matern } from "./matern.ts";
export { minMax } from "./min-max.ts";
export type { Mixing } from "./mixing.ts";
export { modulated } from "./modulated.ts";
export { namedKernel } from "./named.ts";
export { onColumns } from "./on-columns.ts";
export {
  divideAmong,
  type Parameter,
  type ParameterOptions,
  type Prior,
  positiveOptions,
  positiveParameter,
  realOptions,
  realParameter,
} from "./parameter.ts";
export { product } from "./product.ts";
export { rbf } from "./rbf.ts";
export { kernelRevivers } from "./revivers.ts";
export {
  ROLE_COLUMNS,
  type Run,
  roleColumn,
  runsOf,
  type SlopeRun,
  setRole,
  setSlope,
  shifted,
  slopeRuns,
} from "./roles.ts";
export { checkKernel, multiplied, scaled, type VarianceOptions, withVariance } from "./scaled.ts";
export { withSlopes } from "./slopes.ts";
export { type StructureKernelOptions, structureKernel } from "./structure.ts";
export { sum } from "./sum.ts";
export { tanimoto } from "./tanimoto.ts";
export { Tile, type TileStore, WideTile } from "./tile.ts";
export { white } from "./white.ts";
