// Scaling laws, and properties of mixtures.
import { type EquationTemplate, fraction, OFFSET, positive } from "./template.ts";

const ofTarget = (name: string, description: string): EquationTemplate["parameters"][number] => ({
  name,
  description,
  unit: "target unit",
});

export const SOLIDS: readonly EquationTemplate[] = [
  {
    name: "power_law",
    description: "A property that scales with a load, a rate, a concentration or a field",
    expression: "offset + coefficient * driving_variable^exponent",
    inputs: [
      { name: "driving_variable", description: "What the property scales with", atLeast: 0 },
    ],
    parameters: [
      positive(
        "coefficient",
        "The effect where the variable is 1",
        "target unit/driving_variable^exponent",
      ),
      { name: "exponent", description: "Negative for a property that falls" },
      OFFSET,
    ],
    assumptions: ["One exponent holds over the whole range."],
    aliases: ["scaling_law", "load_power_law"],
    tags: ["scaling", "empirical", "load", "rate"],
  },
  {
    name: "hall_petch",
    description: "Strength or hardness that rises as grains get finer",
    expression: "intrinsic_property + coefficient / sqrt(grain_size)",
    inputs: [{ name: "grain_size", description: "The mean diameter of a grain", above: 0 }],
    parameters: [
      positive("intrinsic_property", "The value for very coarse grains", "target unit"),
      positive("coefficient", "How much boundaries strengthen", "target unit·√grain_size"),
    ],
    assumptions: [
      "Dislocations pile up at grain boundaries.",
      "Grains are coarser than about 20 nm, below which the trend reverses.",
    ],
    aliases: ["grain_size_strengthening", "inverse_sqrt_grain_size"],
    tags: ["microstructure", "grain_size", "strength", "hardness"],
  },
  {
    name: "rule_of_mixtures",
    description: "A property of a composite, an alloy or a blend of two components",
    expression:
      "(1 - volume_fraction) * matrix_property + volume_fraction * inclusion_property + interaction * volume_fraction * (1 - volume_fraction)",
    inputs: [fraction("volume_fraction", "The inclusions' share of the volume")],
    parameters: [
      ofTarget("matrix_property", "The value without inclusions"),
      ofTarget("inclusion_property", "The value for the inclusions alone"),
      ofTarget("interaction", "Four times the excess over a straight line, at equal shares"),
    ],
    assumptions: ["Each component keeps its own property.", "There is no percolation threshold."],
    aliases: ["mixture_rule", "composite_mixture"],
    tags: ["mixture", "composite", "alloy", "volume_fraction"],
  },
  {
    name: "vegard_bowing",
    description:
      "The lattice parameter or band gap of a solid solution, by Vegard's law with bowing",
    expression:
      "(1 - mole_fraction) * first_property + mole_fraction * second_property - bowing * mole_fraction * (1 - mole_fraction)",
    inputs: [fraction("mole_fraction", "The second end member's share")],
    parameters: [
      ofTarget("first_property", "The value for the first end member"),
      ofTarget("second_property", "The value for the second end member"),
      ofTarget("bowing", "Positive where the curve sags below a straight line"),
    ],
    assumptions: [
      "The solution is random, with one crystal structure throughout.",
      "A band gap does not change from direct to indirect.",
    ],
    aliases: ["vegard", "vegards_law", "vegard_with_bowing", "band_gap_bowing"],
    tags: ["alloy", "mixture", "solid_solution", "lattice_parameter", "band_gap"],
  },
];
