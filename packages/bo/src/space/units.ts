// Whether a space is in the units of the measurements.
import { type Frame, readNumbers } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { addScaled, MatgprError, median } from "@matgpr/linalg";
import type { Space } from "./spec.ts";

/** Totals further apart than this factor are fractions against percentages, or the like. */
const TOTALS_APART = 2;

const shown = (value: number): number => Number(value.toPrecision(3));

/** Refuses a mixture of another total than the measured ones, and warns of inputs that lie far from theirs. `rows` are from the space. */
export function matchUnits(space: Space, rows: Frame, { fit }: FittedModel): string[] {
  const measured = new Map(
    fit.preprocessor.inputs
      .filter(({ name, source, kind }) => name === source && kind === "continuous")
      .map(({ name, index }) => [rows.find(name), fit.posterior.measuredPoints.column(index)]),
  );
  for (const { ingredients, total = 1 } of space.mixtures ?? []) {
    const names = Array.isArray(ingredients) ? ingredients : Object.keys(ingredients);
    const amounts = names.flatMap((name) => measured.get(rows.resolve(name)) ?? []);
    if (amounts.length < names.length) continue;
    const usual = median(amounts.reduce((sum, own) => addScaled(sum, 1, own)));
    if (usual > 0 && Math.max(usual / total, total / usual) > TOTALS_APART)
      throw new MatgprError(
        `The mixture of ${names.join(", ")} adds up to ${total}, but the measured ones to ${shown(usual)}. Give it their total, in the command as --mix ${names.join(",")}=${shown(usual)}.`,
        { code: "wrong-unit" },
      );
  }
  return [...measured].flatMap(([name, values]) => {
    if (name === undefined) return [];
    const [known, offered] = [values, readNumbers(rows, name)].map((some) => some.toSorted());
    const [low, high, from, to] = [known, offered].flatMap((some) => [
      some[0],
      some[some.length - 1],
    ]);
    if (!(high > low && Math.max(from - high, low - to) > high - low)) return [];
    const [ours, theirs] = [
      [from, to],
      [low, high],
    ].map((ends) => ends.map(shown).join(" to "));
    return `The space has "${name}" from ${ours}, far from the measured ${theirs}. Check its unit.`;
  });
}
