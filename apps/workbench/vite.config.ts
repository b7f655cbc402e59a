import { join } from "node:path";
import { defineConfig } from "vite";

const root = join(import.meta.dirname, "../..");

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  resolve: {
    // The packages' source, so that nothing needs building or linking first.
    alias: [
      { find: /^matgpr$/, replacement: join(root, "src/index.ts") },
      { find: /^@matgpr\/(.+)/, replacement: join(root, "packages/$1/src/index.ts") },
    ],
  },
  worker: { format: "es" },
  build: {
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
