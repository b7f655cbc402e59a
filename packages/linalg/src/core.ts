import { wasmHex } from "./generated/core.ts";

/** A routine of the core; `assembly/index.ts` describes the convention. */
export type Routine = (...args: number[]) => number;

export interface Core {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly routines: Readonly<Record<string, Routine>>;
}

export const PAGE_BYTES = 65_536;
export const MOST_PAGES = 65_536;

let instance: Core | undefined;

/** The WebAssembly core, compiled on first use. */
export function core(): Core {
  if (instance) return instance;
  const bytes = new Uint8Array(wasmHex.length / 2);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = Number.parseInt(wasmHex.slice(2 * at, 2 * at + 2), 16);
  const module = new WebAssembly.Module(bytes);
  // Any page may create shared memory; only handing it to a worker needs cross-origin isolation.
  // Unlike plain memory it also keeps earlier views valid when it grows.
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  instance = { module, memory, routines: exports as Record<string, Routine> };
  return instance;
}
