// Starts for an equation's parameters: many guesses on a few rows, of which the best are improved.
import type { Knees, Link } from "@matgpr/gp-core";
import type { Parameter } from "@matgpr/kernels";
import { pick, quantile, range, seededRandom } from "@matgpr/linalg";
import type { Substitution } from "../curve.ts";
import { latentCurve } from "../latent.ts";
import { blindGuesser } from "./guess.ts";
import { type Candidate, linearParameters, Projection } from "./projection.ts";
import { treeGuesser } from "./tree-guess.ts";

export interface StartProblem {
  readonly curve: Substitution;
  readonly parameters: readonly Parameter[];
  /** For each parameter, whether its start is the user's. */
  readonly isStated: readonly boolean[];
  /** In the target's units. */
  readonly measured: Float64Array;
  readonly link?: Link;
  readonly knees?: Knees;
}

const ROWS = 48;
/** For one parameter that is not linear, for two, and so on. */
const GUESSES = [12, 64, 200, 400];
const DESCENTS = [2, 6, 10, 14];
/** A function's guesses are blind, so it gets this many times more. */
const BLIND_FACTOR = 6;
const MOST_ATTEMPTS = 300;

/** If no guess is finite on every row, one that is on as many as could be. */
export function findStarts(problem: StartProblem): { starts: Float64Array; linear: number[] } {
  const { curve, parameters, isStated } = problem;
  const random = seededRandom();
  const rows = subsample(problem);
  const few = curve.mapInputs(rows.length, (input) => pick(input, rows));
  const measured = pick(problem.measured, rows);
  const { parsed } = curve.law;
  const guesser = parsed
    ? treeGuesser(parsed, few, parameters, random)
    : blindGuesser(few, parameters, random);
  const guess = (attempt: number): Float64Array => {
    const row = Math.floor(random.uniform() * rows.length);
    const given = Float64Array.from(parameters, ({ start, fixed }, p) =>
      fixed || (isStated[p] && attempt % 4 === 0) ? start : Number.NaN,
    );
    return guesser(given, row, measured[row]);
  };

  const probe = finiteGuess(few, guess);
  if (parameters.every(({ fixed }) => fixed) || !few.evaluate(probe).every(Number.isFinite))
    return { starts: probe, linear: [] };
  const linear = linearParameters(few, parameters, probe);
  const projection = new Projection(
    few,
    parameters,
    linear,
    measured,
    weightsOf(problem, measured),
  );
  const others = parameters.filter(({ fixed }) => !fixed).length - linear.length;
  if (others === 0) return { starts: bestOnAllRows(problem, [projection.solve(probe)]), linear };

  const effort = Math.min(others, GUESSES.length) - 1;
  const finite = (attempt: number, triesLeft = 3): Candidate => {
    const candidate = projection.solve(guess(attempt));
    return candidate.loss < Infinity || triesLeft === 0
      ? candidate
      : finite(attempt, triesLeft - 1);
  };
  const guesses = range(GUESSES[effort] * (parsed ? 1 : BLIND_FACTOR)).map((attempt) =>
    finite(attempt),
  );
  const [stated] = guesses;
  const ranked = [...guesses, projection.solve(probe)].sort(byLoss);
  const best = varied(ranked, linear, DESCENTS[effort] * (parsed ? 1 : 2));
  const tried = new Set(isStated.includes(true) ? [stated, ...best] : best);
  const improved = [...tried].map(({ values }) => projection.descend(values, 25)).sort(byLoss);
  return { starts: bestOnAllRows(problem, improved), linear };
}

const byLoss = (a: Candidate, b: Candidate): number => a.loss - b.loss || 0;

/** The very best, and then the best with other signs: a descent seldom gets past a pole, as at Tc = 0 in x / Tc. */
function varied(
  ranked: readonly Candidate[],
  linear: readonly number[],
  count: number,
): Candidate[] {
  const signs = ranked.map(({ values }) =>
    values
      .filter((_, p) => !linear.includes(p))
      .map(Math.sign)
      .join(),
  );
  const leaders = ranked.filter(({ loss }, k) => loss < Infinity && signs.indexOf(signs[k]) === k);
  return [...new Set([...ranked.slice(0, count / 2), ...leaders, ...ranked])].slice(0, count);
}

/** Rows from all over the target's range, with each input's extremes, where an equation is likeliest to break. */
function subsample({ curve, parameters, measured }: StartProblem): number[] {
  const count = Math.max(ROWS, 6 * parameters.length);
  const inputs = curve.known.filter((input) => typeof input !== "number");
  // Guesses go by a row's place, which must not depend on how the table was sorted.
  const keys = [measured, ...inputs];
  const sorted = range(curve.rows).sort((a, b) => {
    const key = keys.find((own) => own[a] !== own[b]);
    return key ? key[a] - key[b] : 0;
  });
  if (curve.rows <= 1.5 * count) return sorted;
  const extremes = inputs.flatMap((input) =>
    [1, -1].map((sign) => sorted.reduce((a, b) => (sign * input[b] > sign * input[a] ? b : a))),
  );
  const spread = range(count).map((k) => sorted[Math.floor(((k + 0.5) / count) * curve.rows)]);
  return [...new Set([...extremes, ...spread])];
}

/** The first guess that is finite on every row; or else the one that is on most. */
function finiteGuess(curve: Substitution, guess: (attempt: number) => Float64Array): Float64Array {
  let best = { values: new Float64Array() as Float64Array, failures: Infinity };
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && best.failures > 0; attempt++) {
    const values = guess(attempt);
    const failures = curve.evaluate(values).filter((value) => !Number.isFinite(value)).length;
    if (failures < best.failures) best = { values, failures };
  }
  return best.values;
}

/** Without a transform, noise may be constant or grow with the value. For values of one sign these weights lie between the two. */
function weightsOf({ link }: StartProblem, measured: Float64Array): Float64Array {
  if (link) return measured.map((value) => link.slope(value));
  if (measured.some((value) => value * measured[0] < 0)) return measured.map(() => 1);
  const small = quantile(measured.map(Math.abs).filter(Boolean), 0.1) || 1;
  return measured.map((value) => 1 / (Math.abs(value) + small));
}

function bestOnAllRows(problem: StartProblem, ranked: readonly Candidate[]): Float64Array {
  const candidates = ranked.map(({ values }) => values);
  const latent = latentCurve(problem.curve, problem.link, problem.knees);
  return (
    candidates.find((values) => latent.evaluate(values).every(Number.isFinite)) ?? candidates[0]
  );
}
