// What a page gets of an installed package, by Vite or esbuild with no settings.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Browser } from "playwright-core";
import { USER_ENVIRONMENT } from "./consumers.ts";

export const VITE = "node_modules/vite/bin/vite.js";

/** A page that fits y = 2x on arrays, or with `#formulas` the share of nickel, and shows a prediction. */
export function writeApp(folder: string, from: string): void {
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
  );
  writeFileSync(
    join(folder, "main.js"),
    `import { gp } from "${from}";
    const shares = [1, 2, 3, 4, 6, 7, 8, 9];
    const inputs = (xs) =>
      location.hash ? { formula: xs.map((x) => "Ni" + x + "Al" + (10 - x)) } : xs.map((x) => [x]);
    const fitted = await gp().fit(inputs(shares), shares.map((x) => 2 * x));
    const { mean } = await fitted.predict(inputs([4.5]));
    document.body.append(Object.assign(document.createElement("output"), { value: mean[0] }));`,
  );
}

/** Runs `vite ARGS` on the loopback address for as long as `job` takes. */
export async function withVite<Result>(
  cwd: string,
  args: readonly string[],
  job: (url: string) => Promise<Result>,
): Promise<Result> {
  const vite = spawn(process.execPath, [VITE, ...args, "--host", "127.0.0.1"], {
    cwd,
    env: USER_ENVIRONMENT,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(vite, "exit");
  try {
    for await (const line of createInterface(vite.stdout)) {
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? [];
      if (url) return await job(url);
    }
    throw new Error("Vite ended before it served anything.");
  } finally {
    vite.kill();
    await closed;
  }
}

/** The prediction that the page shows, its errors, and every file that it loaded. */
export async function visitApp(
  browser: Browser,
  url: string,
): Promise<{ mean: number; problems: string[]; files: Buffer[] }> {
  const page = await browser.newPage();
  const problems: string[] = [];
  const files: Promise<Buffer>[] = [];
  page.on("response", (response) => files.push(response.body()));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) problems.push(message.text());
  });
  const crash = new Promise<never>((_, reject) => page.on("pageerror", reject));
  try {
    const shown = page.goto(url).then(() => page.textContent("output"));
    const mean = Number(await Promise.race([shown, crash]));
    return { mean, problems, files: await Promise.all(files) };
  } finally {
    await page.close();
  }
}
