import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const nodeEntry = (folder: string): string | undefined =>
  ["node.ts", "index.ts"]
    .map((file) => resolve(import.meta.dirname, folder, "src", file))
    .find(existsSync);

// Tests run on the source, so an edit needs no build.
const packages = readdirSync(resolve(import.meta.dirname, "packages")).map((name) => [
  `@matgpr/${name}`,
  nodeEntry(`packages/${name}`),
]);

export default defineConfig({
  resolve: { alias: { ...Object.fromEntries(packages), matgpr: nodeEntry(".") } },
  test: { include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"], testTimeout: 60_000 },
});
