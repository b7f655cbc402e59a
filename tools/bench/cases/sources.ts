// Fits over several tasks, and over two fidelities.
import { existsSync } from "node:fs";
import { Matrix, range, seededRandom } from "@matgpr/linalg";
import {
  fitPreprocessor,
  gp,
  lowFidelity,
  type ModelOptions,
  matern,
  readTable,
  regressionMetrics,
} from "matgpr";
import { type Case, time } from "../case.ts";
import { meanRmse, STUDIES, type Study, splitsOf } from "../fidelity-studies.ts";
import { friedman, type Sample } from "../friedman.ts";
import { runPython, timePeers } from "../python.ts";

const COLUMNS = 8;
const kernel = matern({ nu: 2.5, ard: true });

interface Entry {
  readonly row: number;
  readonly x: Float64Array;
  readonly task: number;
  readonly y: number;
}

/** Task t mixes Friedman's function with a second one, in a proportion of its own. */
function entries(rows: number, task: number, stream: number): Entry[] {
  const { x, y } = friedman(rows, COLUMNS, stream);
  const { normal } = seededRandom(10 * stream + task);
  return range(rows).map((row) => {
    const point = x.row(row);
    const [a, b, c, d, e, f] = point;
    const first = 10 * Math.sin(Math.PI * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e;
    const noise = task === 0 ? y[row] - first : normal();
    return {
      row,
      x: point,
      task,
      y: (1 + task / 5) * first + 2 * task * Math.sin(3 * f + a) + noise,
    };
  });
}

const asSample = (some: readonly Entry[]): Sample => ({
  x: Matrix.fromRows(some.map(({ x, task }) => [...x, task])),
  y: Float64Array.from(some, ({ y }) => y),
});
const inputsOf = ({ x }: Entry): object => ({ ...x });

function sourceCase(name: string, kind: string, lastTask: number, train: () => Entry[]): Case {
  return {
    name,
    goal: 10,
    async run() {
      const [known, test] = [train(), entries(1000, lastTask, 2)];
      const target = range(lastTask + 1).map((task) => `task ${task}`);
      const wide: object[] = [];
      for (const one of known)
        wide[one.row] = { ...inputsOf(one), ...wide[one.row], [target[one.task]]: one.y };
      const [options, table, choice]: [ModelOptions, object[], object] =
        kind === "fidelities"
          ? [
              { target: "y", fidelity: { column: "level", levels: ["0", "1"] } },
              known.map((one) => ({ ...inputsOf(one), y: one.y, level: one.task })),
              {},
            ]
          : [{ target, taskRank: 2 }, wide.filter(Boolean), { target: target[lastTask] }];
      const model = gp({ ...options, kernel });
      const seconds = await time(() => model.fit(table));
      const { mean } = await (await model.fit(table)).predict(test.map(inputsOf), choice);
      return {
        ours: { seconds, rmse: regressionMetrics(asSample(test).y, mean).RMSE },
        peers: timePeers(kind, { train: asSample(known), test: asSample(test) }, "sources.py"),
      };
    },
  };
}

/** The peer gets the same features, and every row's cheap value as an observation. */
function studyCase(study: Study): Case {
  const { name, target, cheap, ignore, revealed } = study;
  return {
    name: `${name} from ${revealed} expensive rows and cheap values, 20 splits`,
    goal: 10,
    async run() {
      const splits = await splitsOf(study);
      const model = gp({ target, ignore, mean: lowFidelity(cheap) });
      const means: Float64Array[] = [];
      const seconds = await time(async () => {
        for (const [index, { train, test }] of splits.entries())
          means[index] = (await (await model.fit(train)).predict(test)).mean;
      });
      const all = await readTable(study.path);
      const features = await (
        await fitPreprocessor(all, { ignore: [target, cheap, ...ignore] })
      ).transform(all);
      const input = {
        x: Matrix.fromColumns(
          Object.values(features).filter((values) => values.some(Boolean)),
        ).toRows(),
        cheap: [...all.array(cheap)],
        y: [...all.array(target)],
        splits: splits.map(({ train }) => range(train.rowCount).map((row) => train.position(row))),
      };
      return {
        ours: { seconds, rmse: meanRmse(study, splits, means) },
        peers: JSON.parse(runPython("fidelity_study.py", [], JSON.stringify(input))),
      };
    },
  };
}

const fourTasks = (): Entry[] => range(4).flatMap((task) => entries(300, task, 1));

export const sourceCases: Case[] = [
  sourceCase("Multitask fit, 300 rows × 4 tasks", "full", 3, fourTasks),
  sourceCase("Multitask fit, half of those entries missing", "sparse", 3, () => {
    const { uniform } = seededRandom(3);
    return fourTasks().filter(() => uniform() < 0.5);
  }),
  sourceCase("Co-kriging fit, 600 cheap + 40 expensive rows", "fidelities", 1, () => [
    ...entries(600, 0, 1),
    ...entries(40, 1, 3),
  ]),
  ...STUDIES.filter(({ path }) => existsSync(path)).map(studyCase),
];
