// Projects outside the checkout that use the packed packages, as other people's would.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { examplesIn, programIn } from "../examples.ts";
import type { Packed } from "../release/release.ts";
import { pnpm } from "../release/workspace.ts";

/** Versions by name, as in package.json. */
type Dependencies = Readonly<Record<string, string>>;

export function readmeOf(folder: string): { program: string; imports: string[] } {
  const text = readFileSync(join(folder, "README.md"), "utf8");
  const program = programIn(examplesIn(text))
    .map(({ code }) => code)
    .join("\n");
  const imports = [...program.matchAll(/(?:from|import) "((?:@[^/]+\/)?[^/":]+)["/]/g)];
  return { program, imports: [...new Set(imports.map(([, name]) => name))] };
}

/**
 * Makes a project for each entry. They share one download, but nothing is hoisted: a project, and each
 * package in it, can import only what its own manifest names.
 */
export function installProjects(
  folder: string,
  projects: Readonly<Record<string, Dependencies>>,
  packed: readonly Packed[],
  links: Dependencies,
): void {
  for (const [name, dependencies] of Object.entries(projects)) {
    mkdirSync(join(folder, name), { recursive: true });
    const manifest = { type: "module", dependencies };
    writeFileSync(join(folder, name, "package.json"), JSON.stringify(manifest));
  }
  const tarballs = packed.map(({ name, tarball }) => [name, `file:${tarball}`]);
  const settings = {
    packages: Object.keys(projects),
    overrides: { ...Object.fromEntries(tarballs), ...links },
    hoist: false,
    autoInstallPeers: false,
  };
  writeFileSync(join(folder, "pnpm-workspace.yaml"), JSON.stringify(settings));
  pnpm(folder, "install", "--no-frozen-lockfile", "--prefer-offline", "--ignore-scripts");
}

/** Runs Node in a project, with none of the settings that the test runner gives its own processes. */
export function node(cwd: string, ...args: string[]): Promise<{ failed: boolean; output: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, env: USER_ENVIRONMENT }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, output: error ? stdout + stderr : stdout }),
    );
  });
}

export const USER_ENVIRONMENT = {
  ...process.env,
  NODE_ENV: undefined,
  NODE_PATH: undefined,
  NO_COLOR: "1",
};
