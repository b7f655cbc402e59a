// One silent RDKit for each thread, which frees every molecule and outlives a crash.
import { MatgprError } from "@matgpr/linalg";
import { type Library, type Log, type Mol, startLibrary } from "./library.ts";

/** The steps of reading a molecule that can be left out. */
export interface Steps {
  readonly removeHs?: boolean;
  readonly assignStereo?: boolean;
  readonly kekulize?: boolean;
  readonly setAromaticity?: boolean;
  readonly strictParsing?: boolean;
}

export class Rdkit {
  readonly #library: Library;
  readonly #log: Log;
  readonly #memory: WebAssembly.Memory;
  readonly #cleanMemory: Uint8Array;
  #crashes = 0;

  constructor(library: Library, memory: WebAssembly.Memory) {
    this.#library = library;
    this.#log = library.set_log_capture("rdApp.*");
    this.#memory = memory;
    this.#cleanMemory = new Uint8Array(memory.buffer).slice();
  }

  /** Reads a SMILES, a molfile or RDKit's JSON, and lends the molecule to `use`. */
  read<Result>(input: string, steps: Steps, use: (mol: Mol) => Result): Result {
    const crashes = this.#crashes;
    let mol: Mol | null = null;
    try {
      this.#log.clear_buffer();
      mol = this.#library.get_mol(input, JSON.stringify(steps));
      if (!mol) throw refusal(this.#log.get_buffer());
      return use(mol);
    } catch (cause) {
      if (cause instanceof MatgprError || cause instanceof TypeError) throw cause;
      // A crash leaves RDKit's memory corrupt, and a new instance cannot be started without waiting.
      new Uint8Array(this.#memory.buffer).set(this.#cleanMemory);
      this.#crashes++;
      throw new MatgprError("RDKit failed on this structure. Check it, or use a smaller one.", {
        code: "rdkit-failed",
        cause,
      });
    } finally {
      // A molecule from before a crash went with the memory.
      if (crashes === this.#crashes) mol?.delete();
    }
  }
}

/** RDKit's log gives the reason on its first line, and may give a position on the next. */
function refusal(log: string): MatgprError {
  const lines = log.split("\n").map((line) => line.replace(/^\[.*?\] (SMILES Parse Error: )?/, ""));
  const reason = lines
    .find((line) => line && !/^(WARNING|\*{4})|Violation$/.test(line))
    ?.replace(/ (while parsing|for input):.*|\.$/, "")
    .replace(/\s+/g, " ")
    .slice(0, 200);
  const position = / around position \d+/.exec(log)?.[0] ?? "";
  const fix = log.includes("kekulize")
    ? "Check its aromatic rings: a nitrogen with a hydrogen is written [nH]."
    : "Correct it.";
  return new MatgprError(
    `RDKit cannot read the structure${reason ? `: ${reason}${position}` : ""}. ${fix}`,
    { code: "invalid-smiles" },
  );
}

let loading: Promise<Rdkit> | undefined;

export function loadRdkit(): Promise<Rdkit> {
  loading ??= startLibrary().then(
    ({ library, memory }) => new Rdkit(library, memory),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
