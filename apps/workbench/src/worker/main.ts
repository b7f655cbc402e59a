// Everything that computes. Each call is given all that it needs, so a worker can be ended at any moment.
import script from "@rdkit/rdkit/dist/RDKit_minimal.js?url";
import wasm from "@rdkit/rdkit/dist/RDKit_minimal.wasm?url";
import { expose } from "comlink";
import { zipSync } from "fflate";
import { drawMolecule, formatCsv, locateRdkit } from "matgpr";
import "../control.ts";
import type { Settings } from "../settings.ts";
import { generate, unmeasured } from "./candidates.ts";
import { explain } from "./effects.ts";
import { fit, report, tryEquation } from "./model.ts";
import { addResults, choose, drawFront, predict } from "./rounds.ts";
import { findOutcomes, fromSheet, open, readAsWritten, type Sheet, type Source } from "./tables.ts";

locateRdkit({ script, wasm });

const jobs = {
  open,
  findOutcomes,
  fit,
  explain,
  tryEquation,
  generate,
  unmeasured,
  choose,
  drawFront,
  predict,
  addResults,
  report,
  drawMolecule,
  sheetAsCsv: (sheet: Sheet): string => formatCsv(fromSheet(sheet)),
  /** Plain CSV, which the command reads without options. */
  sourceAsCsv: async (source: Source, settings: Settings): Promise<string> =>
    formatCsv(await readAsWritten(source, settings)),
  async zip(files: readonly File[]): Promise<Blob> {
    const entries = files.map(async (file) => [
      file.name,
      new Uint8Array(await file.arrayBuffer()),
    ]);
    return new Blob([zipSync(Object.fromEntries(await Promise.all(entries))) as BlobPart]);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
