// Writes the files that every interface and peer then reads.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type FittedModel,
  formatCsv,
  gp,
  matern,
  saveModel,
  shapValues,
  type Table,
  toTable,
} from "matgpr";
import { runPython } from "../python.ts";
import type { Job, Order } from "./job.ts";
import { BACKGROUND_ROWS } from "./trial/tasks.ts";

const SCORED_ROWS = 500;
/** The rows whose SHAP values are compared with those of 30 times as many orders. */
const CHECKED_ROWS = 6;

type Inputs = Pick<Order, "task" | "model" | "options" | "folder" | "fitted" | "truth">;

export async function writeInputs(job: Job, size: number, folder: string): Promise<Inputs> {
  const { task, trainingRows, options = {} } = job;
  const write = (file: string, text: string): void => writeFileSync(join(folder, file), text);
  async function writePart(part: "train" | "test", rows: number): Promise<Table> {
    const table = toTable(await job.table(rows, part));
    write(`${part}.csv`, formatCsv(table));
    return table;
  }
  const model = gp({ target: "y", ...job.model });
  write("spec.json", JSON.stringify(model));
  const inputs = { task, model: JSON.parse(JSON.stringify(model)), options, folder, fitted: [] };
  const train = await writePart("train", trainingRows ?? size);
  if (options.format && options.format !== "csv")
    runPython("convert.py", [join(folder, `train.${options.format}`)]);

  const isFitted = trainingRows !== undefined || ["suggest", "save", "load"].includes(task);
  if (!isFitted && task !== "fit") return inputs;
  const test = await writePart("test", trainingRows ? size : SCORED_ROWS);
  const measured = (): number[] => Array.from(test.array("y") as number[]).slice(0, SCORED_ROWS);
  if (!isFitted) return { ...inputs, truth: measured() };

  const targets = Object.keys(options.goal ?? { y: "" });
  const models: FittedModel[] = [];
  const learned: Record<string, object> = {};
  for (const target of targets) {
    const own = model.with({ target, ignore: targets.filter((other) => other !== target) });
    models.push(await own.fit(train));
    await saveModel(models.at(-1)!, join(folder, `${target}.json`));
    // The peers are given their parameters: these, or in place of the default model's an ARD Matérn's.
    const plain = job.model?.kernel || job.peers.length === 0 ? models.at(-1)! : undefined;
    learned[target] = (
      plain ?? (await own.with({ kernel: matern({ ard: true }) }).fit(train))
    ).parameters;
  }
  write("learned.json", JSON.stringify(learned));
  const truth =
    task === "predict"
      ? measured()
      : task === "shap" && job.model?.kernel
        ? await settledShap(models[0], train, test)
        : undefined;
  return { ...inputs, fitted: targets, truth };
}

async function settledShap(fitted: FittedModel, train: Table, test: Table): Promise<number[]> {
  const { values } = await shapValues(fitted, {
    table: test.slice(0, CHECKED_ROWS),
    background: train.slice(0, BACKGROUND_ROWS),
    permutations: 2400,
    seed: 1,
  });
  return Array.from(values.array("shap_value") as number[]);
}
