import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";

const root = join(import.meta.dirname, "..");
const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

const engine = ["gp-core", "kernels", "data", "linalg"];
const MAY_IMPORT = {
  linalg: [],
  data: ["linalg"],
  kernels: ["linalg"],
  fingerprints: ["data", "linalg"],
  "gp-core": ["kernels", "data", "linalg"],
  analysis: engine,
  bo: engine,
  physics: ["analysis", ...engine],
  multifidelity: ["analysis", ...engine],
  plots: [],
  report: ["plots", "analysis", ...engine],
  tfjs: engine,
};

describe.each(readdirSync(join(root, "packages")))("@matgpr/%s", (name) => {
  const source = join(root, "packages", name, "src");
  const specifiers = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.includes("generated"))
    .flatMap((file) => [
      ...readFileSync(join(source, file), "utf8").matchAll(
        /(?:^(?:import|export|\}).* from |import\(|(?<!\.)\bresolve\(|\bload\.resolve\()["`]([^."`$/][^"`]*)["`]/gm,
      ),
    ])
    .map(([, specifier]) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
  const imported = [...new Set(specifiers)]
    .filter((specifier) => !specifier.startsWith("node:"))
    .sort();
  const { dependencies, peerDependencies = {} } = manifestOf(`packages/${name}`);

  it("imports only the packages below it", () => {
    const siblings = imported
      .filter((specifier) => specifier.startsWith("@matgpr/"))
      .map((specifier) => specifier.slice(8));
    expect(MAY_IMPORT[name]).toEqual(expect.arrayContaining(siblings));
  });

  it("declares just what it imports", () =>
    expect(Object.keys(dependencies).sort()).toEqual(
      imported.filter((specifier) => !(specifier in peerDependencies)),
    ));

  it("finds its dependencies in the root package too", () => {
    const outside = Object.entries(dependencies).filter(
      ([dependency]) => !dependency.startsWith("@matgpr/"),
    );
    expect(manifestOf(".").dependencies).toMatchObject(Object.fromEntries(outside));
  });
});
