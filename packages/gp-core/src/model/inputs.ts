// Which featurizers a model runs: the kernel's inputs, and after them whatever else its parts ask for.
import {
  chooseFeatures,
  columnsOf,
  type Encoder,
  type Featurizer,
  type Frame,
  type LeftOut,
  toLabel,
} from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { Mean, Part } from "../parts/part.ts";
import { type Fidelity, readLevels } from "./fidelity.ts";
import { type ModelSpec, targetsOf } from "./spec.ts";

export const isMaterial = ({ kind }: Featurizer): boolean =>
  kind !== "numeric" && kind !== "categorical";

/** `chosen` are those of the features that the user did not ask for. */
export async function chooseInputs(
  spec: ModelSpec,
  frame: Frame,
  parts: readonly Part<unknown>[],
  reserved: readonly string[],
): Promise<{ features: Featurizer[]; chosen: Featurizer[]; leftOut: LeftOut[] }> {
  const outcomes = [...targetsOf(spec), ...(spec.fidelity ? [spec.fidelity.column] : [])];
  const claimed = parts.flatMap((part) => [
    ...columnsOf(part.auxiliary?.() ?? []),
    ...(part.claims?.(frame) ?? []),
  ]);
  const { given, others, leftOut } = await chooseFeatures(frame, {
    ...spec,
    ignore: [...outcomes, ...(spec.ignore ?? []), ...claimed],
  });
  const spokenFor = new Set(reserved.map((column) => frame.resolve(column)));
  const twins = others.filter((one) => spec.fidelity && restatesLevel(frame, one, spec.fidelity));
  for (const column of columnsOf(twins))
    leftOut.push({ column, reason: "another name for the fidelity" });
  const chosen = others.filter(
    (one) => !twins.includes(one) && (isMaterial(one) || !spokenFor.has(one.reads()[0])),
  );
  // A named kernel was meant for the featurizers as they stand.
  const best = (one: Featurizer): Featurizer =>
    spec.kernel || spec.correctionKernel ? one : (one.recommended?.() ?? one);
  const features = [...given, ...chosen].map(best);
  if (features.length === 0) {
    const reasons = leftOut.map(({ column, reason }) => ` "${column}" is ${reason}.`).join("");
    throw new MatgprError(
      `There is no column to predict "${outcomes[0]}" from.${reasons} Add input columns, or name them as features.`,
      { code: "no-features" },
    );
  }
  checkNotAmong(features, outcomes, frame, spec);
  return { features, chosen: features.slice(given.length), leftOut };
}

/** An input that differs only between levels would make every cheap row look unlike every expensive one. */
function restatesLevel(frame: Frame, featurizer: Featurizer, fidelity: Fidelity): boolean {
  const labels = Array.from(frame.column(featurizer.reads()[0]), toLabel);
  const levels = readLevels(fidelity, frame);
  const ofLevel = new Map(levels.map((level, row) => [level, labels[row]]));
  return (
    new Set(ofLevel.values()).size > 1 &&
    labels.every((label, row) => label === ofLevel.get(levels[row]))
  );
}

/** The encoders that the parts ask for, less any whose features are there already. */
export function auxiliaryEncoders(
  spec: ModelSpec,
  frame: Frame,
  parts: readonly Part<unknown>[],
  inputs: readonly Encoder[],
): Encoder[] {
  const opened = parts.flatMap((part) => part.inputs?.() ?? []);
  checkNotAmong(opened, targetsOf(spec), frame, spec);
  const names = new Set(inputs.flatMap((encoder) => encoder.features().map(({ name }) => name)));
  return [...parts.flatMap((part) => part.auxiliary?.() ?? []), ...opened]
    .map((featurizer) => featurizer.fit(frame))
    .filter(
      (encoder) =>
        encoder.features().filter(({ name }) => names.size < names.add(name).size).length > 0,
    );
}

/** A model that read its target as a cheap value, a baseline or a noise would know the answer. */
export function checkTargetIsUnread(
  target: string,
  parts: readonly (Part<unknown> & Pick<Mean, "cheapColumn">)[],
  frame: Frame,
): void {
  const column = frame.resolve(target);
  const read = parts.flatMap((part) => [
    ...columnsOf(part.auxiliary?.() ?? []),
    ...(part.cheapColumn ? [part.cheapColumn()] : []),
  ]);
  if (!read.some((name) => frame.find(name) === column)) return;
  throw new MatgprError(
    `Column "${column}" is the target, so it cannot be its own cheap value, baseline or noise. Name another column.`,
    { code: "duplicate-column", column },
  );
}

function checkNotAmong(
  features: readonly Featurizer[],
  outcomes: readonly string[],
  frame: Frame,
  spec: ModelSpec,
): void {
  const read = new Set(columnsOf(features).map((column) => frame.resolve(column)));
  const column = outcomes.find((outcome) => read.has(frame.resolve(outcome)));
  if (column === undefined) return;
  const role = column === spec.fidelity?.column ? "fidelity" : "target";
  throw new MatgprError(
    `Column "${column}" is the ${role}, so it cannot be a feature too. Remove it from the inputs.`,
    {
      code: "duplicate-column",
      column,
    },
  );
}
