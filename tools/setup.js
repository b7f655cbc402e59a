// What npm start and npm test do first: install and build, needing only Node and npm.
// Their output goes to standard error, and only if they fail, so that results can be piped.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const PNPM = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).config.pnpm;

/** @param {string} command */
function run(command) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    shell: true,
    encoding: "utf8",
  });
  if (status === 0) return;
  console.error(`${command} failed:\n${stdout}${stderr}`);
  process.exit(1);
}

const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
const stamp = join(root, "node_modules", ".installed-lockfile");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lockfile) {
  console.error("Installing and building…");
  run(
    `npx --yes ${PNPM} install --frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false`,
  );
  writeFileSync(stamp, lockfile);
}
run("npx nx run matgpr:build");
