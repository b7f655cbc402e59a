import { MatgprError } from "@matgpr/linalg";
import type { Kernel } from "./kernel.ts";
import { laplacian } from "./laplacian.ts";
import { linear } from "./linear.ts";
import { matern } from "./matern.ts";
import { rbf } from "./rbf.ts";
import { scaled } from "./scaled.ts";
import { sum } from "./sum.ts";

const NEAR_TARGET = { variance: { prior: { spread: 1.5 } } };

const NAMED: Readonly<Record<string, () => Kernel>> = {
  // The Matérn term follows smooth trends; holding its length scales close together keeps it from
  // overfitting a small table. The Laplacian term follows kinks and steps along single inputs.
  default: () =>
    sum(
      scaled(matern({ nu: 1.5, ard: true, spread: 0.5 }), NEAR_TARGET),
      scaled(laplacian(), NEAR_TARGET),
    ),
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
};

/** A common kernel by its name, in any letter case and with - or _. */
export function namedKernel(name: string): Kernel {
  const key = name.toLowerCase().replaceAll("-", "_");
  if (Object.hasOwn(NAMED, key)) return NAMED[key]();
  throw new MatgprError(`Unknown kernel "${name}". Choose from ${Object.keys(NAMED).join(", ")}.`, {
    code: "unknown-part",
  });
}
