// The engine's entry points, told of every part and of how to recognise materials.
import * as analysis from "@matgpr/analysis";
import * as bo from "@matgpr/bo";
import * as data from "@matgpr/data";
import { drawMolecule, guessMaterial, recognizeMaterial } from "@matgpr/fingerprints";
import * as core from "@matgpr/gp-core";
import * as report from "@matgpr/report";
import { allParts, type OwnParts } from "./parts.ts";

type LoadOptions = core.LoadOptions & OwnParts;

/** What a table holds: each column's type, gaps and range, and which columns are materials. */
export const inspectTable: typeof data.inspectTable = (table, options) =>
  data.inspectTable(table, { recognize: recognizeMaterial, guess: guessMaterial, ...options });

/** Learns encoding, imputing and scaling from training rows, with a model's default features. */
export const fitPreprocessor: typeof data.fitPreprocessor = (table, options) =>
  data.fitPreprocessor(table, { recognize: recognizeMaterial, ...options });

/** Principal components of a table's features, which by default are a model's. */
export const fitPca: typeof analysis.fitPca = (table, options) =>
  analysis.fitPca(table, { recognize: recognizeMaterial, ...options });

/** A batch that covers a pool or a space evenly. A pool's features are by default a model's. */
export const firstBatch: typeof bo.firstBatch = (options) =>
  bo.firstBatch({ recognize: recognizeMaterial, ...options });

/** A preprocessor from its file. */
export const loadPreprocessor: typeof data.loadPreprocessor = (source, options) =>
  data.loadPreprocessor(source, { ...options, parts: allParts(options) });

/** A PCA from its file. */
export const loadPca: typeof analysis.loadPca = (source, options) =>
  analysis.loadPca(source, { ...options, parts: allParts(options) });

/** A model from its options as JSON, in which each part is `{ kind, ...options }`. */
export function modelFromJson(
  json: unknown,
  { functions, ...parts }: Partial<core.Parts> & Pick<OwnParts, "functions"> = {},
): core.Model {
  return core
    .modelFromJson(json, allParts({ parts, functions }))
    .with({ recognize: recognizeMaterial });
}

/** A fitted model from the text that `JSON.stringify` made of it. */
export function parseModel(
  text: string,
  { parts, functions, ...options }: LoadOptions = {},
): core.FittedModel {
  return core.parseModel(text, { ...options, parts: allParts({ parts, functions }) });
}

/** A fitted model from its file. */
export function loadModel(
  source: Parameters<typeof core.loadModel>[0],
  { parts, functions, ...options }: Parameters<typeof core.loadModel>[1] & LoadOptions = {},
): Promise<core.FittedModel> {
  return core.loadModel(source, { ...options, parts: allParts({ parts, functions }) });
}

/** Takes up a campaign where its log ends. */
export const openCampaign: typeof bo.openCampaign = (source, options) =>
  bo.openCampaign(source, { modelFromJson, ...options });

/** Validates a model, and gives the text of one HTML page that says how far to trust it. */
export const htmlReport: typeof report.htmlReport = (model, table, options) =>
  report.htmlReport(model, table, { drawMolecule, ...options });
