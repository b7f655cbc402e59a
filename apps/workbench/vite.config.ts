import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { licences } from "../../tools/licences.ts";
import { ROOT } from "../../tools/paths.ts";

const bundled = new Set(["node_modules/@fontsource-variable/inter"]);

/** Vite's own `license` option leaves out what workers import. Theirs are built before the page is. */
const noteLicences = ({ isLast = false } = {}): Plugin => ({
  name: "licences",
  generateBundle() {
    for (const id of this.getModuleIds()) if (!id.startsWith("\0")) bundled.add(id);
    if (isLast)
      this.emitFile({ type: "asset", fileName: "LICENSES.txt", source: licences([...bundled]) });
  },
});

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  resolve: {
    // The packages' source, so that nothing needs building or linking first.
    alias: [
      { find: /^matgpr$/, replacement: join(ROOT, "src/index.ts") },
      { find: /^@matgpr\/(.+)/, replacement: join(ROOT, "packages/$1/src/index.ts") },
    ],
  },
  plugins: [noteLicences({ isLast: true })],
  worker: {
    format: "es",
    plugins: () => [noteLicences()],
  },
  build: {
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
