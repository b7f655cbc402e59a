// The checkout as a release sees it.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../paths.ts";

interface Manifest {
  readonly name: string;
  readonly version: string;
}

export interface Package extends Manifest {
  readonly folder: string;
}

export const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The packages that are published: the root, and those in packages/. */
export function packagesIn(root: string): Package[] {
  const folders = readdirSync(join(root, "packages")).map((name) => join(root, "packages", name));
  return [...folders, root].map((folder) => {
    const { name, version } = manifestIn(folder);
    return { name, version, folder };
  });
}

/** Runs a program to its end and gives its output, which a failure's message holds too. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, npm_config_update_notifier: "false" },
  });
  if (status === 0) return stdout;
  throw new Error(`${command} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
}

export const pnpm = (cwd: string, ...args: string[]): string =>
  run(cwd, "npx", "--yes", manifest.config.pnpm, ...args);

/** Copies the files that git does not ignore, and lends the copy what is installed. */
export function copyCheckout(copy: string): void {
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    .split("\0")
    .filter((file) => file !== "");
  // These hold only relative links, so the copy's packages find each other and not the originals.
  const links = files
    .filter((file) => file.endsWith("/package.json"))
    .map((file) => join(dirname(file), "node_modules"));
  for (const file of [...files, ...links].filter((name) => existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(copy, file), { recursive: true, verbatimSymlinks: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
}
