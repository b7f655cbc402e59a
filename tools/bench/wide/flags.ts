// Each task as the command offers it. Files are named from the order's folder.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Order } from "./job.ts";
import type { TaskName } from "./trial/tasks.ts";

const MODEL = "train.csv --spec spec.json";

/** Options whose flags have the same names. */
const asFlags = (options: object): string =>
  Object.entries(options)
    .map(([name, value]) => `--${name} ${value}`)
    .join(" ");

function suggest({ options: { goal, space, ...others }, fitted, folder }: Order): string {
  if (space) writeFileSync(join(folder, "space.json"), JSON.stringify(space));
  const goals = Object.entries(goal as object).map(([target, aim]) =>
    typeof aim === "string" ? `--${aim} ${target}` : `--within ${target}=${aim.lower}:${aim.upper}`,
  );
  const models = fitted.map((target) => `--model ${target}.json`);
  const where = space ? "--space space.json" : "--candidates test.csv";
  return ["suggest", ...models, where, ...goals, asFlags(others)].join(" ");
}

const COMMANDS: Partial<Record<TaskName, (order: Order) => string>> = {
  fit: () => `fit ${MODEL} --out result`,
  predict: () => "predict y.json test.csv",
  evaluate: () => `evaluate ${MODEL} --no-unseen`,
  report: () => `evaluate ${MODEL} --no-unseen --report result.html`,
  compare: () => `compare ${MODEL} --versus-kernel rbf --repeats 1`,
  curve: ({ options: { sizes, repeats } }) =>
    `learning-curve ${MODEL} --sizes ${(sizes as number[]).join("%,")}% --repeats ${repeats}`,
  replay: ({ options }) => `replay train.csv --maximize y ${asFlags(options)}`,
  firstBatch: () => "first-batch --candidates train.csv --count 10",
  // It gives the other explanations too, which the peer does not.
  shap: () => "explain y.json test.csv --rows 1000000",
  inspect: () => "inspect train.csv",
  featurize: ({ options }) =>
    `featurize train.csv --skip-invalid ${Object.entries(options)
      .map(([column, name]) => `--${column} ${column} --fingerprint ${column}=${name}`)
      .join(" ")}`,
  suggest,
};

/** Nothing, where no command does the task. */
export function commandWords(order: Order): string[] | undefined {
  const threads = order.task === "inspect" ? "" : ` --threads ${order.threads}`;
  const text = COMMANDS[order.task]?.(order);
  return text === undefined ? undefined : (text + threads).split(/ +/);
}
