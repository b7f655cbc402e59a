import { foldKey, MatgprError } from "@matgpr/linalg";
import { elementFraction } from "./element-fraction.ts";
import type { Kernel } from "./kernel.ts";
import { laplacian } from "./laplacian.ts";
import { linear } from "./linear.ts";
import { matern } from "./matern.ts";
import { minMax } from "./min-max.ts";
import { rbf } from "./rbf.ts";
import { structureKernel } from "./structure.ts";
import { tanimoto } from "./tanimoto.ts";

const NAMED: Readonly<Record<string, () => Kernel>> = {
  rbf: () => rbf(),
  matern: () => matern(),
  matern12: () => matern({ nu: 0.5 }),
  matern32: () => matern({ nu: 1.5 }),
  matern52: () => matern(),
  ard_rbf: () => rbf({ ard: true }),
  ard_matern: () => matern({ ard: true }),
  ard_matern12: () => matern({ nu: 0.5, ard: true }),
  ard_matern32: () => matern({ nu: 1.5, ard: true }),
  ard_matern52: () => matern({ ard: true }),
  laplacian: () => laplacian(),
  linear,
  tanimoto,
  minmax: minMax,
  element_fraction: () => elementFraction(),
  composition: () => elementFraction(),
  structure: () => structureKernel(),
};

/** A common kernel by its name, in any letter case and with - or _. */
export function namedKernel(name: string): Kernel {
  const key = foldKey(name);
  if (Object.hasOwn(NAMED, key)) return NAMED[key]();
  throw new MatgprError(`Unknown kernel "${name}". Choose from ${Object.keys(NAMED).join(", ")}.`, {
    code: "unknown-part",
  });
}
