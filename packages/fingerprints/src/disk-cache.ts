import { isNode, MatgprError } from "@matgpr/linalg";
import { optionError } from "./choice.ts";
import type { Descriptor, Fingerprint } from "./descriptor.ts";

/** Part of every key. Raise it whenever a descriptor's numbers change. */
const VERSION = 2;

export interface DiskCache {
  keyOf(input: string): string;
  /** Undefined if there is no entry, or a damaged one. */
  read(key: string): Fingerprint | undefined;
  write(key: string, fingerprint: Fingerprint): void;
}

/** One small JSON file for each fingerprint, named by a hash of the material's text and the settings. */
export function openDiskCache(folder: string, { settings, features }: Descriptor): DiskCache {
  if (!isNode) throw optionError("A cache folder needs Node. Leave out the cacheDir option.");
  const { createHash } = process.getBuiltinModule("node:crypto");
  const { mkdirSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
  const hash = (text: string): string => createHash("sha256").update(text).digest("hex");
  const pathOf = (key: string): string => `${folder}/${key.slice(0, 2)}/${key}`;

  return {
    keyOf: (input) => hash(JSON.stringify([VERSION, settings, input])),

    // An entry is a checksum and a line of JSON, so one that is torn or altered is simply computed again.
    read(key) {
      let lines: string[];
      try {
        lines = readFileSync(pathOf(key), "utf8").split("\n");
      } catch {
        return undefined;
      }
      if (lines[0] !== hash(key + lines[1])) return undefined;
      const { canonical, entries } = JSON.parse(lines[1]) as {
        canonical: string;
        entries: [number, number | null][];
      };
      const values = new Float64Array(features.length);
      for (const [index, value] of entries) values[index] = value ?? Number.NaN;
      return { values, canonical };
    },

    write(key, { values, canonical }) {
      const entries: [number, number][] = [];
      for (let index = 0; index < values.length; index++)
        if (values[index] !== 0) entries.push([index, values[index]]);
      const json = JSON.stringify({ canonical, entries });
      try {
        mkdirSync(`${folder}/${key.slice(0, 2)}`, { recursive: true });
        writeFileSync(pathOf(key), `${hash(key + json)}\n${json}\n`);
      } catch (cause) {
        throw new MatgprError(
          `Cannot write to the cache in ${folder}: ${(cause as Error).message}. Choose another folder.`,
          { code: "file", cause },
        );
      }
    },
  };
}
