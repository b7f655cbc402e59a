export { compareStrategies, type Replay } from "./compare.ts";
export type { ReplayOptions, Strategy as ReplayStrategy } from "./options.ts";
