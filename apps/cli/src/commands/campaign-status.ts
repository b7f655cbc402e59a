import { type Campaign, type CampaignStatus, describeGoal } from "@matgpr/bo";
import { Frame, readNumbers, type Table, toLabel, toTable } from "@matgpr/data";
import { range, toDigits } from "@matgpr/linalg";
import { prepare } from "../job.ts";
import { reportWarnings } from "../notes.ts";
import { align, emit, formatJson } from "../output.ts";
import { note, plural, printable } from "../terminal.ts";
import { type CampaignFlags, open } from "./campaign-open.ts";

interface Flags extends CampaignFlags {
  readonly json?: boolean;
  readonly plot?: string;
}

const ID = "matgpr_experiment_id";
const MOST_LISTED = 20;

export async function status(path: string, flags: Flags): Promise<void> {
  const { json, plot } = flags;
  await prepare(flags, [path]);
  const campaign = await open(path, flags);
  const state = await campaign.status();
  reportWarnings(state.warnings);
  const next = nextStep(state, path);
  await emit(
    json
      ? asJson(state, next)
      : `${describe(state, campaign.columns.inputs)}\n${printable(next)}\n`,
  );
  if (plot !== undefined) await draw(campaign, state, plot);
}

function nextStep({ pending, available, usesModel }: CampaignStatus, path: string): string {
  if (pending.numRows() > 0)
    return `Next: run the pending experiments, then matgpr campaign tell ${path} SHEET. If the sheet is lost: matgpr campaign ask ${path} --again`;
  if (available === 0) return "Every candidate has been tried. To go on, add rows to the pool.";
  return `Next: matgpr campaign ask ${path}${usesModel ? "" : " (a spread-out batch, as too little is measured for a model)"}`;
}

function asJson(state: CampaignStatus, next: string): string {
  const tables = (
    ["best", "results", "pending", "incomplete", "failed", "withdrawn", "observations"] as const
  ).map((name) => [name, state[name].objects()]);
  return formatJson({ ...state, ...Object.fromEntries(tables), next });
}

function describe(state: CampaignStatus, inputs: readonly string[]): string {
  const { id, goal, rounds, observations, pending, failed, withdrawn, best, available } = state;
  const goals = Object.entries(goal);
  const aims = goals.map(([name, own]) =>
    typeof own === "string" ? `${own} ${name}` : `${name} ${describeGoal(own)}`,
  );
  const counts = [
    `${plural(observations.numRows(), "measurement")} of ${plural(new Set(observations.array(ID)).size, "experiment")}`,
    `${pending.numRows()} pending`,
    state.incomplete.numRows() > 0 && `${state.incomplete.numRows()} partly measured`,
    failed.numRows() > 0 && `${failed.numRows()} failed`,
    withdrawn.numRows() > 0 && `${withdrawn.numRows()} withdrawn`,
    available !== undefined && `${plural(available, "candidate")} untried`,
  ];
  const objectives = goals.filter(([, own]) => typeof own !== "object" && own !== "explore").length;
  const title = ["Within the limits", "Best so far"][objectives] ?? "Best trade-offs so far";
  const lacksBest =
    observations.numRows() > 0 &&
    best.numRows() === 0 &&
    goals.some(([, own]) => own !== "explore");
  return [
    `${printable(`${id}: ${aims.join(", ")}`)}\nAfter ${plural(rounds, "round")}: ${counts.filter(Boolean).join(", ")}\n`,
    lacksBest && "No experiment has yet been measured to meet the whole goal.\n",
    listed(title, best, [ID, ...inputs, ...Object.keys(goal), "matgpr_replicates"]),
    listed("Partly measured", state.incomplete, [ID, ...inputs, "matgpr_missing"]),
    listed("Pending", pending, [ID, ...inputs]),
  ]
    .filter(Boolean)
    .join("\n");
}

function listed(title: string, table: Table, columns: readonly string[]): string {
  const frame = Frame.from(table);
  if (frame.rowCount === 0) return "";
  const show = (cell: unknown): string =>
    typeof cell === "number" ? String(toDigits(cell, 7)) : (toLabel(cell) ?? "");
  const rows = range(Math.min(frame.rowCount, MOST_LISTED)).map((row) =>
    columns.map((name) => show(frame.column(name)[row])),
  );
  const more = frame.rowCount > MOST_LISTED ? `and ${frame.rowCount - MOST_LISTED} more\n` : "";
  const header = columns.map((name) => name.replace(/^matgpr_|_id$/g, ""));
  return `${title}:\n${align([header, ...rows])}${more}`;
}

/** The front of several objectives, the progress of one, or without any the records of each round. */
async function draw(
  campaign: Campaign,
  { id, goal, results }: CampaignStatus,
  path: string,
): Promise<void> {
  const { campaignProgressPlot, paretoPlot, savePlot } = await import("@matgpr/plots");
  const all = Frame.from(results);
  let rows = all.subset(range(all.rowCount).filter((row) => all.column("matgpr_feasible")[row]));
  const objectives: [string, "maximize" | "minimize"][] = [];
  for (const [name, aim] of Object.entries(goal)) {
    if (aim === "maximize" || aim === "minimize") objectives.push([name, aim]);
    if (typeof aim !== "number") continue;
    const distance = `Distance of ${name} from ${aim}`;
    rows = rows.withColumns({
      [distance]: readNumbers(rows, name).map((own) => Math.abs(own - aim)),
    });
    objectives.push([distance, "minimize"]);
  }
  if (objectives.length === 0)
    return savePlot(
      campaignProgressPlot(await campaign.log(), { campaignId: id, title: id }),
      path,
    );
  if (rows.rowCount === 0)
    return note(`There is no result to draw yet, so ${path} was not written.`);
  const table = toTable(
    rows.withColumns({ matgpr_record_type: Array(rows.rowCount).fill("observation") }),
  );
  const [[target, direction]] = objectives;
  const plot =
    objectives.length > 1
      ? paretoPlot(table, {
          goal: Object.fromEntries(objectives),
          id: ID,
          title: `${id}: best trade-offs so far`,
        })
      : campaignProgressPlot(table, { target, goal: direction, title: id });
  await savePlot(plot, path);
}
