import { numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { listNames, PlotError } from "../error.ts";
import { figure, type Panel, type Plot, type PlotOptions } from "../figure.ts";
import { columns, curve, dots } from "../marks.ts";
import {
  distinct,
  drawable,
  groupBy,
  groupByVarying,
  type NumericRow,
  type PlotRows,
  type Row,
  readRows,
  requireColumns,
} from "../rows.ts";
import { extent } from "../statistics.ts";
import { tooltip } from "../text.ts";
import { GREY, PALETTE } from "../theme.ts";

const [CAMPAIGN, ITERATION, TYPE] = [
  "matgpr_campaign_id",
  "matgpr_iteration",
  "matgpr_record_type",
];

export interface CampaignProgressPlotOptions extends PlotOptions {
  /** By default each campaign in the log gets a panel. */
  readonly campaignId?: string;
  /** The measured column to follow. Without it, the records of each type are counted. */
  readonly target?: string;
  /** Needed with `target`. */
  readonly goal?: "maximize" | "minimize";
}

/** A campaign's log by iteration: its measurements and the best so far, or else how many records it gained. */
export function campaignProgressPlot(
  log: PlotRows,
  options: CampaignProgressPlotOptions = {},
): Plot {
  const { campaignId, target, goal } = options;
  const all = readRows(log);
  requireColumns(all, ITERATION, TYPE);
  const own = campaignId === undefined ? all : inCampaign(all, campaignId);
  if (target === undefined) {
    const { rows, notes } = drawable(own, [ITERATION]);
    const types = distinct(rows, TYPE);
    const panels = groupByVarying(rows, [CAMPAIGN]).map(([title, group]) => ({
      title,
      ...counts(group, types),
    }));
    return figure(panels, options, notes);
  }
  if (goal !== "maximize" && goal !== "minimize") {
    throw new PlotError(
      `Say which values of "${target}" are best, with goal: "maximize" or "minimize".`,
      { code: "bad-option" },
    );
  }
  requireColumns(own, target);
  const observed = uncorrected(own).filter((row) => row[TYPE] === "observation");
  if (observed.length === 0)
    throw new PlotError("The log has no observation yet. Leave target out to count its records.", {
      code: "no-rows",
    });
  const { rows, notes } = drawable(observed, [target, ITERATION]);
  const panels = groupByVarying(rows, [CAMPAIGN]).map(([title, group]) => ({
    title,
    ...measurements(group, target, goal),
  }));
  return figure(panels, options, notes);
}

/** The rows that no later revision has replaced. */
function uncorrected(rows: readonly Row[]): Row[] {
  const revisionOf = (row: Row): number => Number(row.matgpr_revision) || 0;
  const resultOf = (row: Row): string =>
    JSON.stringify([row[CAMPAIGN], row.matgpr_experiment_id, row.matgpr_replicate]);
  const ascending = rows.toSorted((a, b) => revisionOf(a) - revisionOf(b));
  const latest = new Map(ascending.map((row) => [resultOf(row), revisionOf(row)]));
  return rows.filter((row) => [0, latest.get(resultOf(row))].includes(revisionOf(row)));
}

function inCampaign(rows: readonly Row[], id: string): Row[] {
  const own = rows.filter((row) => String(row[CAMPAIGN]) === String(id));
  if (own.length > 0) return own;
  const present = listNames(distinct(rows, CAMPAIGN));
  throw new PlotError(`The log has no campaign "${id}". Use one of: ${present}.`, {
    code: "no-rows",
  });
}

function counts(rows: readonly NumericRow<string>[], types: readonly string[]): Panel {
  const width = 0.8 / types.length;
  const bars = groupBy(rows, (row) => [row[ITERATION], row[TYPE]].join()).map(([, records]) => {
    const [iteration, series] = [records[0][ITERATION], String(records[0][TYPE] ?? "")];
    const low = iteration - 0.4 + width * types.indexOf(series);
    const tip = tooltip({ iteration, type: series, records: records.length });
    return { x: iteration, y: records.length, low, high: low + width, series, tip };
  });
  return {
    x: numberAxis(
      "Iteration",
      bars.flatMap(({ x }) => [x - 0.4, x + 0.4]),
      { integer: true },
    ),
    y: numberAxis(
      "Records",
      bars.map(({ y }) => y),
      { integer: true, fromZero: true },
    ),
    layers: [columns(bars, bySeries(types))],
  };
}

const [MEASURED, BEST] = ["Measured", "Best so far"];

function measurements(rows: readonly NumericRow<string>[], target: string, goal: string): Panel {
  const each = rows
    .map((row) => {
      const tip = tooltip(row, ["candidate_id", "formula", ITERATION, target]);
      return { x: row[ITERATION], y: row[target], series: MEASURED, tip };
    })
    .sort((a, b) => a.x - b.x);
  let best = each[0].y;
  const bests = groupBy(each, ({ x }) => x).map(([iteration, batch]) => {
    best = extent([best, ...batch.map(({ y }) => y)])[goal === "maximize" ? 1 : 0];
    return { x: batch[0].x, y: best, series: BEST, tip: tooltip({ iteration, [BEST]: best }) };
  });
  const paint = bySeries([BEST, MEASURED], { colors: [PALETTE[0], GREY] });
  return {
    x: numberAxis(
      "Iteration",
      each.map(({ x }) => x),
      { integer: true },
    ),
    y: numberAxis(
      target,
      each.map(({ y }) => y),
    ),
    layers: [dots(each, paint), ...curve(bests, paint)],
  };
}
