import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type TestProjectConfiguration } from "vitest/config";

const nodeEntry = (folder: string): string | undefined =>
  ["node.ts", "index.ts"]
    .map((file) => resolve(import.meta.dirname, folder, "src", file))
    .find(existsSync);

// Tests run on the source, so an edit needs no build.
const packages = readdirSync(resolve(import.meta.dirname, "packages")).map((name) => [
  `@matgpr/${name}`,
  nodeEntry(`packages/${name}`),
]);

const project = (name: string, ...include: string[]): TestProjectConfiguration => ({
  extends: true,
  test: { name, include },
});

export default defineConfig({
  resolve: { alias: { ...Object.fromEntries(packages), matgpr: nodeEntry(".") } },
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // By default one core is left idle, which on two is half.
    maxWorkers: "100%",
    projects: [
      project("unit", "{packages,apps}/*/test/**/*.test.ts", "{test,tools/fuzz}/*.test.ts"),
      project("conformance", "tools/conformance/*.test.ts"),
      project("browser", "tools/browser/*.test.ts"),
    ],
  },
});
