// The page's work as commands, for the folder that "Download everything" gives.
import { join } from "shlex";
import {
  effectsOptions,
  fidelityOf,
  goalOf,
  inputsOf,
  namesOf,
  type Role,
  targetOf,
  targetsOf,
} from "../settings.ts";
import type { Recipe } from "./downloads.ts";

const FLAGS: Partial<Record<Role, string>> = {
  number: "--feature",
  composition: "--formula",
  molecule: "--smiles",
  polymer: "--polymer",
  categorical: "--categorical",
};

type Flag = readonly string[];

const flag = (name: string, value?: string | number): Flag[] =>
  value === undefined ? [] : [[name, String(value)]];

export function commandFor({ settings, shown, trial, request }: Recipe): string {
  const targets = targetsOf(settings);
  const ofTarget = (name: string, value?: string): Flag[] =>
    flag(name, value && targets.length > 1 ? `${targetOf(settings)}=${value}` : value);
  const fidelity = fidelityOf(settings);
  const levels = fidelity?.levels.map((level) => (level.includes(",") ? `"${level}"` : level));
  // Without any --feature, the command would take every column that no flag claims.
  const unused = inputsOf(settings).some(({ role }) => role === "number")
    ? []
    : namesOf(settings, "ignore", "group");
  const hasFormulas = namesOf(settings, "composition").length > 0;
  const gaps = [
    ...flag("--missing", settings.missing),
    ...(settings.skipInvalid ? [["--skip-invalid"]] : []),
  ];
  const plain = [
    ...targets.map((target) => ["--target", target]),
    ...Object.entries(FLAGS).flatMap(([role, name]) =>
      namesOf(settings, role as Role).map((column) => [name, column]),
    ),
    ...ofTarget("--low-fidelity", namesOf(settings, "cheap")[0]),
    ...ofTarget("--noise-std", namesOf(settings, "noise")[0]),
    ...flag("--fidelity", fidelity?.column),
    ...flag("--levels", levels?.join()),
    ...unused.map((column) => ["--ignore", column]),
    ...(settings.basis && hasFormulas ? [[`--${settings.basis}-percent`]] : []),
    ...ofTarget("--transform", settings.transform),
    ...gaps,
  ];
  const model = [...plain, ...ofTarget("--equation", settings.equation)];
  const groups = flag("--groups", namesOf(settings, "group")[0]);
  const effects = effectsOptions(settings);
  const commands = [
    line("evaluate measurements.csv --predictions held-out.csv --report report.html", [
      ...model,
      ...groups,
    ]),
    line("fit measurements.csv --out model.json", model),
    line(
      `explain model.json --by ${effects.groups} --rows ${effects.maxRows} --tables .`,
      flag("--target", targets.length > 1 ? shown : undefined),
    ),
    trial &&
      line(`compare measurements.csv --without-physics --repeats ${trial.repeats}`, [
        ...plain,
        ...ofTarget("--equation", trial.equation),
        ...groups,
      ]),
    request && line("predict model.json candidates.csv --out predictions.csv", gaps),
    request &&
      line("suggest --model model.json --candidates candidates.csv --out batch.csv", [
        ...Object.entries(goalOf(settings, request)).map(([name, goal]) => [`--${goal}`, name]),
        ["--count", String(request.count)],
        ...gaps,
      ]),
  ];
  return `${commands.filter(Boolean).join("\n\n")}\n`;
}

const WIDTH = 84;

/** The flags follow on lines of their own, quoted for a POSIX shell. */
function line(start: string, flags: readonly Flag[]): string {
  const lines = [`matgpr ${start}`];
  flags.map(join).forEach((text, place) => {
    const last = lines.length - 1;
    if (place > 0 && lines[last].length + text.length < WIDTH) lines[last] += ` ${text}`;
    else lines.push(`  ${text}`);
  });
  return lines.join(" \\\n");
}
