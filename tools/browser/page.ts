// The built package in Chromium, bundled with no special settings. CHROMIUM may name the browser.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { buildSync } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";
import { ROOT } from "../paths.ts";

export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const TYPES: Readonly<Record<string, string>> = {
  "": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};
const HTML = '<link rel="icon" href="data:,">';

export interface Visit {
  readonly page: Page;
  /** The page's errors and console messages, and the files that it has asked for. */
  readonly problems: readonly unknown[];
  readonly requests: readonly string[];
  /** Calls `job(matgpr, argument)` in the page. The job can use nothing from outside itself. */
  run<Argument, Result>(
    job: (library: never, argument: Argument) => Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
}

export const launchChromium = (flags: readonly string[] = []): Promise<Browser> =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      ...flags,
    ],
  });

/** Serves the bundle, and any further `files` by their base names, to a new Chromium. */
export async function openBrowser(
  files: readonly string[] = [],
  flags?: readonly string[],
): Promise<{ visit(isolated?: boolean): Promise<Visit>; close(): Promise<void> }> {
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, "tools/browser/index.js")],
    outdir: "bundle",
    bundle: true,
    splitting: true,
    format: "esm",
    write: false,
    tsconfigRaw: {},
  });
  const served = new Map<string, string | Uint8Array>([
    ["/isolated", HTML],
    ["/plain", HTML],
    ...outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents] as const),
    ...files.map((path) => [`/${basename(path)}`, readFileSync(path)] as const),
  ]);
  const server = createServer(({ url = "" }, response) => {
    const headers = {
      "Content-Type": TYPES[extname(url)] ?? "application/octet-stream",
      ...(url !== "/plain" && ISOLATION),
    };
    response.writeHead(served.has(url) ? 200 : 404, headers).end(served.get(url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await launchChromium(flags);

  return {
    async visit(isolated = false) {
      const page = await browser.newPage();
      const problems: unknown[] = [];
      const requests: string[] = [];
      page
        .on("pageerror", (error) => problems.push(error))
        .on("console", (message) => problems.push(message.text()));
      page.on("request", (request) => requests.push(basename(request.url())));
      await page.goto(
        `http://127.0.0.1:${(server.address() as AddressInfo).port}/${isolated ? "isolated" : "plain"}`,
      );
      const run: Visit["run"] = (job, argument) =>
        page.evaluate(
          `import("/index.js").then((library) => (${job})(library, ${JSON.stringify(argument)}))`,
        );
      return { page, problems, requests, run };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
