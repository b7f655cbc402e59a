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

// Each scope holds the one before it, and the argument names the least that a job needs.
const SCOPES = new Map([
  ["root", "--filter=matgpr"],
  ["packages", '--filter="!@matgpr/docs"'],
  ["site", ""],
]);
const scope = process.argv[2] ?? "packages";
const enough = [...SCOPES.keys()].slice([...SCOPES.keys()].indexOf(scope));

const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
const stamp = join(root, "node_modules", ".installed-lockfile");
const installed = existsSync(stamp) && readFileSync(stamp, "utf8");
if (!enough.some((name) => installed === `${name}\n${lockfile}`)) {
  console.error("Installing and building…");
  run(
    `npx --yes ${PNPM} install ${SCOPES.get(scope)} --frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false`,
  );
  writeFileSync(stamp, `${scope}\n${lockfile}`);
}
run("npx nx run matgpr:build");
