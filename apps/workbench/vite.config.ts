import { join } from "node:path";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  resolve: {
    // The packages' source, so that nothing needs building or linking first.
    alias: [
      {
        find: /^@matgpr\/(.+)/,
        replacement: join(import.meta.dirname, "../../packages/$1/src/index.ts"),
      },
    ],
  },
  worker: { format: "es" },
  build: { emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 1500 },
});
