export type { TensorFunction } from "./definition.ts";
export { type TensorFeatures, tensorFeatures } from "./features.ts";
export { type TensorMean, type TensorMeanOptions, tensorMean } from "./mean.ts";
export { tensorParts } from "./parts.ts";
export { tensorScreen } from "./screen.ts";
export { type PredictedTensors, predictTensors, tableToTensor, tensorToTable } from "./tensors.ts";
