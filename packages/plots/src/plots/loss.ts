import { numberAxis } from "../axes.ts";
import { solid } from "../colors.ts";
import { PlotError } from "../error.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { curve } from "../marks.ts";
import { drawable, readRows } from "../rows.ts";
import { tooltip } from "../text.ts";

/** The loss at each step of a fit: `fitted.search.lossHistory`. */
export function lossPlot(history: ArrayLike<number>, options: PlotOptions = {}): Plot {
  if (!history?.length) {
    throw new PlotError(
      "lossPlot takes an array of one or more losses, such as fitted.search.lossHistory.",
      { code: "no-rows" },
    );
  }
  const steps = Array.from(history, (loss, index) => ({ step: index + 1, loss }));
  const { rows, notes } = drawable(readRows(steps), ["loss", "step"]);
  const points = rows.map((row) => ({ x: row.step, y: row.loss, tip: tooltip(row) }));
  const x = numberAxis(
    "Step",
    rows.map(({ step }) => step),
    { integer: true },
  );
  const y = numberAxis(
    "Loss",
    rows.map(({ loss }) => loss),
  );
  return figure([{ x, y, layers: curve(points, solid()) }], options, notes);
}
