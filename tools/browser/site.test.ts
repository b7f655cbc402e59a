// The site, built once and served under a sub-path by a plain static server.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { ROOT } from "../paths.ts";
import { launchChromium } from "./page.ts";

const BASE = "/some/path/";
const root = scratchFolder().path;
const built = join(root, BASE);
execSync(`npm run export -- --base ${BASE} --outDir "${built}"`, {
  cwd: join(ROOT, "docs"),
  env: { ...process.env, NODE_ENV: "production" },
  stdio: "pipe",
});

const server = createServer(sirv(root)).listen(0, "127.0.0.1");
await once(server, "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  server.close();
});

const PHONE = { viewport: { width: 375, height: 800 }, hasTouch: true };

/** A page whose test fails on any console error, failed request or request to another origin. */
async function open(path, options) {
  const page = await browser.newPage(options);
  const problems = [];
  const requests = [];
  page
    .on("pageerror", (error) => problems.push(`${page.url()}: ${error}`))
    .on("console", (log) => log.type() === "error" && problems.push(`${page.url()}: ${log.text()}`))
    .on("response", (response) => response.status() >= 400 && problems.push(response.url()))
    .on("request", (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
    const addresses = requests.filter((url) => !url.startsWith("data:"));
    expect(addresses.filter((url) => new URL(url).origin !== origin)).toEqual([]);
  });
  await page.goto(origin + BASE + path);
  return { page, requests };
}

it("has no dead link, and no page that is wider than a phone", async () => {
  const { page } = await open("", PHONE);
  const files = readdirSync(built, { recursive: true }).filter((file) => file.endsWith(".html"));
  const pages = new Map();
  for (const file of files.filter((name) => !name.startsWith("workbench/"))) {
    await page.goto(origin + BASE + file);
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
    const found = await page.evaluate(() => ({
      ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
      links: [...document.querySelectorAll("a[href]")].map(({ href }) => href),
      width: document.documentElement.scrollWidth,
    }));
    expect.soft(found.width, file).toBe(PHONE.viewport.width);
    pages.set(BASE + file, found);
  }

  const isDead = ({ pathname, hash }) => {
    const path = pathname.replace(/\/$/, "/index.html");
    const anchor = decodeURIComponent(hash.slice(1));
    return anchor ? !pages.get(path)?.ids.includes(anchor) : !existsSync(join(root, path));
  };
  const dead = [...pages].flatMap(([path, { links }]) =>
    links
      .filter((link) => link.startsWith(origin) && isDead(new URL(link)))
      .map((link) => `${path} → ${link}`),
  );
  expect(dead).toEqual([]);

  const linked = new Set([...pages.values()].flatMap(({ links }) => links));
  const orphans = [...pages.keys()].filter((path) => !linked.has(origin + path));
  expect(orphans.filter((path) => !/(index|404)\.html$/.test(path))).toEqual([]);
});

it("leads from the landing page to the workbench, as its own tests run it", async () => {
  const [here, tested] = [built, join(ROOT, "dist")].map((folder) =>
    readdirSync(join(folder, "workbench"), { recursive: true }).sort(),
  );
  expect(here).toEqual(tested);
  const { page } = await open("");
  await page.getByRole("link", { name: "Open the workbench" }).click();
  await page.locator("input[type=file]").first().waitFor({ state: "attached" });
  expect(page.url()).toContain(`${BASE}workbench/`);
});

it("finds a page by searching, and shows what its examples gave", async () => {
  const { page } = await open("start.html");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("Abrams");
  await page.locator(".result", { hasText: "A physics mean" }).first().click();
  await page.getByText(/k_slag +[\d.]+ ± [\d.]+/).waitFor();
  expect(await page.locator(".vp-doc img").count()).toBe(2);
});

it("fetches a demo only for its own page", async () => {
  const { page, requests } = await open("library.html");
  await page.waitForLoadState("networkidle");
  const demos = () => requests.flatMap((url) => /\w+Demo/.exec(url)?.[0] ?? []);
  expect(demos()).toEqual([]);
  await page.getByRole("link", { name: "Kernels", exact: true }).first().click();
  await page.locator(".demo").waitFor();
  expect(demos()).toEqual(["KernelDemo"]);
});

describe("the demo of", () => {
  async function openDemo(path) {
    const { page } = await open(path, PHONE);
    const demo = page.locator(".demo");
    const status = demo.getByRole("status");
    await status.filter({ hasText: /\d/ }).waitFor();
    /** What the demo says once the action has changed that. */
    async function after(action) {
      const before = await status.textContent();
      await action();
      await status.filter({ hasNotText: before }).waitFor();
      return status.textContent();
    }
    return { page, demo, after };
  }

  it("kernels follows keys, a finger and the choice of kernel", async () => {
    const { page, demo, after } = await openDemo("kernels.html");
    const point = demo.locator(".handle").nth(3);
    await after(() => demo.getByText("Linear", { exact: true }).tap());
    await after(async () => {
      for (let step = 0; step < 10; step++) await point.press("ArrowUp");
    });
    expect(await point.getAttribute("aria-label")).toContain("3, 2.3");

    const { x, y, width } = await point.boundingBox();
    const touch = await page.context().newCDPSession(page);
    const finger = (type, down) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width / 2, y: y + width / 2 + down }],
      });
    await after(async () => {
      await finger("touchStart", 0);
      for (const down of [40, 80, 160]) await finger("touchMove", down);
      await finger("touchEnd", 160);
    });
    await expect.poll(() => point.getAttribute("aria-label")).toContain("3, -1.2");

    await point.press("Delete");
    await demo.getByText("From 7 points").waitFor();
  });

  it("Arrhenius' law finds the activation energy", async () => {
    const { demo, after } = await openDemo("equations.html");
    const said = await after(() => demo.getByLabel("Noise").press("Home"));
    expect(Number(/energy of ([\d.]+)/.exec(said)[1])).toBeCloseTo(45, 0);
  });

  it("two fidelities gains from the simulations", async () => {
    const { demo, after } = await openDemo("multifidelity.html");
    const said = await after(() => demo.getByLabel("Simulations").press("End"));
    const [, alone, together] = /is ([\d.]+) from .* and ([\d.]+) with 30/.exec(said).map(Number);
    expect(together).toBeLessThan(alone / 2);
  });

  it("a ternary search takes picks by key and by finger, and climbs", async () => {
    const { demo, after } = await openDemo("suggesting.html");
    const diagram = demo.getByRole("application");
    await diagram.press("ArrowUp");
    expect(await after(() => diagram.press("Enter"))).toContain("After 5 experiments");
    let said = await after(() => diagram.locator("polygon").nth(12).tap());
    for (let step = 0; step < 14; step++)
      said = await after(() => demo.getByRole("button", { name: "Measure" }).tap());
    // The first four blends are all under 55.
    expect(
      Number(/After 20 experiments the best value is ([\d.]+\d)/.exec(said)[1]),
    ).toBeGreaterThan(70);
  });
});
