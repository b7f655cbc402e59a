export * from "./algebra.ts";
export type { Decay } from "./blocks/index.ts";
export * as blocks from "./blocks/index.ts";
export {
  checkCount,
  checkOptionNames,
  type ErrorDetails,
  listSome,
  MatgprError,
  toDigits,
} from "./error.ts";
export { groupBy } from "./group.ts";
export { memoryUsage } from "./heap.ts";
export { concatenate, Matrix } from "./matrix.ts";
export { fromMlMatrix, symmetricEigen, toMlMatrix } from "./ml-matrix.ts";
export { isNode } from "./platform.ts";
export { PointGrid } from "./point-grid.ts";
export { type Control, checkpoint, forStep, type Progress } from "./progress.ts";
export { type Random, seededRandom } from "./random.ts";
export { roughSumsOnGrid } from "./rough/grid.ts";
export { roughSums } from "./rough/points.ts";
export type { RoughSums } from "./rough/terms.ts";
export * from "./statistics.ts";
export { finishSteps, paceSteps, type Steps, stepsWithWorkspace } from "./steps.ts";
export { getThreads, setThreads } from "./threads/run.ts";
export { foldKey, partWith, type Revivers, revive, validate } from "./validate.ts";
export * from "./vector.ts";
export { type Block, type Workspace, withWorkspace } from "./workspace.ts";
