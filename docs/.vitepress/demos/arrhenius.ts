import { gp, type Prediction } from "@matgpr/gp-core";
import { seededRandom } from "@matgpr/linalg";
import { equation } from "@matgpr/physics";
import { type Curve, evenSteps, type Picture, rounded, type Tone } from "./curves.ts";

const ACTIVATION_KJ = 45;
const rate = (T: number): number => 2e5 * Math.exp((-ACTIVATION_KJ * 1000) / (8.314462618 * T));

const T = evenSteps(300, 900, 121);
const plain = gp({ target: "k", transform: "log" });
const physics = plain.with({ mean: equation("A*exp(-Ea/(R*T))") });

const decades = (values: ArrayLike<number>): Float64Array => Float64Array.from(values, Math.log10);
const curveOf = (name: string, tone: Tone, prediction: Prediction): Curve => ({
  name,
  tone,
  y: decades(prediction.quantile(0.5)),
  lower: decades(prediction.lower),
  upper: decades(prediction.upper),
});

export async function extrapolate(settings: {
  readonly hottest: number;
  readonly noisePercent: number;
}): Promise<Picture> {
  const random = seededRandom(3);
  const rates = evenSteps(300, settings.hottest, 8).map((at) => ({
    T: at,
    k: rate(at) * Math.exp((random.normal() * settings.noisePercent) / 100),
  }));
  const [without, informed] = [await plain.fit(rates), await physics.fit(rates)];
  const curves = [
    curveOf("Plain GP", "orange", await without.predict({ T })),
    curveOf("GP with Arrhenius mean", "blue", await informed.predict({ T })),
  ];
  const [plainEnd, physicsEnd] = curves.map(({ y }) => rounded(10 ** y[T.length - 1]));
  const [{ value, standardError = 0 }] = informed.estimates.filter(({ name }) => name === "Ea");
  return {
    x: T,
    curves: [...curves, { name: "Truth", tone: "grey", style: "dashed", y: decades(T.map(rate)) }],
    dots: [{ name: "Measured", points: rates.map((row) => ({ x: row.T, y: Math.log10(row.k) })) }],
    summary: `At 900 K the true rate is ${rounded(rate(900))}. The plain model predicts ${plainEnd}, and the Arrhenius model ${physicsEnd}. It finds an activation energy of ${(value / 1000).toFixed(1)} ± ${(standardError / 1000).toFixed(1)} kJ/mol; the truth is ${ACTIVATION_KJ}.`,
  };
}
