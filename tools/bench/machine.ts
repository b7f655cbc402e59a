import { cpus } from "node:os";
import { getThreads } from "@matgpr/linalg";

export const describeMachine = (): string =>
  `${cpus()[0].model}, ${getThreads()} threads, Node ${process.versions.node}`;
