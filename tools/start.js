// npm start -- ARGS runs the command. With no arguments it shows the main job on the concrete data.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const TOUR = [
  "evaluate data/concrete.csv --target compressive_strength",
  "fit data/concrete.csv --target compressive_strength --out .cache/concrete.json",
  "suggest --model .cache/concrete.json --candidates data/concrete-candidates.csv --maximize compressive_strength --pretty",
];

/** @param {string[]} args @param {string | undefined} cwd */
function matgpr(args, cwd) {
  const { status } = spawnSync(process.execPath, [join(root, "dist/cli/main.js"), ...args], {
    cwd,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

// npm runs scripts in the project's root, but paths were typed in INIT_CWD.
if (process.argv.length > 2) matgpr(process.argv.slice(2), process.env.INIT_CWD);
else {
  for (const line of TOUR) {
    console.log(`\n$ matgpr ${line}`);
    matgpr(line.split(" "), root);
  }
}
