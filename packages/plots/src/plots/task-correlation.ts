import { label, labelAxis } from "../axes.ts";
import { byShade } from "../colors.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { cells, texts } from "../marks.ts";
import { distinct, drawable, type RowsIn, readRows, requireColumns } from "../rows.ts";
import { emWidth, tooltip } from "../text.ts";
import { LABEL_SIZE } from "../theme.ts";

/** A matrix of the correlations between tasks. Up to twelve tasks, each cell states its value. */
export function taskCorrelationPlot(
  source: RowsIn<"taskCorrelations">,
  options: PlotOptions = {},
): Plot {
  const { rows, notes } = drawable(readRows(source, "taskCorrelations"), ["correlation"]);
  requireColumns(rows, "task", "other_task");
  const tasks = [...new Set([...distinct(rows, "task"), ...distinct(rows, "other_task")])];
  const points = rows.map((row) => ({
    x: label(String(row.other_task ?? "")),
    y: label(String(row.task ?? "")),
    shade: row.correlation,
    text: row.correlation
      .toFixed(2)
      .replace(/^-(?=0.00)/, "")
      .replace("-", "−"),
    tip: tooltip(row, ["task", "other_task", "correlation"]),
  }));
  const y = labelAxis("", tasks);
  const side = Math.max(200, y.length(tasks.length > 12 ? 16 : 44));
  const { width = side, height = side } = options;
  const [wide, tall] = [width / tasks.length, height / tasks.length];
  const x = labelAxis(
    "",
    tasks,
    tasks.some(
      (task) => task.includes("\n") || emWidth(task) > Math.min(20, (wide - 6) / LABEL_SIZE),
    ),
  );
  const stated = wide >= 38 && tall >= 14 && tasks.length <= 12 ? points : [];
  const layers = [
    cells(points, byShade("Correlation", [-1, 1], "redblue")),
    texts(stated.filter(({ shade }) => Math.abs(shade) <= 0.65)),
    texts(
      stated.filter(({ shade }) => Math.abs(shade) > 0.65),
      { color: "white" },
    ),
  ];
  return figure([{ x, y, width, height, layers }], options, notes);
}
