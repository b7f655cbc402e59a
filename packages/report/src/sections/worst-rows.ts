// The rows that were predicted worst, which are the first to check for a slip in the table.
import { type Frame, isPlaceholder, toText } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { formatNumber } from "@matgpr/plots";
import { svgUrl } from "../figure.ts";
import type { Scored } from "../held-out.ts";
import { type Content, firstOf, html, joined, named, note } from "../html.ts";
import type { Source } from "../source.ts";
import { capitalized, percent, shortened, within } from "../words.ts";

/** Gives the SVG of a SMILES. */
export type DrawMolecule = (
  smiles: string,
  size: { width: number; height: number },
) => Promise<string>;

const MOST_ROWS = 10;
const MOST_INPUTS = 16;
const DRAWING = { width: 220, height: 130 };

export async function worstRows(
  { rows, scores }: Scored,
  source: Source,
  draw?: DrawMolecule,
): Promise<Content> {
  const errorOf = ({ y_true, y_pred }: Scored["rows"][number]): number => Math.abs(y_true - y_pred);
  const seen = new Set<number>();
  const distinct = rows
    .toSorted((a, b) => errorOf(b) - errorOf(a))
    .filter(({ sample_position }) => seen.size < seen.add(sample_position).size);
  const worst = distinct.slice(0, Math.min(MOST_ROWS, Math.ceil(distinct.length / 4)));
  const items = worst.map(async (one) => {
    const { sample_position: position, y_true, y_pred, y_lower, y_upper } = one;
    const precision = (y_upper - y_lower) / 10;
    const row = source.frame.subset([source.rowOf(position)]);
    const isOutside = y_true < y_lower || y_true > y_upper;
    const shown = [...source.labels, ...source.inputs].map((column) => [
      named(column),
      " ",
      cellOf(row, column),
    ]);
    return html`<li><div>
<p><strong>${capitalized(source.placeOf(position))}</strong>: measured ${within(y_true, precision)}, predicted ${within(y_pred, precision)} (${within(y_lower, precision)} to ${within(y_upper, precision)})${isOutside && ", outside the interval"}</p>
<div class="note">${firstOf(shown, MOST_INPUTS, (some) =>
      joined(
        some.map((pair) => html`<span class="pair">${pair}</span>`),
        " ",
      ),
    )}</div>
</div>${await Promise.all(source.molecules.map((column) => draw && drawing(row, column, draw, source.molecules.length > 1)))}</li>\n`;
  });
  return [
    note(
      `The largest errors, with ${percent(scores.confidence_level, 1)} intervals. Check these rows for slips, and for anything that they have in common.${source.frame.origin ? "" : " Rows count from 0."}`,
    ),
    html`<ol class="rows">${await Promise.all(items)}</ol>\n`,
  ];
}

function cellOf(row: Frame, column: string): Content {
  const [cell] = Array.from(row.column(column));
  if (typeof cell !== "string" && isPlaceholder(cell)) return html`<em>empty</em>`;
  return html`<bdi>${typeof cell === "number" ? formatNumber(cell, 6) : shortened(toText(cell), 120)}</bdi>`;
}

/** As an image, so that its styles and ids stay apart from the page's. A SMILES that cannot be drawn is still listed. */
async function drawing(
  row: Frame,
  column: string,
  draw: DrawMolecule,
  isCaptioned: boolean,
): Promise<Content> {
  const smiles = toText(row.column(column)[0]);
  try {
    const url = svgUrl(await draw(smiles, DRAWING));
    return html`<figure><img alt="${smiles}" src="${url}">${isCaptioned && html`<figcaption>${column}</figcaption>`}</figure>`;
  } catch (error) {
    if (error instanceof MatgprError) return false;
    throw error;
  }
}
