export {
  type ComponentOptions,
  type FidelityComponents,
  fidelityComponents,
} from "./components.ts";
export { type LowFidelityOptions, lowFidelity } from "./low-fidelity.ts";
export {
  type FidelityObservations,
  fidelityObservations,
  type ObservationOptions,
  stackFidelities,
} from "./observations.ts";
export { multifidelityParts } from "./parts.ts";
export { summarizeComponents } from "./summary.ts";
