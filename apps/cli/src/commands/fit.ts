import { type Estimate, type FittedModel, saveModel } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import { readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportData, reportObservations } from "../notes.ts";
import { buildModel } from "../options/model.ts";
import { align, emit, formatJson, round } from "../output.ts";
import { note } from "../terminal.ts";

type FitFlags = CommonFlags & ModelFlags;

export async function fit(
  path: string,
  flags: FitFlags & { readonly out: string; readonly json?: boolean },
): Promise<void> {
  await prepare(flags, [path]);
  const fitted = await fitFile(path, flags);
  await saveModel(fitted, flags.out);
  note(`Saved the model in ${flags.out}.`);
  await emit(flags.json ? formatJson(summaryOf(fitted)) : describe(fitted));
}

export async function fitFile(path: string, flags: FitFlags): Promise<FittedModel> {
  const frame = await readData(path, flags);
  const model = await buildModel(flags, frame);
  const fitted = await withProgress((control) => model.fit(frame, control));
  reportData(fitted.data, model, fitted.warnings);
  reportObservations(fitted);
  for (const choice of fitted.choices) note(choice);
  return fitted;
}

function summaryOf(fitted: FittedModel): object {
  const { target, targets, rows, counts, virtualObservations, parameters, estimates, outliers } =
    fitted;
  return {
    target,
    targets,
    rows,
    counts,
    virtualObservations,
    parameters,
    estimates,
    ...(targets.length > 1 && { taskCorrelations: fitted.taskCorrelations }),
    outliers,
    choices: fitted.choices,
    logMarginalLikelihood: fitted.logMarginalLikelihood,
    converged: fitted.search.converged,
    ...fitted.data,
    warnings: fitted.warnings,
  };
}

/** Past this many, a kernel's parameters would push the rest off the screen. */
const MOST_PARAMETERS = 30;
const OF_THE_TARGET = /^(noise|mean|rho)\b/;

/** What a scientist came for comes first: the equation's parameters, and how the targets go together. */
function describe(fitted: FittedModel): string {
  const { estimates, parameters, targets } = fitted;
  const others = Object.entries(parameters).filter(
    ([name]) => !estimates.some((one) => one.name === name),
  );
  const shown =
    others.length > MOST_PARAMETERS ? others.filter(([name]) => OF_THE_TARGET.test(name)) : others;
  const tables = [
    estimates.length > 0 &&
      align(
        [
          ["Parameter", "Value", "Std. error", "95% from", "to", ""],
          ...estimates.map(describeEstimate),
        ],
        1,
        4,
      ),
    targets.length > 1 && describeCorrelations(fitted),
    align([
      [estimates.length > 0 ? "Other parameter" : "Parameter", "Value"],
      ...shown.map(([name, value]) => [name, round(value)]),
    ]),
    shown !== others &&
      `The kernel has ${others.length - shown.length} more, which --json lists.\n`,
  ];
  return tables.filter(Boolean).join("\n");
}

const STATUS = {
  learned: "",
  fixed: "(fixed)",
  bounded: "(at its bound)",
  undetermined: "(not determined)",
};

const describeEstimate = ({
  name,
  value,
  standardError,
  lower,
  upper,
  unit = "",
  status,
}: Estimate): string[] => [
  name,
  ...[value, standardError, lower, upper].map(round),
  `${unit} ${STATUS[status]}`.trim(),
];

function describeCorrelations({ targets, taskCorrelations }: FittedModel): string {
  const rowOf = (target: string): string[] =>
    taskCorrelations
      .filter(({ task }) => task === target)
      .map(({ correlation }) => correlation.toFixed(2));
  return align([
    ["Correlation", ...targets],
    ...targets.map((target) => [target, ...rowOf(target)]),
  ]);
}
