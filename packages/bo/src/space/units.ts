// Whether a space is in the units of the measurements.
import { type Frame, readNumbers } from "@matgpr/data";
import { type FittedModel, intervalOf, isPlainNumber } from "@matgpr/gp-core";
import { addScaled, MatgprError, median, toDigits } from "@matgpr/linalg";
import { ingredientsOf, type Space } from "./spec.ts";

/** Totals further apart than this factor are fractions against percentages, or the like. */
const TOTALS_APART = 2;

const shown = (value: number): number => toDigits(value, 3);

/** Refuses a mixture of another total than the measured ones, and warns of inputs that lie far from theirs. `rows` are from the space. */
export function matchUnits(space: Space, rows: Frame, { fit }: FittedModel): string[] {
  const measured = new Map(
    fit.preprocessor.inputs
      .filter(isPlainNumber)
      .map(({ name, index }) => [rows.find(name), fit.posterior.measuredPoints.column(index)]),
  );
  for (const mixture of space.mixtures ?? []) {
    const { total = 1 } = mixture;
    const names = ingredientsOf(mixture);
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
    const [known, offered] = [values, readNumbers(rows, name)].map(intervalOf);
    const width = known.to - known.from;
    const gap = Math.max(offered.from - known.to, known.from - offered.to);
    if (!(width > 0 && gap > width)) return [];
    const [ours, theirs] = [offered, known].map(({ from, to }) => `${shown(from)} to ${shown(to)}`);
    return `The space has "${name}" from ${ours}, far from the measured ${theirs}. Check its unit.`;
  });
}
