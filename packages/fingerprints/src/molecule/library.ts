// Finds and starts RDKit's WebAssembly build. No import names its script, which requires Node's own
// modules and so would break every browser bundle.
import { isNode, MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";

/** The parts of RDKit's interface that are used here. Its own types lack several of them. */
export interface Mol {
  get_smiles(): string;
  get_json(): string;
  get_num_atoms(): number;
  get_as_uint8array(): Uint8Array;
  get_descriptors(): string;
  get_rdkit_fp_as_uint8array(options: string): Uint8Array;
  get_maccs_fp_as_uint8array(): Uint8Array;
  delete(): void;
}

export interface Log {
  get_buffer(): string;
  clear_buffer(): void;
}

export interface Library {
  get_mol(input: string, options: string): Mol | null;
  set_log_capture(name: string): Log;
}

type Start = (settings: object) => Promise<Library>;

/** The addresses of `RDKit_minimal.js` and `RDKit_minimal.wasm`. */
export interface RdkitFiles {
  readonly script: string | URL;
  readonly wasm: string | URL;
}

const SCRIPT = "RDKit_minimal.js";
const WASM = "RDKit_minimal.wasm";
const address = z.union([z.string(), z.instanceof(URL)]);
const locationSchema = z.union([address, z.strictObject({ script: address, wasm: address })]);

let located: RdkitFiles | undefined;

/**
 * Says where a page serves the two files of `@rdkit/rdkit/dist`: their folder, or the address of each.
 * By default they are beside the bundle. Node finds the installed package by itself.
 */
export function locateRdkit(location: string | URL | RdkitFiles): void {
  const where = validate(locationSchema, location, "RDKit's location");
  const inFolder = (file: string): string => String(where).replace(/([^/])$/, "$1/") + file;
  located =
    typeof where === "object" && "wasm" in where
      ? where
      : { script: inFolder(SCRIPT), wasm: inFolder(WASM) };
}

export async function startLibrary(): Promise<{ library: Library; memory: WebAssembly.Memory }> {
  try {
    const [script, wasm] = await (isNode ? readInstalled() : download());
    return await instantiate(evaluate(new TextDecoder().decode(script)), wasm);
  } catch (cause) {
    const fix = isNode
      ? "Install @rdkit/rdkit at the version that matgpr names."
      : `Serve ${SCRIPT} and ${WASM} from @rdkit/rdkit/dist, and pass their folder to locateRdkit().`;
    const [reason] = (cause as Error).message.split("\n");
    throw new MatgprError(`RDKit could not be loaded (${reason}). ${fix}`, {
      code: "rdkit-unavailable",
      cause,
    });
  }
}

const nodeRequire = (): NodeJS.Require =>
  process.getBuiltinModule("node:module").createRequire(import.meta.url);

function readInstalled(): Promise<BufferSource[]> {
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const { resolve } = nodeRequire();
  return Promise.all([SCRIPT, WASM].map((file) => readFile(resolve(`@rdkit/rdkit/dist/${file}`))));
}

function download(): Promise<BufferSource[]> {
  const beside = (file: string): URL => new URL(file, import.meta.url);
  return Promise.all(
    [located?.script ?? beside(SCRIPT), located?.wasm ?? beside(WASM)].map(async (url) => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`status ${response.status} for ${url}`);
      return response.arrayBuffer();
    }),
  );
}

/** The script is no module. As a function's body it runs in Node, pages and workers alike, and sets no global. */
function evaluate(script: string): Start {
  const body = `${withDenseTable(script)}\nreturn initRDKitModule;`;
  return new Function("require", "__dirname", body)(isNode && nodeRequire(), ".");
}

/**
 * The script looks up most C++ calls in an array that starts empty and fills sparsely, which engines
 * turn into a hash table. Starting it full saves a quarter of RDKit's time, and changes nothing else.
 */
const withDenseTable = (script: string): string =>
  script.replace("wasmTableMirror=[]", "wasmTableMirror=Array(32768).fill(null)");

async function instantiate(start: Start, wasm: BufferSource): ReturnType<typeof startLibrary> {
  const module = await WebAssembly.compile(wasm);
  let exported: unknown[] = [];
  const library = await new Promise<Library>((resolve, reject) => {
    // Emscripten's hook, and the only way to the instance's memory.
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: object) => void,
    ): Promise<void> =>
      WebAssembly.instantiate(module, imports)
        .then((instance) => {
          exported = Object.values(instance.exports);
          done(instance);
        })
        .catch(reject);
    start({ instantiateWasm, print() {}, printErr() {} }).then(resolve, reject);
  });
  return { library, memory: exported.filter((item) => item instanceof WebAssembly.Memory)[0] };
}
