// Turns paths and objects into text, so that a structure is known by its content.
import { type Frame, isPlaceholder, quote } from "@matgpr/data";
import { type Control, checkpoint, MatgprError } from "@matgpr/linalg";
import type { MaterialInput } from "../material.ts";
import { checkTextSize } from "./read/limits.ts";
import { structureError } from "./structure.ts";

export async function structureInputs(
  frame: Frame,
  column: string,
  control: Control,
): Promise<MaterialInput[]> {
  const seen = new Map<unknown, MaterialInput>();
  const attempt = (cell: unknown): MaterialInput => {
    if (isPlaceholder(cell)) return null;
    try {
      return structureText(cell, frame.origin?.path);
    } catch (error) {
      if (error instanceof MatgprError) return error;
      throw error;
    }
  };
  const cells = Array.from(frame.column(column));
  for (const cell of new Set(cells)) {
    seen.set(cell, attempt(cell));
    await checkpoint(control, { stage: "featurize", fraction: 0 });
  }
  return cells.map((cell) => seen.get(cell) as MaterialInput);
}

/** A path is taken from the folder of `tablePath`, or else from the working directory. */
export function structureText(source: unknown, tablePath = "."): string {
  if (source instanceof Uint8Array || source instanceof ArrayBuffer) return decode(source);
  if (typeof source === "object") return toJson(source);
  const text = String(source);
  // No structure file fits on one line, unless it is JSON.
  return /^\{|[\n\r]/.test(text.trim()) || !text.trim() ? text : readFile(text.trim(), tablePath);
}

/** Only names of authors and the like are ever outside ASCII, so bad bytes do no harm. */
const decode = (bytes: Uint8Array | ArrayBuffer): string => new TextDecoder().decode(bytes);

function toJson(object: unknown): string {
  try {
    return JSON.stringify(object, (_, value) =>
      ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value,
    );
  } catch {
    throw structureError("A structure must be plain data: lattice, species and coordinates.");
  }
}

function readFile(name: string, tablePath: string): string {
  const refusal = (problem: string, cause?: unknown): MatgprError =>
    new MatgprError(`Cannot read the structure file ${quote(name)}: ${problem}.`, {
      code: "file",
      cause,
    });
  const fs = globalThis.process?.getBuiltinModule?.("node:fs");
  if (!fs) throw refusal("a browser has no paths. Give the file's text");
  const { dirname, resolve } = process.getBuiltinModule("node:path");
  const path = resolve(dirname(tablePath), name);
  try {
    const status = fs.statSync(path);
    // A pipe or a device might never end.
    if (!status.isFile()) throw refusal("it is a folder or a device. Name a file");
    checkTextSize(status.size);
    return decode(fs.readFileSync(path));
  } catch (cause) {
    if (cause instanceof MatgprError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    const problem = code === "ENOENT" ? `there is no ${path}` : `the system answered ${code}`;
    throw refusal(`${problem}. Check the path, or give the file's text`, cause);
  }
}
