// Polymers and other glass formers.
import { type EquationTemplate, fraction, OFFSET, positive, TEMPERATURE } from "./template.ts";

export const GLASSES: readonly EquationTemplate[] = [
  {
    // Cohen & Turnbull (1959)
    name: "free_volume_exponential",
    description: "Diffusion, permeability or mobility in a polymer, against its free volume",
    expression: "offset + prefactor * exp(-barrier / free_volume_fraction)",
    inputs: [
      {
        name: "free_volume_fraction",
        description: "The share of the volume that is unoccupied",
        above: 0,
        atMost: 1,
      },
    ],
    parameters: [
      positive("prefactor", "The size of the effect", "target unit"),
      positive("barrier", "The free volume that a jump needs"),
      OFFSET,
    ],
    assumptions: ["Molecules move by jumping into holes.", "All rows share one penetrant."],
    aliases: ["free_volume", "polymer_transport_free_volume"],
    tags: ["polymer", "free_volume", "diffusion", "permeability"],
  },
  {
    name: "vogel_fulcher_tammann",
    description: "Viscosity, relaxation time or ionic conductivity above a glass transition",
    expression: "prefactor * exp(activation_temperature / (temperature_k - vogel_temperature))",
    inputs: [TEMPERATURE],
    parameters: [
      positive("prefactor", "The value in the limit of high temperature", "target unit"),
      {
        name: "activation_temperature",
        description: "B: positive for a viscosity, negative for a conductivity",
        unit: "K",
      },
      positive("vogel_temperature", "T₀, at which motion would stop", "K"),
    ],
    holdsIfPositive: "temperature_k - vogel_temperature",
    assumptions: [
      "The material is a liquid or a rubber at every temperature.",
      "The target is the property itself, not its logarithm.",
    ],
    aliases: ["vft", "vtf", "vogel_tammann_fulcher"],
    tags: ["temperature", "glass", "polymer", "viscosity", "transport"],
  },
  {
    // Williams, Landel & Ferry (1955)
    name: "williams_landel_ferry",
    description: "The base-10 logarithm of the shift factor in time-temperature superposition",
    expression:
      "-c1 * (temperature_k - reference_temperature) / (c2 + temperature_k - reference_temperature)",
    inputs: [TEMPERATURE],
    parameters: [
      positive("c1", "The decades by which relaxation can quicken"),
      positive("c2", "How far below the reference relaxation would stop", "K"),
      positive("reference_temperature", "Where the shift factor is 1; fix it if you know it", "K"),
    ],
    holdsIfPositive: "c2 + temperature_k - reference_temperature",
    assumptions: [
      "All relaxation times change alike with temperature.",
      "Temperatures lie from the glass transition to about 100 K above it.",
    ],
    aliases: ["wlf", "time_temperature_superposition"],
    tags: ["temperature", "glass", "polymer", "viscoelasticity", "shift_factor"],
  },
  {
    // Fox (1956)
    name: "fox",
    description: "The glass transition of a copolymer or a blend, in kelvin",
    expression: "1 / ((1 - weight_fraction) / first_tg + weight_fraction / second_tg)",
    inputs: [fraction("weight_fraction", "The second component's share of the mass")],
    parameters: [
      positive("first_tg", "The glass transition of the first component alone", "K"),
      positive("second_tg", "The glass transition of the second component alone", "K"),
    ],
    targetUnit: "K",
    assumptions: ["The components mix into one phase.", "They do not interact strongly."],
    aliases: ["fox_equation", "fox_glass_transition"],
    tags: ["polymer", "glass", "mixture", "copolymer", "blend"],
  },
];
