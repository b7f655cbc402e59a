interface TextMetrics {
  width(item: { fontSize?: number; limit?: number }, text: unknown): number;
  estimateWidth: unknown;
}

/**
 * Without a canvas, as in Node or a worker, Vega takes every character to be 0.8 em wide. This is its hook for
 * doing better. `widthOf` gives ems, and the first to be offered stays.
 */
export function measureText(vega: object, widthOf: (text: string) => number): void {
  const { textMetrics } = vega as { textMetrics: TextMetrics };
  if (textMetrics.width !== textMetrics.estimateWidth) return;
  textMetrics.width = ({ fontSize = 11, limit }, text) =>
    Math.min(fontSize * widthOf(String(text ?? "").trim()), limit || Number.POSITIVE_INFINITY);
}
