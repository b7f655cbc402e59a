// The experiments that have been run, as points of every outcome's model. Each model holds only the rows
// that measure its own target, so a row with some outcomes missing is carried over to the other models.
import { isSameSetting, type LearnedFeature } from "@matgpr/data";
import { setRole } from "@matgpr/kernels";
import { Matrix } from "@matgpr/linalg";
import { type Outcome, refusal } from "./goals.ts";
import { outputAt, Sites } from "./sites.ts";

/** The distinct rows that measure any of the first `aimed` outcomes, and that all the models can place. */
export function measuredSites(
  outcomes: readonly Outcome[],
  aimed: number,
): { sites: Sites; warnings: string[] } {
  let unplaced = 0;
  const distinct = new Map<string, Float64Array[]>();
  for (const from of outcomes.slice(0, aimed)) {
    const carriers = outcomes.map((to) => carrier(from, to));
    for (const place of from.fitted.measuredPlaces({ target: from.target })) {
      const points = carriers.map((carry) => carry(place));
      if (!points.every((point) => point !== undefined)) {
        unplaced++;
        continue;
      }
      const inputs = points.map((point, outcome) =>
        point.subarray(0, outcomes[outcome].fitted.fit.preprocessor.inputs.length),
      );
      const key = inputs.length > 1 ? inputs.join(";") : `${place}`;
      if (!distinct.has(key)) distinct.set(key, points);
    }
  }
  const problem = `${unplaced} measurements lack inputs that another outcome's model reads, so they cannot count as the best so far. Fit the models on one table, or with the same features.`;
  if (distinct.size === 0) throw refusal(problem);
  const sites = new Sites(
    outcomes.map((outcome, index) => {
      const points = new Matrix(distinct.size, outcome.fitted.fit.posterior.measuredPoints.columns);
      [...distinct.values()].forEach((all, row) => points.row(row).set(all[index]));
      return setRole(points, "output", outputAt(outcome, undefined));
    }),
  );
  return { sites, warnings: unplaced > 0 ? [problem] : [] };
}

/** Finds one model's measured point among another's, by its row of the table; or else copies its features by name. */
function carrier(from: Outcome, to: Outcome): (place: number) => Float64Array | undefined {
  const [source, destination] = [from.fitted.fit, to.fitted.fit];
  const [given, own] = [source, destination].map(({ posterior }) => posterior.measuredPoints);
  if (source === destination) return (place) => given.row(place);
  const { features, inputs } = destination.preprocessor;
  const byName = new Map(source.preprocessor.features.map((one) => [one.name, one.index]));
  const columns = new Set(source.preprocessor.features.map((one) => one.source));
  // A label or an element that one model never met is absent from its rows.
  const isAbsent = ({ kind, source: column }: LearnedFeature): boolean =>
    kind !== "continuous" && columns.has(column);
  const canCopy = inputs.every((one) => byName.has(one.name) || isAbsent(one));
  const byPosition = new Map(destination.positions.map((position, place) => [position, place]));
  return (place) => {
    const point = given.row(place);
    const copy = new Float64Array(own.columns);
    for (const one of features)
      copy[one.index] = point[byName.get(one.name) ?? -1] ?? (isAbsent(one) ? 0 : one.fill);
    const twin = byPosition.get(source.positions[place]);
    const agrees = ({ name, index }: LearnedFeature): boolean =>
      !byName.has(name) || isSameSetting(copy[index], own.get(twin as number, index));
    if (twin !== undefined && inputs.every(agrees)) return own.row(twin);
    return canCopy ? copy : undefined;
  };
}
