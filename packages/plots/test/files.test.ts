import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { lossPlot, savePlot, toPng, toSvg } from "../src/node.ts";
import { examples } from "./examples.ts";

const folder = mkdtempSync(join(tmpdir(), "plots-"));
afterAll(() => rmSync(folder, { recursive: true }));
const titled = (title) => lossPlot([3, 2, 1], { title });
const plot = titled("Loss");

it("saves by the path's ending, into a new folder", async () => {
  const path = (ending) => join(folder, "figures", `loss.${ending}`);
  await Promise.all(
    ["svg", "PNG", "json"].map((ending) => savePlot(plot, path(ending), { scale: 2 })),
  );
  const [svg, png] = [readFileSync(path("svg"), "utf8"), readFileSync(path("PNG"))];
  expect(JSON.parse(readFileSync(path("json"), "utf8"))).toEqual(plot);
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));
  expect(readdirSync(join(folder, "figures"))).toHaveLength(3);
});

it("draws text into a PNG", async () => {
  const [one, other] = await Promise.all(
    ["1 µm", "2 µm"].map((title) => toPng(titled(title), { scale: 1 })),
  );
  expect(Buffer.compare(one, other)).not.toBe(0);
});

it("refuses a letter that no font has, until it is given one", async () => {
  const bold = titled("\u{1d400}");
  await expect(toPng(bold)).rejects.toThrow(/can draw "\u{1d400}".*SVG/u);
  const font = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf");
  expect((await toPng(bold, { fonts: [font], scale: 1 })).length).toBeGreaterThan(1000);
  await expect(toPng(bold, { fonts: ["absent.ttf"] })).rejects.toThrow(
    "Cannot read the font absent.ttf",
  );
});

it("renders characters that XML forbids as a mark", async () => {
  expect(await toSvg(titled("a\u0000b\ud800"))).toContain("a\ufffdb\ufffd");
  expect((await toPng(titled("a\u0000b\ud800"), { scale: 1 })).length).toBeGreaterThan(1000);
});

it("leaves a file as it was when it cannot be replaced", async () => {
  const path = join(folder, "old.png");
  writeFileSync(path, "old");
  await expect(savePlot(plot, path, { scale: 0 })).rejects.toThrow("scale must be");
  await expect(savePlot(plot, path, { scale: 1000 })).rejects.toThrow("Change scale");
  await expect(savePlot(path, plot)).rejects.toThrow("not a plot");
  await expect(savePlot(plot, join(path, "new.svg"))).rejects.toThrow(/Cannot write .*new\.svg/);
  await expect(savePlot(plot, join(folder, "old.pdf"))).rejects.toThrow(".svg, .png or .json");
  expect(readFileSync(path, "utf8")).toBe("old");
});

it("gives each plot ids of its own, the same every time", async () => {
  const { shapBeeswarm, taskCorrelation } = examples();
  const svgs = await Promise.all([shapBeeswarm, taskCorrelation, shapBeeswarm].map(toSvg));
  const [first, second] = svgs.map((svg) => / id="(.*?)"/.exec(svg)[1]);
  expect(first).not.toBe(second);
  expect(svgs[0]).toContain(`fill="url(#${first})"`);
  expect(svgs[2]).toBe(svgs[0]);
});
