// The page's work as commands, for the folder that "Download everything" gives.
import { join } from "shlex";
import { effectsOptions, inputsOf, namesOf, type Role, targetOf } from "../settings.ts";
import type { Recipe } from "./downloads.ts";

const FLAGS: Partial<Record<Role, string>> = {
  target: "--target",
  number: "--feature",
  composition: "--formula",
  molecule: "--smiles",
  polymer: "--polymer",
  categorical: "--categorical",
  cheap: "--low-fidelity",
  noise: "--noise-std",
};

type Flag = readonly string[];

const flag = (name: string, value?: string | number): Flag[] =>
  value === undefined ? [] : [[name, String(value)]];

export function commandFor({ settings, trial, request }: Recipe): string {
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
    ...Object.entries(FLAGS).flatMap(([role, name]) =>
      namesOf(settings, role as Role).map((column) => [name, column]),
    ),
    ...unused.map((column) => ["--ignore", column]),
    ...(settings.basis && hasFormulas ? [[`--${settings.basis}-percent`]] : []),
    ...flag("--transform", settings.transform),
    ...gaps,
  ];
  const model = [...plain, ...flag("--equation", settings.equation)];
  const groups = flag("--groups", namesOf(settings, "group")[0]);
  const effects = effectsOptions(settings);
  const commands = [
    line("evaluate measurements.csv --predictions held-out.csv --report report.html", [
      ...model,
      ...groups,
    ]),
    line("fit measurements.csv --out model.json", model),
    line(`explain model.json --by ${effects.groups} --rows ${effects.maxRows} --tables .`, []),
    trial &&
      line(`compare measurements.csv --without-physics --repeats ${trial.repeats}`, [
        ...plain,
        ["--equation", trial.equation],
        ...groups,
      ]),
    request && line("predict model.json candidates.csv --out predictions.csv", gaps),
    request &&
      line("suggest --model model.json --candidates candidates.csv --out batch.csv", [
        [`--${request.goal}`, targetOf(settings)],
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
