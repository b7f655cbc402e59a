// The page's work as a program, for the folder that "Download everything" gives.
import {
  type Column,
  fidelityOf,
  goalOf,
  inputsOf,
  namesOf,
  optionsOf,
  targetOf,
  targetsOf,
} from "../settings.ts";
import type { Recipe } from "./downloads.ts";

const literal = (value: unknown): string => JSON.stringify(value);

/** `name: value` for each option that has a value. */
const stated = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${literal(value)}`,
  );

const block = (items: readonly string[], indent = ""): string =>
  `\n${items.map((item) => `${indent}  ${item},\n`).join("")}${indent}`;

export function codeFor({ settings, request }: Recipe): string {
  const imports = new Set<string>();
  function call(name: string, ...args: string[]): string {
    imports.add(name);
    return `${name}(${args.join(", ")})`;
  }
  const featureOf = (column: Column): string => {
    const name = literal(column.name);
    if (column.role === "number") return name;
    const own = stated(optionsOf(settings, column));
    return call(column.role, name, ...(own.length > 0 ? [`{ ${own.join(", ")} }`] : []));
  };
  const { equation, transform, missing, skipInvalid } = settings;
  const means = [
    ...namesOf(settings, "cheap").map((name) => call("lowFidelity", literal(name))),
    ...(equation ? [call("equation", literal(equation))] : []),
  ];
  const targets = targetsOf(settings);
  const ofTarget = (option: string, code: string): string =>
    `${option}: ${targets.length > 1 ? `{ ${literal(targetOf(settings))}: ${code} }` : code}`;
  const options = [
    `target: ${literal(targets.length > 1 ? targets : targets[0])}`,
    `features: [${block(inputsOf(settings).map(featureOf), "  ")}]`,
    ...(means.length > 0 ? [ofTarget("mean", `[${means.join(", ")}]`)] : []),
    ...namesOf(settings, "noise").map((name) =>
      ofTarget("noise", call("knownNoise", literal(name))),
    ),
    ...(transform ? [ofTarget("transform", literal(transform))] : []),
    ...stated({ fidelity: fidelityOf(settings), missing, skipInvalid }),
  ];
  const groups = namesOf(settings, "group").map((name) => `{ groups: ${literal(name)} }`);
  const aims = request && { goal: goalOf(settings, request), count: request.count };
  const search = ["candidates", ...stated({ ...aims, missing, skipInvalid })].join(", ");
  const lines = [
    `const table = await ${call("readTable", '"measurements.csv"')};`,
    `const model = ${call("gp", `{${block(options)}}`)};`,
    "",
    `const { tasks } = await ${call("crossValidate", "model", "table", ...groups)};`,
    'tasks.select("task", "RMSE", "R2", "observed_coverage").print();',
    "",
    "const fitted = await model.fit(table);",
    `await ${call("saveModel", "fitted", '"model.json"')};`,
    ...(request
      ? [
          "",
          'const candidates = await readTable("candidates.csv");',
          `const next = await ${call("suggest", "fitted", `{ ${search} }`)};`,
          `await ${call("writeTable", "next.recommendations", '"batch.csv"')};`,
        ]
      : []),
  ];
  return `import { ${[...imports].sort().join(", ")} } from "matgpr";\n\n${lines.join("\n")}\n`;
}
