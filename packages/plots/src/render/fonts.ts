import { PlotError } from "../error.ts";
import type { Rasteriser } from "./resvg.ts";

/** Where macOS, Windows, Debian, Fedora and Arch keep fonts for Chinese, Japanese and Korean. */
const SYSTEM_FONTS = [
  "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
  "C:/Windows/Fonts/msyh.ttc",
  "C:/Windows/Fonts/malgun.ttf",
  "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
  "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
  "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
];

/** The further fonts that an SVG's text needs. Text that none can draw is refused, not drawn as boxes. */
export async function fontsFor(
  svg: string,
  paths: readonly string[],
  { canDraw }: Rasteriser,
): Promise<Uint8Array[]> {
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const fonts: Uint8Array[] = [];
  const characters = new Set(svg.replace(/<[^>]*>/g, "").match(/[^\p{ASCII}\p{Z}\p{C}\p{M}]/gu));
  let missing = [...characters].filter((character) => !canDraw(character, []));
  for (const path of [...paths, ...SYSTEM_FONTS]) {
    if (missing.length === 0) break;
    const font = await readFile(path).catch((cause) => {
      if (paths.includes(path))
        throw new PlotError(`Cannot read the font ${path}. Check the path.`, {
          code: "file",
          cause,
        });
    });
    if (!font) continue;
    fonts.push(font);
    missing = missing.filter((character) => !canDraw(character, [font]));
  }
  if (missing.length === 0) return fonts;
  throw new PlotError(
    `No font at hand can draw "${missing.slice(0, 10).join("")}" in a PNG. Save the plot as SVG, or give the path of a font that can in the option fonts.`,
    { code: "missing-font" },
  );
}
