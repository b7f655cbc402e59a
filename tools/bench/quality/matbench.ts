// Two of Matbench's tasks on its own five folds, scored as it does: the mean over folds of the MAE.
import { join } from "node:path";
import { average, range } from "@matgpr/linalg";
import { gp, type ModelOptions, readTable, robustNoise } from "matgpr";
import { SHARED } from "../../paths.ts";
import { printTable } from "./text.ts";

interface Entry {
  readonly name: string;
  readonly file: string;
  readonly setting: string;
  readonly options?: ModelOptions;
  /** The best that Matbench lists, or for band gaps a tuned CrabNet's. */
  readonly goal: number;
}

const STEELS = { name: "Steels, MPa", file: "steels-yield.csv", goal: 79.9 };
const ENTRIES: readonly Entry[] = [
  { ...STEELS, setting: "The defaults" },
  { ...STEELS, setting: "`robustNoise()`", options: { noise: robustNoise() } },
  { name: "Band gaps, eV", file: "expt-gap.csv", goal: 0.331, setting: "The defaults" },
];

async function errorsOf({ file, options }: Entry): Promise<{ mean: number; median: number }[]> {
  const table = await readTable(join(SHARED, "data", file));
  const listed = await readTable(join(SHARED, "data", "matbench-folds.csv"));
  const rows = (listed.objects() as { file: string; row: number; test_fold: number }[]).filter(
    (own) => own.file === file,
  );
  const model = gp({ target: "target", ...options });
  const errors = [];
  for (const fold of range(5)) {
    const [train, test] = [false, true].map((isTest) =>
      table.reify(rows.filter((own) => (own.test_fold === fold) === isTest).map(({ row }) => row)),
    );
    const prediction = await (await model.fit(train)).predict(test);
    const errorOf = (values: Float64Array): number =>
      average(values.map((value, row) => Math.abs(value - test.get("target", row))));
    errors.push({ mean: errorOf(prediction.mean), median: errorOf(prediction.quantile(0.5)) });
  }
  return errors;
}

export async function printMatbench(): Promise<void> {
  const rows = [];
  for (const entry of ENTRIES) {
    const errors = await errorsOf(entry);
    const [median, mean] = (["median", "mean"] as const).map((point) =>
      average(errors.map((own) => own[point])),
    );
    const goal = `${entry.goal}${median < entry.goal ? "" : ", **missed**"}`;
    const figures = [median, mean].map((own) => own.toPrecision(3));
    rows.push([entry.name, entry.setting, ...figures, goal]);
  }
  printTable(["Matbench", "Setting", "MAE of the median", "Of the mean", "Goal"], rows);
}
