// The engine, told how to recognise materials. Bundlers keep whatever an index on the way to `gp` also
// exports, so this reaches past that of fingerprints.
import * as core from "@matgpr/gp-core";
import { recognizeMaterial } from "../packages/fingerprints/src/recognize-header.ts";

/** A Gaussian-process regression model. Columns headed formula, composition or SMILES are featurized as such. */
export const gp: typeof core.gp = (options) =>
  core.gp({ recognize: recognizeMaterial, ...options });
