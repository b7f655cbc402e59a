// npx tsx tools/data/generate.ts: writes data/formation-energies.csv again from pymatgen.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { peerPython } from "../peers.ts";

writeFileSync(
  join(ROOT, "data", "formation-energies.csv"),
  execFileSync(peerPython(), [join(import.meta.dirname, "formation_energies.py")]),
);
