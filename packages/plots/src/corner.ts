import type { NumberAxis } from "./axes.ts";
import { type Layer, texts } from "./marks.ts";
import { emWidth } from "./text.ts";
import { LABEL_SIZE, LINE_HEIGHT } from "./theme.ts";

const INSET = 7;

/**
 * Text in the top left or bottom right corner of a panel with one `axis` for x and y,
 * if either corner is clear of the points, their intervals and the diagonal.
 */
export function inFreeCorner(
  lines: readonly string[],
  points: readonly Readonly<Record<"x" | "y" | "low" | "high", number>>[],
  { domain: [start, end], position }: NumberAxis,
  { width, height }: { readonly width: number; readonly height: number },
): Layer | undefined {
  const wide = (Math.max(...lines.map(emWidth)) * LABEL_SIZE + 2 * INSET) / width;
  const tall = (lines.length * LINE_HEIGHT + 2 * INSET) / height;
  if (lines.length === 0 || wide + tall > 1) return undefined;
  const clear = (covers: (x: number, y: number) => boolean): boolean =>
    !points.some(({ x, y, low, high }) =>
      [y, low, high].some((value) => covers(position(x), position(value))),
    );

  const text = lines.join("\n");
  if (clear((x, y) => x < wide && y > 1 - tall))
    return texts([{ x: start, y: end, text }], {
      align: "left",
      baseline: "top",
      dx: INSET,
      dy: INSET,
    });
  if (!clear((x, y) => x > 1 - wide && y < tall)) return undefined;
  const dy = -INSET - (lines.length - 1) * LINE_HEIGHT;
  return texts([{ x: end, y: start, text }], {
    align: "right",
    baseline: "bottom",
    dx: -INSET,
    dy,
  });
}
