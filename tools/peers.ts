// The Python peers, for benchmarks, generators and conformance runs. Neither the product nor npm test needs them.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.ts";

const PACKAGES = [
  "python=3.12",
  "scikit-learn",
  "gpytorch",
  "botorch",
  "pytorch=*=cpu*",
  "pandas",
  "rdkit=2025.03",
  "pymatgen",
  "matminer",
  "pyarrow",
  "openpyxl",
  "shap",
];

const prefix = process.env.MATGPR_PEERS ?? join(ROOT, ".cache", "peers");
const python = join(prefix, "bin", "python");

/** Comparisons with the peers are skipped where they have not been installed. */
export const hasPeers = (): boolean => existsSync(python);

/** The peers' interpreter. The first call installs them from conda-forge, which takes about 3 GB. */
export function peerPython(): string {
  if (hasPeers()) return python;
  console.error(`Installing the Python peers in ${prefix}…`);
  try {
    const args = [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "--channel",
      "conda-forge",
    ];
    execFileSync("micromamba", [...args, ...PACKAGES], { stdio: ["ignore", 2, 2] });
  } catch (cause) {
    throw new Error(
      "The peers need micromamba on the PATH, or MATGPR_PEERS naming an environment that has them.",
      { cause },
    );
  }
  return python;
}
