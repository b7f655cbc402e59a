// The engine's entry points, told of the materials featurizers, which the engine itself cannot import.
import * as data from "@matgpr/data";
import { fingerprintRevivers, recognizeMaterial } from "@matgpr/fingerprints";
import * as core from "@matgpr/gp-core";

const allParts = (parts: Partial<core.Parts> = {}): Partial<core.Parts> => ({
  ...parts,
  featurizers: { ...fingerprintRevivers(), ...parts.featurizers },
});

/** A Gaussian-process regression model. Columns headed formula, composition or SMILES are featurized as such. */
export const gp: typeof core.gp = (options) =>
  core.gp({ recognize: recognizeMaterial, ...options });

/** Learns encoding, imputing and scaling from training rows, with a model's default features. */
export const fitPreprocessor: typeof data.fitPreprocessor = (table, options) =>
  data.fitPreprocessor(table, { recognize: recognizeMaterial, ...options });

/** A model from its options as JSON, in which each part is `{ kind, ...options }`. */
export const modelFromJson: typeof core.modelFromJson = (json, parts) =>
  core.modelFromJson(json, allParts(parts)).with({ recognize: recognizeMaterial });

/** A fitted model from the text that `JSON.stringify` made of it. */
export const parseModel: typeof core.parseModel = (text, options) =>
  core.parseModel(text, { ...options, parts: allParts(options?.parts) });

/** A fitted model from its file. */
export const loadModel: typeof core.loadModel = (source, options) =>
  core.loadModel(source, { ...options, parts: allParts(options?.parts) });
