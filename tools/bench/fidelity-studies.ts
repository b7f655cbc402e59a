// Tables with a cheap and an expensive value for every row, of which a few expensive ones are revealed.
import { join } from "node:path";
import { average, range, seededRandom } from "@matgpr/linalg";
import { Frame, readTable, regressionMetrics } from "matgpr";
import { ROOT, SHARED } from "../paths.ts";

export interface Study {
  readonly name: string;
  readonly path: string;
  readonly target: string;
  readonly cheap: string;
  readonly ignore: readonly string[];
  readonly revealed: number;
}

export const STUDIES: readonly Study[] = [
  {
    name: "COF selectivity",
    path: join(SHARED, "data", "cof-xe-kr.csv"),
    target: "gcmc_y",
    cheap: "henry_y",
    ignore: ["COFs"],
    revealed: 20,
  },
  {
    name: "FreeSolv",
    path: join(ROOT, "data", "freesolv.csv"),
    target: "expt",
    cheap: "calc",
    ignore: ["iupac"],
    revealed: 30,
  },
];

export interface Split {
  readonly train: Frame;
  readonly test: Frame;
}

export async function splitsOf({ path, revealed }: Study): Promise<Split[]> {
  const frame = Frame.from(await readTable(path));
  return range(20).map((seed) => {
    const rows = seededRandom(seed).shuffle(range(frame.rowCount));
    return {
      train: frame.subset(rows.slice(0, revealed)),
      test: frame.subset(rows.slice(revealed)),
    };
  });
}

export const meanRmse = (
  { target }: Study,
  splits: readonly Split[],
  means: readonly ArrayLike<number>[],
): number =>
  average(
    splits.map(
      ({ test }, index) => regressionMetrics(test.column(target) as number[], means[index]).RMSE,
    ),
  );
