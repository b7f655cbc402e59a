// A synthetic campaign whose physics is known: the yield of B in A → B → C, two first-order steps with
// Arrhenius rates, on a grid of 30 temperatures and 30 times. It is high along a narrow, curved ridge.

import { groupBy, range, seededRandom } from "@matgpr/linalg";
import { compareStrategies, equation, gp, type Model } from "matgpr";

const rate = (at400: number, energy: number, kelvin: number): number =>
  at400 * Math.exp((-energy / 8.314462618) * (1 / kelvin - 1 / 400));

/** Two rows for each design, as far above the true yield as below: noise of 0.5 points, and a mean without any. */
function reactions(): object[] {
  const random = seededRandom(1);
  return range(30 * 30).flatMap((cell) => {
    const [kelvin, minutes] = [330 + 5 * (cell % 30), 4 + 4 * Math.floor(cell / 30)];
    const [forms, decays] = [rate(0.13, 60e3, kelvin), rate(0.03, 85e3, kelvin)];
    const share =
      (forms / (decays - forms)) * (Math.exp(-forms * minutes) - Math.exp(-decays * minutes));
    const noise = 0.5 * random.normal();
    return [noise, -noise].map((error) => ({ kelvin, minutes, yield: 100 * share + error }));
  });
}

const [FORMS, DECAYS] = [1, 2].map(
  (step) => `(k${step} * exp(-E${step} / R * (1/kelvin - 1/400)))`,
);

export const WITHOUT_PHYSICS: Model = gp({ target: "yield", features: ["kelvin", "minutes"] });
/** It has the law, and learns its four parameters from round guesses. */
export const WITH_PHYSICS: Model = WITHOUT_PHYSICS.with({
  mean: equation(
    `100 * ${FORMS} / (${DECAYS} - ${FORMS}) * (exp(-${FORMS} * minutes) - exp(-${DECAYS} * minutes))`,
    { parameters: { k1: 0.1, E1: 50e3, k2: 0.05, E2: 50e3 }, positive: ["k1", "k2", "E1", "E2"] },
  ),
});

export interface Needed {
  /** For each of 20 campaigns, the five random experiments included. A miss counts as one more than the budget. */
  readonly toNear: number[];
  readonly toBest: number[];
  readonly misses: number;
}

/** How long a model takes to come within 1 point of the best yield, and to reach it. */
export async function experimentsNeeded(model: Model, budget: number): Promise<Needed> {
  const { history } = await compareStrategies(reactions(), {
    goal: "maximize",
    strategies: { model },
    reveal: "random",
    budget,
    baseline: false,
  });
  const campaigns = groupBy(
    history.objects() as Record<string, number>[],
    (row) => row.matgpr_repeat,
  );
  const until = (regret: number): number[] =>
    campaigns.map(
      (steps) =>
        steps.find((step) => step.matgpr_simple_regret <= regret)?.matgpr_evaluation ?? budget + 1,
    );
  const toBest = until(0);
  return { toNear: until(1), toBest, misses: toBest.filter((count) => count > budget).length };
}
