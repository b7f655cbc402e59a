// Rates against temperature, and growth against time.
import { type EquationTemplate, OFFSET, positive, TEMPERATURE } from "./template.ts";

const TIME = { name: "time", description: "Time since the process began", atLeast: 0 };
const ARRHENIUS = "prefactor * exp(-activation_energy / (R * temperature_k))";
const ACTIVATION_ENERGY = positive("activation_energy", "The barrier to the slowest step", "J/mol");
const ONE_MECHANISM = "One mechanism, with one barrier, sets the rate at every temperature.";
const ISOTHERMAL = "Each sample was held at one temperature.";

export const KINETICS: readonly EquationTemplate[] = [
  {
    name: "arrhenius_rate",
    description: "A thermally activated rate: diffusion, ionic conductivity, a reaction or creep",
    expression: ARRHENIUS,
    inputs: [TEMPERATURE],
    parameters: [
      positive("prefactor", "The rate in the limit of high temperature", "target unit"),
      ACTIVATION_ENERGY,
    ],
    assumptions: [ONE_MECHANISM, "The target is the rate itself, not its logarithm."],
    aliases: ["arrhenius", "temperature_activated"],
    tags: ["temperature", "activation_energy", "transport", "kinetics"],
  },
  {
    name: "arrhenius_sqrt_time",
    description: "Growth limited by diffusion: an oxide's thickness, a case depth, ageing",
    expression: `offset + sqrt(${ARRHENIUS} * time)`,
    inputs: [TEMPERATURE, TIME],
    parameters: [
      positive(
        "prefactor",
        "The parabolic rate in the limit of high temperature",
        "target unit²/time",
      ),
      ACTIVATION_ENERGY,
      OFFSET,
    ],
    assumptions: [
      "Transport through an intact layer limits its growth.",
      ONE_MECHANISM,
      ISOTHERMAL,
    ],
    aliases: ["parabolic_growth", "oxidation_growth"],
    tags: ["temperature", "time", "activation_energy", "parabolic_growth"],
  },
  {
    name: "arrhenius_linear_growth",
    description: "Growth limited by a thermally activated reaction at the surface",
    expression: `offset + ${ARRHENIUS} * time`,
    inputs: [TEMPERATURE, TIME],
    parameters: [
      positive("prefactor", "The linear rate in the limit of high temperature", "target unit/time"),
      ACTIVATION_ENERGY,
      OFFSET,
    ],
    assumptions: ["What has grown does not protect the surface.", ONE_MECHANISM, ISOTHERMAL],
    aliases: [
      "temperature_linear_growth",
      "temperature_linear_oxidation",
      "arrhenius_linear_oxidation",
    ],
    tags: ["temperature", "time", "activation_energy", "linear_growth", "oxidation"],
  },
  {
    name: "linear_growth",
    description: "Thickness or mass that grows at a steady rate",
    expression: "offset + rate * time",
    inputs: [TIME],
    parameters: [positive("rate", "The growth in one unit of time", "target unit/time"), OFFSET],
    assumptions: ["The rate does not change with time.", "All rows share one temperature."],
    aliases: ["linear_time_growth", "linear_oxidation"],
    tags: ["time", "linear", "growth", "oxidation"],
  },
  {
    // Deal & Grove (1965): x² + linear_rate · x = parabolic_rate · t
    name: "linear_parabolic_growth",
    description: "Growth limited first by a reaction and later by diffusion, after Deal and Grove",
    expression: "offset + (sqrt(linear_rate^2 + 4 * parabolic_rate * time) - linear_rate) / 2",
    inputs: [TIME],
    parameters: [
      positive(
        "linear_rate",
        "Deal and Grove's A: early growth goes at parabolic_rate / A",
        "target unit",
      ),
      positive("parabolic_rate", "Deal and Grove's B", "target unit²/time"),
      OFFSET,
    ],
    assumptions: [
      "Reaction and diffusion act in series.",
      "All rows share one temperature.",
      "The times cover both regimes; otherwise only one rate can be found.",
    ],
    aliases: ["linear_parabolic", "mixed_control_growth", "linear_parabolic_oxidation"],
    tags: ["time", "linear_parabolic", "mixed_control", "oxidation"],
  },
];
