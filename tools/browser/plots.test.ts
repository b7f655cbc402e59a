import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parityPlot, toSvg } from "matgpr";
import { afterAll, expect, it } from "vitest";
import { examples, LONG } from "../../packages/plots/test/examples.ts";
import { openBrowser } from "./page.ts";

const LIBRARIES = ["vega", "vega-lite"];
const { resolve } = createRequire(import.meta.url);
const browser = await openBrowser(
  LIBRARIES.map((name) => join(dirname(resolve(name)), `${name}.min.js`)),
);
afterAll(browser.close);

const rows = [
  { sample_label: `<script>"a.b[0]" 温度`, y_true: 1e-12, y_pred: 2e-12 },
  { sample_label: "other", y_true: 4e-12, y_pred: 3e-12 },
];
const TOOLTIP = `sample_label: <script>"a.b[0]" 温度\ny_true: 1×10⁻¹²\ny_pred: 2×10⁻¹²`;
const DOT = '[aria-roledescription="point"]';

it("a page renders a plot, fetching Vega only then, and the dot under the pointer has a title", async () => {
  const { page, problems, requests, run } = await browser.visit();
  await run(async (library, table) => library.parityPlot(table), rows);
  const fetched = requests.length;
  await run(async (library, table) => {
    document.body.innerHTML = await library.toSvg(library.parityPlot(table));
  }, rows);
  expect(requests.length).toBeGreaterThan(fetched);
  await page.locator(DOT).first().hover();
  expect(await page.locator("path:hover > title").textContent()).toBe(TOOLTIP);
  expect(problems).toEqual([]);
});

it("a live Vega view shows the same tooltip", async () => {
  const { page, problems } = await browser.visit();
  for (const name of LIBRARIES) await page.addScriptTag({ url: `/${name}.min.js` });
  await page.evaluate(async (plot) => {
    const container = document.body.appendChild(document.createElement("main"));
    await new vega.View(vega.parse(vegaLite.compile(plot).spec), {
      renderer: "svg",
      container,
    }).runAsync();
  }, parityPlot(rows));
  await page.locator(DOT).first().hover();
  expect(await page.locator("main").getAttribute("title")).toBe(TOOLTIP);
  expect(problems).toEqual([]);
});

/** Text that leaves its picture or runs into other text, as the browser lays it out. */
function misplacedText() {
  return [...document.querySelectorAll("svg")].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const boxes = [...svg.querySelectorAll('text:not([opacity="0"])')]
      .filter((text) => text.textContent)
      .map((text) => [text.textContent, text.getBoundingClientRect()]);
    return boxes.flatMap(([text, box], index) => {
      const inside =
        box.left >= frame.left &&
        box.right <= frame.right &&
        box.top >= frame.top &&
        box.bottom <= frame.bottom;
      const hit = boxes
        .slice(0, index)
        .find(
          ([, other]) =>
            Math.min(
              box.right - other.left,
              other.right - box.left,
              box.bottom - other.top,
              other.bottom - box.top,
            ) > 1,
        );
      return [
        ...(inside ? [] : [`${text} is clipped`]),
        ...(hit ? [`${text} overlaps ${hit[0]}`] : []),
      ];
    });
  });
}

it.each([
  ["10 points", { count: 10 }],
  ["300 points", { count: 300 }],
  ["5,000 points", { count: 5000 }],
  ["long titles", LONG],
  ["long names", { name: LONG.name }],
  ["wide letters", { name: (text) => `${text}${"W".repeat(50)}` }],
  ["values near 1e-12", { unit: 1e-13 }],
  ["values near 1e12", { unit: 1e11 }],
])("with %s, Node's SVGs share a page, and no text is clipped or overlaps", async (_, settings) => {
  const { page, problems } = await browser.visit();
  const svgs = await Promise.all(Object.values(examples(settings)).map(toSvg));
  await page.setContent(svgs.join(""));
  expect(await page.locator("svg").count()).toBe(svgs.length);
  expect(await page.evaluate(misplacedText)).toEqual([]);
  const ids = await page.$$eval("[id]", (elements) => elements.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  expect(problems).toEqual([]);
});
