// Measurements as Markdown: a row for each job, the worst ratio first.
import { formatTime, RMSE_ALLOWANCE } from "../case.ts";
import type { Measurement, PeerTiming, Timing } from "./job.ts";

const GOAL = 2;
const CHROMIUM_GOAL = 1.3;
/** Caches make ten times the work take somewhat more than ten times as long. */
const GROWTH_ALLOWANCE = 1.5;
/** A rise of memory under this is mostly compiled code and the collector's slack. */
const LEAST_MEGABYTES = 16;

interface Ratio {
  readonly value: number;
  readonly isLowerBound?: boolean;
}

const digits = (value: number, count = 2): string => String(Number(value.toPrecision(count)));
const bold = (text: string, isMissed: boolean): string => (isMissed ? `**${text}**` : text);

function fastest(
  { peers }: Measurement,
  timingOf = (peer: PeerTiming): Timing => peer,
): PeerTiming | undefined {
  return peers.toSorted((a, b) => timingOf(a).seconds - timingOf(b).seconds)[0];
}

function ratio(one: Measurement, way: "library" | "command"): Ratio | undefined {
  const timingOf = (peer: PeerTiming): Timing => (way === "command" ? peer.script : peer);
  const [own, peer] = [one[way], fastest(one, timingOf)];
  return own && peer && { value: timingOf(peer).seconds / own.seconds, isLowerBound: peer.stopped };
}

/** Without a peer, the time itself. */
function ratioCell(one: Measurement, way: "library" | "command"): string | undefined {
  const found = ratio(one, way);
  if (!found) return one[way] && formatTime(one[way].seconds);
  return bold(`${found.isLowerBound ? ">" : ""}${digits(found.value)}`, found.value < GOAL);
}

function chromiumCell({ chromium, library }: Measurement): string | undefined {
  if (!chromium || !library) return chromium && formatTime(chromium.seconds);
  const value = chromium.seconds / library.seconds;
  return bold(digits(value), value > CHROMIUM_GOAL);
}

/** From the usual size to the largest: of time, of memory, and what the algorithm needs of time. */
function growthCell(sizes: readonly Measurement[]): string {
  const [usual, large] = sizes.slice(-2);
  if (!usual.library || !large?.library) return "";
  const scale = large.size / usual.size;
  const time = large.library.seconds / usual.library.seconds;
  const memory =
    (large.library.megabytes ?? 0) / Math.max(usual.library.megabytes ?? 0, LEAST_MEGABYTES);
  const isTooFast = (growth: number, order: number): boolean =>
    growth > GROWTH_ALLOWANCE * scale ** order;
  const growths = [
    bold(digits(time), isTooFast(time, large.order)),
    bold(digits(Math.max(1, memory)), isTooFast(memory, Math.min(2, large.order))),
  ];
  return `${growths.join(", ")} (${digits(scale ** large.order)})`;
}

/** At the largest size that the fastest peer finished, or else the largest of all. */
function beside(sizes: readonly Measurement[], figure: "megabytes" | "rmse"): string {
  const known = sizes.filter(({ library }) => library?.[figure] !== undefined);
  const one = known.findLast((own) => fastest(own)?.[figure] !== undefined) ?? known.at(-1);
  if (!one) return "";
  const values = [one.library![figure]!, fastest(one)?.[figure] ?? []].flat();
  const text = values.map((value) =>
    figure === "rmse" ? digits(value, 3) : Math.max(0, value).toFixed(0),
  );
  return bold(text.join(" : "), figure === "rmse" && values[0] > RMSE_ALLOWANCE * values[1]);
}

function row(sizes: readonly Measurement[]): string {
  function each(cell: (one: Measurement) => string | undefined): string {
    const cells = sizes.map(cell);
    return cells.some(Boolean) ? cells.map((text) => text ?? "–").join(" / ") : "";
  }
  const largest = sizes.at(-1)!;
  const cells = [
    // So that long names can wrap.
    largest.job.replaceAll("_", " "),
    each(({ size }) => size.toLocaleString("en")),
    largest.library ? formatTime(largest.library.seconds) : "",
    [...new Set(sizes.flatMap((one) => fastest(one)?.name ?? []))].join(", ") || "none",
    each((one) => ratioCell(one, "library")),
    each((one) => ratioCell(one, "command")),
    each(chromiumCell),
    growthCell(sizes),
    beside(sizes, "megabytes"),
    beside(sizes, "rmse"),
  ];
  return `| ${cells.join(" | ")} |`;
}

const worst = (sizes: readonly Measurement[]): number =>
  Math.min(
    Number.MAX_VALUE,
    ...sizes.flatMap((one) =>
      [ratio(one, "library"), ratio(one, "command")].flatMap((own) => own?.value ?? []),
    ),
  );

/** Where a job was measured twice at a size, the later one counts. */
export function formatTable(measurements: readonly Measurement[]): string {
  const latest = [...new Map(measurements.map((one) => [`${one.job} ${one.size}`, one])).values()];
  const jobs = [...new Set(latest.map(({ job }) => job))].map((name) =>
    latest.filter(({ job }) => job === name).sort((a, b) => a.size - b.size),
  );
  const headers =
    "Job,Rows,Largest,Fastest peer,Library ×,Command ×,Chromium ÷ Node,Growth (needed),MB : peer's,RMSE : peer's".split(
      ",",
    );
  return [
    `| ${headers.join(" | ")} |`,
    `|${" --- |".repeat(headers.length)}`,
    ...jobs.sort((a, b) => worst(a) - worst(b)).map(row),
    "",
    ...jobs.flatMap(([{ job, failures }]) =>
      failures.map(
        (failure) => `- **Failed**: ${job}, ${failure.replace(/\s+/g, " ").slice(0, 400)}`,
      ),
    ),
  ].join("\n");
}
