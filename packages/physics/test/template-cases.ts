// For each template: true parameters, the ranges of its inputs, and its formula written a second time.
import { seededRandom, standardDeviation } from "@matgpr/linalg";

const R = 8.31446261815324;
const arrhenius = (p, T) => p.prefactor * Math.exp(-p.activation_energy / (R * T));

export const TEMPLATE_CASES = [
  {
    name: "arrhenius_rate",
    truth: { prefactor: 1e6, activation_energy: 50_000 },
    ranges: { temperature_k: [300, 600] },
    formula: (x, p) => arrhenius(p, x.temperature_k),
  },
  {
    name: "arrhenius_sqrt_time",
    truth: { prefactor: 2e4, activation_energy: 80_000, offset: 1 },
    ranges: { temperature_k: [800, 1200], time: [1, 100] },
    formula: (x, p) => p.offset + Math.sqrt(arrhenius(p, x.temperature_k) * x.time),
  },
  {
    name: "arrhenius_linear_growth",
    truth: { prefactor: 300, activation_energy: 60_000, offset: 2 },
    ranges: { temperature_k: [700, 1000], time: [1, 100] },
    formula: (x, p) => p.offset + arrhenius(p, x.temperature_k) * x.time,
  },
  {
    name: "linear_growth",
    truth: { rate: 3e-9, offset: 2e-8 },
    ranges: { time: [0, 100] },
    formula: (x, p) => p.offset + p.rate * x.time,
  },
  {
    name: "linear_parabolic_growth",
    truth: { linear_rate: 0.5, parabolic_rate: 0.03, offset: 0.02 },
    ranges: { time: [0, 20] },
    formula: (x, p) =>
      p.offset +
      (p.linear_rate / 2) *
        (Math.sqrt(1 + (4 * p.parabolic_rate * x.time) / p.linear_rate ** 2) - 1),
  },
  {
    name: "power_law",
    truth: { coefficient: 2.5, exponent: 1.6, offset: 10 },
    ranges: { driving_variable: [0.5, 20] },
    formula: (x, p) => p.offset + p.coefficient * x.driving_variable ** p.exponent,
  },
  {
    name: "hall_petch",
    truth: { intrinsic_property: 100, coefficient: 600 },
    ranges: { grain_size: [1, 50] },
    formula: (x, p) => p.intrinsic_property + p.coefficient * x.grain_size ** -0.5,
  },
  {
    name: "rule_of_mixtures",
    truth: { matrix_property: 3, inclusion_property: 70, interaction: -25 },
    ranges: { volume_fraction: [0, 1] },
    formula: ({ volume_fraction: v }, p) =>
      p.matrix_property + v * (p.inclusion_property - p.matrix_property + p.interaction * (1 - v)),
  },
  {
    name: "vegard_bowing",
    truth: { first_property: 3.4, second_property: 0.7, bowing: 1.4 },
    ranges: { mole_fraction: [0, 1] },
    formula: ({ mole_fraction: v }, p) =>
      p.first_property + v * (p.second_property - p.first_property - p.bowing * (1 - v)),
  },
  {
    name: "free_volume_exponential",
    truth: { prefactor: 5e-7, barrier: 0.6, offset: 2e-9 },
    ranges: { free_volume_fraction: [0.08, 0.3] },
    formula: (x, p) => p.offset + p.prefactor * Math.exp(-p.barrier / x.free_volume_fraction),
  },
  {
    name: "vogel_fulcher_tammann",
    truth: { prefactor: 0.5, activation_temperature: -900, vogel_temperature: 180 },
    ranges: { temperature_k: [260, 420] },
    formula: (x, p) =>
      p.prefactor * Math.exp(p.activation_temperature / (x.temperature_k - p.vogel_temperature)),
  },
  {
    name: "williams_landel_ferry",
    truth: { c1: 17.44, c2: 51.6, reference_temperature: 373 },
    ranges: { temperature_k: [363, 473] },
    formula: (x, p) => -p.c1 / (1 + p.c2 / (x.temperature_k - p.reference_temperature)),
  },
  {
    name: "fox",
    truth: { first_tg: 200, second_tg: 380 },
    ranges: { weight_fraction: [0, 1] },
    formula: ({ weight_fraction: w }, p) =>
      (p.first_tg * p.second_tg) / ((1 - w) * p.second_tg + w * p.first_tg),
  },
];

/** Rows at random inputs. Noise is a share of each value, or if `constant` of the values' standard deviation. */
export function sampleOf(
  { truth, ranges, formula },
  seed,
  { rows = 30, share = 0.05, constant = false } = {},
) {
  const random = seededRandom(seed);
  const inputs = Array.from({ length: rows }, () =>
    Object.fromEntries(
      Object.entries<number[]>(ranges).map(([name, [low, high]]) => [
        name,
        low + (high - low) * random.uniform(),
      ]),
    ),
  );
  const values = inputs.map((row) => formula(row, truth));
  const spread = standardDeviation(values);
  return inputs.map((row, i) => ({
    ...row,
    y: values[i] + share * (constant ? spread : values[i]) * random.normal(),
  }));
}
