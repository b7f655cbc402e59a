import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, ROOT, SHARED } from "../../paths.ts";
import { type Case, time } from "../case.ts";
import { runPython } from "../python.ts";

function fitCase(name: string, path: string, target: string, ignored: readonly string[]): Case[] {
  const run: Case["run"] = async () => {
    const folder = mkdtempSync(join(tmpdir(), "matgpr-bench-"));
    const out = join(folder, "model");
    const seconds = await time(() =>
      execFileSync(process.execPath, [COMMAND, "fit", path, "--target", target, "--out", out], {
        stdio: "pipe",
      }),
    );
    const peer = {
      name: "scikit-learn",
      seconds: await time(() => runPython("fit_table.py", [path, target, out, ...ignored])),
    };
    rmSync(folder, { recursive: true });
    return { ours: { seconds }, peers: [peer] };
  };
  return existsSync(path) ? [{ name: `matgpr fit on ${name}, start to exit`, goal: 5, run }] : [];
}

export const commandCases: Case[] = [
  ...fitCase("OPV", join(SHARED, "data", "opv.csv"), "PCE", ["#Sno."]),
  ...fitCase("concrete", join(ROOT, "data", "concrete.csv"), "compressive_strength", []),
];
