// The built workbench in Chromium, served under a sub-path.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import sirv from "sirv";
import { ROOT } from "../paths.ts";
import { ISOLATION, launchChromium } from "./page.ts";

/** The folder that is served, and the workbench's place in it. */
const SERVED = {
  folder: process.env.MATGPR_WORKBENCH ?? join(ROOT, "dist", "workbench"),
  page: "",
};
const SUB_PATH = "/some/sub-path/";

export interface Visit {
  readonly page: Page;
  /** Errors, console messages, and requests that fail or go to another origin. */
  readonly problems: readonly unknown[];
  /** Presses a button, and waits for the jobs that it starts. */
  press(name: string | RegExp): Promise<void>;
  /** The same for a button that asks for a file. */
  choose(name: string, path: string): Promise<void>;
  /** Waits until no job runs. */
  idle(): Promise<void>;
}

export async function openWorkbench(): Promise<{
  visit(options?: BrowserContextOptions & { isolated?: boolean }): Promise<Visit>;
  close(): Promise<void>;
}> {
  // As the latest visit asked.
  let isIsolated = false;
  const serve = sirv(SERVED.folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    serve(request, isIsolated ? response.setHeaders(new Headers(ISOLATION)) : response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await launchChromium();

  return {
    async visit({ isolated = false, ...options } = {}) {
      isIsolated = isolated;
      const context = await browser.newContext(options);
      context.setDefaultTimeout(120_000);
      const problems: unknown[] = [];
      context
        .on("weberror", (error) => problems.push(error.error()))
        .on("console", (message) => problems.push(message.text()))
        .on("request", (sent) => new URL(sent.url()).origin === origin || problems.push(sent.url()))
        .on("response", (reply) => reply.status() < 400 || problems.push(reply.url()));
      const page = await context.newPage();
      await page.goto(origin + SUB_PATH + SERVED.page);
      const button = (name: string | RegExp): Promise<void> =>
        page.getByRole("button", { name }).first().click();
      const idle = (): Promise<void> => page.locator(".job").waitFor({ state: "detached" });
      return {
        page,
        problems,
        idle,
        press: (name) => button(name).then(idle),
        async choose(name, path) {
          const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name)]);
          await chooser.setFiles(path);
          await idle();
        },
      };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
