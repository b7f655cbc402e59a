import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitepress";
import { keepLinksInside, markUpTables, showOutputs } from "./markdown.ts";
import { SIDEBAR } from "./sidebar.ts";

const logo = readFileSync(new URL("../public/logo.svg", import.meta.url), "utf8");

export default defineConfig({
  title: "matgpr",
  description: "Gaussian-process regression and Bayesian optimisation for materials science",
  lang: "en-GB",
  metaChunk: true,
  srcExclude: ["public/**"],
  head: [["link", { rel: "icon", href: `data:image/svg+xml,${encodeURIComponent(logo)}` }]],
  markdown: { config: (md) => void md.use(showOutputs).use(markUpTables).use(keepLinksInside) },
  themeConfig: {
    logo: { src: "/logo.svg", alt: "" },
    nav: [
      { text: "Manual", link: "/start", activeMatch: "^/(?!reference/(api|commands)|$)" },
      { text: "Commands", link: "/reference/commands/", activeMatch: "^/reference/commands/" },
      { text: "API", link: "/reference/api/", activeMatch: "^/reference/api/" },
      { text: "Workbench", link: "/workbench/index.html", target: "_self" },
    ],
    sidebar: SIDEBAR,
    search: { provider: "local" },
    footer: { message: "matgpr is free software under the MIT licence." },
  },
  vite: {
    // The demos run the packages' source, so that nothing needs building or linking first.
    resolve: {
      alias: [
        {
          find: /^@matgpr\/(.+)/,
          replacement: fileURLToPath(new URL("../../packages/$1/src/index.ts", import.meta.url)),
        },
      ],
    },
    build: {
      target: "es2022",
      chunkSizeWarningLimit: 1500,
      // Rollup mistakes two of zod's comments for annotations.
      rollupOptions: { onwarn: (log, warn) => log.code === "INVALID_ANNOTATION" || warn(log) },
    },
  },
});
