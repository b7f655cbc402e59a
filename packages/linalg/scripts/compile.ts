// Compiles the AssemblyScript core and the worker into one module, so that no bundler needs settings.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import asc from "assemblyscript/asc";
import { buildSync } from "esbuild";

const root = join(import.meta.dirname, "..");
const generated = join(root, "src", "generated");

/** Decorators on functions are not TypeScript, so the source keeps them in comments for the linter's sake. */
function readFile(name: string, folder: string): string | null {
  const path = resolve(folder, name);
  return existsSync(path) ? readFileSync(path, "utf8").replaceAll("// @inline", "@inline") : null;
}

let binary: Uint8Array = new Uint8Array();
const { error } = await asc.main(
  [
    ["assembly/index.ts", "--baseDir", root, "--outFile", "core.wasm", "-O3", "--noAssert"],
    ["--runtime", "stub", "--enable", "simd,threads", "--importMemory", "--sharedMemory"],
    ["--initialMemory", "1", "--maximumMemory", "65536"],
  ].flat(),
  {
    stderr: process.stderr,
    readFile,
    writeFile: (_name, contents) => void (binary = contents as Uint8Array),
  },
);
if (error) throw error;

const worker = buildSync({
  entryPoints: [join(root, "src", "threads", "worker.ts")],
  bundle: true,
  minify: true,
  write: false,
  format: "iife",
}).outputFiles[0].text;

mkdirSync(generated, { recursive: true });
// In hexadecimal each byte keeps its own digits, so it compresses a fifth better than base 64.
writeFileSync(
  join(generated, "core.ts"),
  `export const wasmHex: string = "${Buffer.from(binary).toString("hex")}";\n` +
    `export const workerSource: string = ${JSON.stringify(worker)};\n`,
);
