// The tables of held-out scores, beside the peers'.
import { average, groupBy } from "@matgpr/linalg";
import { PEERS } from "./peers.ts";
import { type Cell, cellsOf, type Scores } from "./scores.ts";
import { SIZES } from "./splits.ts";
import { openTask, TASKS } from "./tables.ts";
import { geometricMean, printTable } from "./text.ts";

const overBotorch = (cells: readonly Cell[]): number =>
  geometricMean(cells.map(({ ours, peers }) => ours.rmse / peers[0].rmse));

const overBest = (cells: readonly Cell[]): number =>
  geometricMean(
    cells.map(({ ours, peers }) => ours.rmse / Math.min(...peers.map(({ rmse }) => rmse))),
  );

/** Ours first, then each peer's. */
const meansOf = (cells: readonly Cell[], score: keyof Scores): number[] =>
  [cells[0].ours, ...cells[0].peers].map((_, method) =>
    average(cells.map(({ ours, peers }) => [ours, ...peers][method][score])),
  );

function beatsBothProcesses(cells: readonly Cell[]): boolean {
  const [ours, botorch, sklearn] = meansOf(cells, "surprise");
  return ours < Math.min(botorch, sklearn);
}

const fixed = (values: readonly number[], digits = 2): string =>
  values
    .map((value) => (value < 1000 ? value.toFixed(digits) : value.toExponential(0)))
    .join(" / ");

function summary(name: string, cells: readonly Cell[]): string[] {
  const tables = groupBy(cells, ({ task }) => task.name);
  const coverages = cells.map(({ ours }) => ours.coverage);
  return [
    name,
    ...[overBotorch(cells), Math.max(...tables.map(overBotorch)), overBest(cells)].map((own) =>
      own.toFixed(3),
    ),
    `${tables.filter(beatsBothProcesses).length} of ${tables.length}`,
    fixed(meansOf(cells, "coverage"), 3),
    Math.min(...coverages).toFixed(3),
  ];
}

export async function printRegression(): Promise<void> {
  const cells: Cell[] = [];
  for (const task of TASKS) cells.push(...(await cellsOf(await openTask(task))));
  const methods = ["matgpr", ...PEERS].join(" / ");
  printTable(
    [
      "Tables",
      "RMSE over BoTorch's",
      "Its highest on a table",
      "Over the best peer's",
      "NLPD below both GPs'",
      `Coverage: ${methods}`,
      "Our lowest, at any size",
    ],
    [
      summary("All", cells),
      summary(
        "Used in tuning",
        cells.filter(({ task }) => !task.unseen),
      ),
      summary(
        "Kept out of it",
        cells.filter(({ task }) => task.unseen),
      ),
      ...SIZES.map((size) =>
        summary(
          `All, ${size} rows`,
          cells.filter((cell) => cell.size === size),
        ),
      ),
    ],
  );
  const nameOf = ({ task }: Cell): string => `${task.name}${task.unseen ? " †" : ""}`;
  printTable(
    [
      "Table",
      `RMSE over BoTorch's at ${SIZES.join(" / ")} rows`,
      "Over the best peer's",
      `NLPD: ${methods}`,
      "Coverage at each size",
    ],
    groupBy(cells, nameOf).map((own) => [
      nameOf(own[0]),
      fixed(own.map((cell) => overBotorch([cell]))),
      overBest(own).toFixed(2),
      `${own[0].usesCrps ? "CRPS " : ""}${fixed(meansOf(own, "surprise"))}`,
      fixed(own.map(({ ours }) => ours.coverage)),
    ]),
  );
  printTable(
    ["Table", "Rows", `RMSE: ${methods}`, "NLPD or CRPS", "Coverage"],
    cells.map((cell) => [
      nameOf(cell),
      String(cell.size),
      meansOf([cell], "rmse")
        .map((own) => own.toPrecision(3))
        .join(" / "),
      fixed(meansOf([cell], "surprise")),
      fixed(meansOf([cell], "coverage")),
    ]),
  );
}
