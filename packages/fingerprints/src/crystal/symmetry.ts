// Loads moyo, the symmetry library. Its functions return plain objects, so there is nothing to free.
import { MatgprError } from "@matgpr/linalg";
import type * as moyo from "@spglib/moyo-wasm";

export type Symmetry = typeof moyo;
type WasmSource = string | URL | BufferSource;

let source: WasmSource | undefined;
let loading: Promise<Symmetry> | undefined;

/** Gives the URL or the bytes of `@spglib/moyo-wasm/moyo_wasm_bg.wasm`, for bundles that leave it behind. */
export function setSymmetryWasm(urlOrBytes: WasmSource): void {
  source = urlOrBytes;
}

export function loadSymmetry(): Promise<Symmetry> {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw new MatgprError(
      "The symmetry library did not load. Serve moyo_wasm_bg.wasm, from the package " +
        "@spglib/moyo-wasm, beside your bundle, or pass its URL or bytes to setSymmetryWasm.",
      { code: "library-not-loaded", cause },
    );
  });
  return loading;
}

async function load(): Promise<Symmetry> {
  const library = await import("@spglib/moyo-wasm");
  if (source) await library.default({ module_or_path: source });
  else if (globalThis.process?.versions?.node) library.initSync({ module: installedWasm() });
  else await library.default();
  return library;
}

/** The library would fetch its file, which Node cannot do from a disk. */
function installedWasm(): BufferSource {
  const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return process
    .getBuiltinModule("node:fs")
    .readFileSync(resolve("@spglib/moyo-wasm/moyo_wasm_bg.wasm"));
}
