import type { InputColumn, Kernel } from "./kernel.ts";
import { namedKernel } from "./named.ts";

export const defaultKernel = (_columns: readonly InputColumn[]): Kernel => namedKernel("default");
