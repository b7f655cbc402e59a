import { suggest } from "@matgpr/bo";
import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";

/** Amounts come in this many steps. */
export const STEPS = 25;

/** Shares of three ingredients, in percent. */
export type Blend = Readonly<Record<"A" | "B" | "C", number>>;

export const BLENDS: readonly Blend[] = range(STEPS + 1).flatMap((c) =>
  range(STEPS + 1 - c).map((b) => {
    const [B, C] = [b, c].map((steps) => (100 * steps) / STEPS);
    return { A: 100 - B - C, B, C };
  }),
);

export const placeOf = (B: number, C: number): number =>
  BLENDS.findIndex((blend) => blend.B === B && blend.C === C);

/** An invented property, with a high hill and a lower one. */
function measure({ A, B, C }: Blend): number {
  const hill = (a: number, b: number, c: number, width: number): number =>
    Math.exp(-((A - a) ** 2 + (B - b) ** 2 + (C - c) ** 2) / (2 * width ** 2));
  return 20 + 30 * hill(68, 12, 20, 20) + 66 * hill(12, 52, 36, 28);
}

const TRUTH = BLENDS.map(measure);
export const FIRST = [placeOf(8, 8), placeOf(80, 8), placeOf(8, 80), placeOf(20, 20)];

export interface Round {
  /** A value for each blend, by what it shows. */
  readonly maps: Readonly<Record<string, readonly number[]>>;
  readonly measured: readonly number[];
  readonly next: number;
  readonly summary: string;
}

export const describe = ({ A, B, C }: Blend): string => `${A}%\u00a0A, ${B}%\u00a0B, ${C}%\u00a0C`;

export async function nextRound(measured: readonly number[]): Promise<Round> {
  const rows = measured.map((place) => ({ ...BLENDS[place], value: TRUTH[place] }));
  const fitted = await gp({ target: "value" }).fit(rows);
  const { mean, latentStd } = await fitted.predict(BLENDS);
  const suggestion = await suggest(fitted, { candidates: BLENDS, goal: "maximize", count: 1 });
  const gains = BLENDS.map(() => 0);
  const ranked = await suggestion.rankedCandidates();
  for (const row of ranked.objects() as Record<string, number>[])
    gains[row.matgpr_candidate_index] = Math.exp(row.matgpr_acquisition);

  const [next] = suggestion.indices;
  const [best, optimum] = [rows.map(({ value }) => value), TRUTH].map((all) => Math.max(...all));
  const verdict =
    best === optimum
      ? `which is the best of all ${BLENDS.length} blends`
      : `and the best of all ${BLENDS.length} blends is ${optimum.toFixed(1)}`;
  return {
    maps: {
      Prediction: [...mean],
      Uncertainty: [...latentStd],
      "Expected improvement": gains,
      Truth: TRUTH,
    },
    measured,
    next,
    summary: `After ${rows.length} experiments the best value is ${best.toFixed(1)}, ${verdict}. Next: ${describe(BLENDS[next])}.`,
  };
}
