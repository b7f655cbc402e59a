// Which experiments are the same as ones that are measured, pending, failed or picked.
import { AS_IN_TRAINING, columnsOf, type Identity } from "@matgpr/data";
import type { Outcome } from "./goals.ts";
import { isSameNumber } from "./rounding.ts";
import type { CheapLevel } from "./sites.ts";

export interface Experiment {
  /** As each outcome's model tells rows apart. */
  readonly identities: readonly (readonly Identity[])[];
  readonly level: CheapLevel;
}

function isSame(a: readonly Identity[], b: readonly Identity[]): boolean {
  return a.every((own, index) => {
    const other = b[index];
    if (own === AS_IN_TRAINING || other === AS_IN_TRAINING) return true;
    if (typeof own !== "number" || typeof other !== "number") return own === other;
    return isSameNumber(own, other);
  });
}

/** A cheap measurement has nothing to add to the real one, but the real one may follow it. */
export const repeats = (own: Experiment, earlier: Experiment): boolean =>
  (earlier.level === undefined || earlier.level === own.level) &&
  own.identities.every((identity, outcome) => isSame(identity, earlier.identities[outcome]));

/** Whether an experiment has a value for any of the first `aimed` outcomes. */
export function measuredTest(
  outcomes: readonly Outcome[],
  aimed: number,
): (experiment: Experiment) => boolean {
  const tests = outcomes.slice(0, aimed).map(({ fitted, target }, outcome) => {
    const { measured, preprocessor, spec } = fitted.fit;
    const { encoders, inputs } = preprocessor;
    const levels = [undefined, ...(spec.fidelity?.levels ?? [])];
    const places = new Map(
      levels.map((fidelity) => [fidelity, fitted.measuredPlaces({ target, fidelity })]),
    );
    const isAt = (level: CheapLevel, identity: readonly Identity[]): boolean =>
      places.get(level)?.some((place) => isSame(identity, measured[place])) ?? false;
    return {
      columns: columnsOf(
        encoders.filter((one) => inputs.some(({ source }) => one.reads().includes(source))),
      ),
      has: ({ identities, level }: Experiment): boolean =>
        isAt(undefined, identities[outcome]) ||
        (level !== undefined && isAt(level, identities[outcome])),
    };
  });
  // A model that reads fewer columns than another takes different experiments for the same.
  const all = new Set(tests.flatMap(({ columns }) => columns));
  const widest = tests.filter(({ columns }) => new Set(columns).size === all.size);
  return (experiment) =>
    widest.length > 0
      ? widest.some(({ has }) => has(experiment))
      : tests.every(({ has }) => has(experiment));
}
