import { createRequire } from "node:module";
import Ajv from "ajv";
import { compile } from "vega-lite";
import { describe, expect, it, vi } from "vitest";
import { toSvg } from "../src/node.ts";
import { examples } from "./examples.ts";
import { dotsOf, textsOf, tooltipsOf } from "./svg.ts";

const ODD = `<script>a.b[0]"'\\&{温}`;
const usual = examples();
const tiny = examples({ unit: 1e-13 });
const odd = examples({
  name: (text) => `${ODD}\n${text}`,
  options: { title: ODD, xTitle: ODD, yTitle: ODD },
});

const schema = createRequire(import.meta.url)("vega-lite/vega-lite-schema.json");
const quickly = { validateSchema: false, inlineRefs: false, code: { optimize: false } };
const meetsSchema = new Ajv({ strict: false, validateFormats: false, ...quickly }).compile(schema);

/** Every string of a compiled spec that Vega runs or looks up as a field. */
const codeIn = (node) =>
  Object.entries(node ?? {}).flatMap(([key, value]) => {
    if (typeof value === "object") return key === "values" ? [] : codeIn(value);
    return ["signal", "expr", "update", "test", "field"].includes(key) ? [value] : [];
  });

describe.each(Object.keys(usual))("%s", (name) => {
  it("is plain JSON, which renders without complaint and stays as it was", async () => {
    const complaints = ["warn", "error"].map((level) => vi.spyOn(console, level));
    const copy = JSON.parse(JSON.stringify(usual[name]));
    const svg = await toSvg(usual[name]);
    expect(usual[name]).toStrictEqual(copy);
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    expect(tooltipsOf(svg).length).toBeGreaterThanOrEqual(10);
    expect(complaints.flatMap((spy) => spy.mock.calls)).toEqual([]);
  });

  it("meets Vega-Lite's schema", () => {
    for (const plot of [usual[name], tiny[name], odd[name]]) {
      meetsSchema(plot);
      expect(meetsSchema.errors).toBe(null);
    }
  });

  it("is the same picture in units 1e13 times larger, with short ticks", async () => {
    const [svg, tinySvg] = await Promise.all([usual[name], tiny[name]].map(toSvg));
    expect(dotsOf(tinySvg).flat()).toEqual(
      dotsOf(svg)
        .flat()
        .map((at) => expect.closeTo(at, 3)),
    );
    expect(textsOf(tinySvg).join(" ")).not.toMatch(/0\.0000|\de[-−]/);
  });

  it("shows users' text as it is, and keeps it out of expressions and field names", async () => {
    const svg = await toSvg(odd[name]);
    expect(textsOf(svg)).toContain(ODD);
    expect(svg).not.toContain("<script");
    expect(tooltipsOf(svg)).toHaveLength(tooltipsOf(await toSvg(usual[name])).length);
    const code = codeIn(compile(odd[name]).spec);
    expect(code).toContain("y");
    expect(code.join()).not.toMatch(/script|温/);
  });
});
