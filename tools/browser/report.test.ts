import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { openBrowser } from "./page.ts";

const browser = await openBrowser();
afterAll(browser.close);
const folder = scratchFolder();

const TARGET = "</title><script>alert(1)</script>";
const NAMES = ["<script>", "a.b[0]", `'><img src=x onerror=alert(1)>&amp;`, "long_".repeat(30)];
const SMILES = ["CCO", "c1ccccc1O", "CC(=O)N", "CCCCl", "C1CCCCC1", "CC#N"];
const lines = Array.from({ length: 36 }, (_, row) => {
  const [a, b] = [Math.sin(row), Math.cos(2.3 * row)];
  const y = 1e-12 * (3 * a + b + (row % 6) + 0.2 * Math.sin(97 * row));
  return [a, b, ["</svg>", "<b>x"][(row >> 2) % 2], Math.sin(5.1 * row), SMILES[row % 6], y].join();
});
folder.write("runs.csv", [[...NAMES, "smiles", TARGET].join(), ...lines].join("\n"));
const made = folder.matgpr("evaluate runs.csv --report report.html --target", TARGET);

/** Opens the file as a reader would. */
async function openReport() {
  expect(made.status, made.stderr).toBe(0);
  const { page, problems } = await browser.visit();
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith("data:") || requests.push(request.url()),
  );
  const url = pathToFileURL(join(folder.path, "report.html")).href;
  await page.goto(url);
  return { page, problems, requests, url };
}

it("opens with no console message and no request, and shows every name as text", async () => {
  const { page, problems, requests, url } = await openReport();
  expect(await page.title()).toBe(`Validation of ${TARGET}`);
  expect(await page.locator("dd .name").allTextContents()).toEqual(
    expect.arrayContaining([...NAMES, TARGET]),
  );
  expect(await page.locator("svg text").allTextContents()).toEqual(
    expect.arrayContaining(["<script>", "a.b[0]"]),
  );
  expect(await page.locator("script, [onerror], b").count()).toBe(0);

  const widths = await page
    .locator(".rows img")
    .evaluateAll((images) => images.map((image) => image.naturalWidth));
  expect(widths).toHaveLength(9);
  expect(Math.min(...widths)).toBeGreaterThan(0);
  expect(requests).toEqual([url]);
  expect(problems).toEqual([]);
});

it("fits a phone's width", async () => {
  const { page } = await openReport();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

it("saves a figure as an SVG file with all its rows", async () => {
  const { page, problems } = await openReport();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save as SVG").first().click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^parity-[\w-]+\.svg$/);
  const dots = await page.evaluate(
    (svg) =>
      new DOMParser()
        .parseFromString(svg, "image/svg+xml")
        .querySelectorAll(":root:not(:has(parsererror)) .mark-symbol path").length,
    readFileSync(await download.path(), "utf8"),
  );
  expect(dots).toBe(36);
  expect(problems).toEqual([]);
});

it("is made in a page too", async () => {
  const { problems, run } = await browser.visit();
  const text = await run(async ({ gp, htmlReport }) => {
    const rows = Array.from({ length: 40 }, (_, x) => ({
      x,
      y: Math.sin(x / 4) + 0.05 * Math.sin(97 * x * x),
    }));
    return htmlReport(gp({ target: "y" }), rows);
  });
  expect(text).toContain("Far better than a constant");
  expect(text).toContain("<svg");
  expect(problems).toEqual([]);
});
