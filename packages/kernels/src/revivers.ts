import { type Revivers, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { coincident } from "./coincident.ts";
import { constant } from "./constant.ts";
import { coregional } from "./coregional.ts";
import { elementFraction } from "./element-fraction.ts";
import type { Kernel } from "./kernel.ts";
import { laplacian } from "./laplacian.ts";
import { linear } from "./linear.ts";
import { matern } from "./matern.ts";
import { minMax } from "./min-max.ts";
import { onColumns } from "./on-columns.ts";
import { product } from "./product.ts";
import { rbf } from "./rbf.ts";
import { scaled } from "./scaled.ts";
import { structureKernel } from "./structure.ts";
import { sum } from "./sum.ts";
import { tanimoto } from "./tanimoto.ts";
import { white } from "./white.ts";

type Json = Record<string, unknown>;

const listIn = (json: Json, field: string): unknown[] =>
  validate(z.strictObject({ [field]: z.array(z.unknown()) }), json, "The kernel")[field];

/** Rebuilds this package's kernels from JSON. */
export const kernelRevivers: Revivers<Kernel> = {
  rbf,
  matern,
  laplacian,
  linear,
  constant,
  white,
  coincident,
  tanimoto,
  minMax,
  elementFraction,
  structure: structureKernel,
  scaled: ({ kernel, ...options }: Json, nested) => scaled(nested(kernel), options),
  coregional: ({ kernel, ...options }: Json, nested) => coregional(nested(kernel), options),
  onColumns: ({ columns, kernel }: Json, nested) => onColumns(columns as string[], nested(kernel)),
  sum: (json: Json, nested) => sum(...listIn(json, "terms").map(nested)),
  product: (json: Json, nested) => product(...listIn(json, "factors").map(nested)),
};
