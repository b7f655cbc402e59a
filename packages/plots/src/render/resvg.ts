// The rasteriser and its font, which also tell how wide text is where there is no browser to ask.
import type { Resvg } from "@resvg/resvg-wasm";
import { FULL_WIDTH } from "../text.ts";
import { FONT } from "../theme.ts";

export interface Rasteriser {
  png(svg: string, scale: number, fonts: readonly Uint8Array[]): Uint8Array;
  /** In ems. */
  textWidth(text: string): number;
  canDraw(character: string, fonts: readonly Uint8Array[]): boolean;
}

let loading: Promise<Rasteriser> | undefined;
export const loadRasteriser = (): Promise<Rasteriser> => (loading ??= start());

async function start(): Promise<Rasteriser> {
  const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const [resvg, wasm, ownFont] = await Promise.all([
    import("@resvg/resvg-wasm"),
    readFile(load.resolve("@resvg/resvg-wasm/index_bg.wasm")),
    readFile(load.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf")),
  ]);
  await resvg.initWasm(wasm).catch((error: Error) => {
    // The program may use resvg itself.
    if (!error.message.startsWith("Already initialized")) throw error;
  });

  function read<Result>(
    svg: string,
    use: (tree: InstanceType<typeof Resvg>) => Result,
    fonts: readonly Uint8Array[] = [],
    scale = 1,
  ): Result {
    const tree = new resvg.Resvg(svg, {
      font: { fontBuffers: [ownFont, ...fonts], defaultFontFamily: FONT },
      fitTo: { mode: "zoom", value: scale },
    });
    try {
      return use(tree);
    } finally {
      tree.free();
    }
  }

  const inkWidth = (text: string): number =>
    read(specimen(text), (tree) => taking(tree.getBBox(), (box) => box?.width ?? 0));
  const widths = new Map<string, number>();
  const bars = inkWidth("||");
  function advance(character: string): number {
    // The font has none of these, but whatever shows an SVG will have.
    if (FULL_WIDTH.test(character)) return 1.05;
    if (!widths.has(character))
      widths.set(character, (inkWidth(`|${character}|`) - bars) / SPECIMEN_SIZE);
    return widths.get(character) as number;
  }
  const outline = (character: string, fonts: readonly Uint8Array[]): string =>
    read(specimen(character), String, fonts);

  return {
    png: (svg, scale, fonts) =>
      read(svg, (tree) => taking(tree.render(), (image) => image.asPng()), fonts, scale),
    textWidth: (text) => [...text].reduce((width, character) => width + advance(character), 0),
    // No font has U+10FFFD, so it draws as the box that stands for a missing glyph.
    canDraw: (character, fonts) => outline(character, fonts) !== outline("\u{10fffd}", []),
  };
}

const SPECIMEN_SIZE = 100;

function specimen(text: string): string {
  const escaped = [...text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")].map(
    (character) => `&#${character.codePointAt(0)};`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="200"><text y="150" font-size="${SPECIMEN_SIZE}">${escaped.join("")}</text></svg>`;
}

/** Uses an object that lives in WebAssembly's memory, and frees it. */
function taking<Owned extends { free(): void } | undefined, Result>(
  owned: Owned,
  use: (owned: Owned) => Result,
): Result {
  try {
    return use(owned);
  } finally {
    owned?.free();
  }
}
