// The transform that suits each common materials property.
export interface TargetPreset {
  readonly name: string;
  readonly description: string;
  readonly transform: "log" | "bounded" | "standardize";
  readonly options: Readonly<Record<string, number | boolean>>;
  readonly aliases: readonly string[];
  readonly tags: readonly string[];
}

type Shape = Pick<TargetPreset, "transform" | "options" | "tags">;

const POSITIVE: Shape = { transform: "log", options: {}, tags: ["positive", "log"] };
const NONNEGATIVE: Shape = {
  transform: "log",
  options: { nonnegative: true },
  tags: ["nonnegative", "log"],
};
const SIGNED: Shape = { transform: "standardize", options: {}, tags: ["signed", "standard"] };
const upTo = (upper: number): Shape => ({
  transform: "bounded",
  options: { lower: 0, upper },
  tags: ["bounded"],
});

const preset = (
  name: string,
  shape: Shape,
  description: string,
  aliases: string,
  tags: string,
): TargetPreset =>
  Object.freeze({
    name,
    description,
    ...shape,
    aliases: aliases.split(" "),
    tags: [...shape.tags, ...tags.split(" ")],
  });

export const PRESETS: readonly TargetPreset[] = [
  preset(
    "efficiency_percent",
    upTo(100),
    "An efficiency in percent, such as a solar cell's",
    "efficiency pce power_conversion_efficiency percent_efficiency",
    "efficiency percentage opv photovoltaics",
  ),
  preset(
    "fraction",
    upTo(1),
    "A share of a whole, or a probability",
    "probability phase_fraction volume_fraction mole_fraction",
    "fraction probability mixture",
  ),
  preset(
    "percentage",
    upTo(100),
    "A yield, a selectivity or another share in percent",
    "percent percent_yield yield_percent selectivity_percent",
    "percentage yield selectivity",
  ),
  preset(
    "diffusivity",
    POSITIVE,
    "A diffusion coefficient, before any logarithm",
    "diffusion_coefficient diffusion_constant",
    "transport diffusion",
  ),
  preset(
    "permeability",
    POSITIVE,
    "A membrane's permeability to a gas or a liquid",
    "gas_permeability membrane_permeability",
    "transport polymer",
  ),
  preset(
    "conductivity",
    POSITIVE,
    "A conductivity for charge or heat",
    "electrical_conductivity ionic_conductivity thermal_conductivity",
    "transport conductivity",
  ),
  preset(
    "rate_constant",
    POSITIVE,
    "The rate of a reaction or another activated process",
    "rate reaction_rate kinetic_rate",
    "kinetics rate",
  ),
  preset(
    "band_gap_ev",
    NONNEGATIVE,
    "A band gap, which is 0 for a metal",
    "band_gap bandgap eg",
    "electronic band_gap",
  ),
  preset(
    "energy_above_hull",
    NONNEGATIVE,
    "The energy above the convex hull, which is 0 for a stable phase",
    "e_above_hull hull_energy decomposition_energy",
    "stability energy",
  ),
  preset(
    "modulus",
    POSITIVE,
    "An elastic modulus",
    "elastic_modulus bulk_modulus shear_modulus youngs_modulus",
    "mechanical elasticity",
  ),
  preset(
    "strength",
    POSITIVE,
    "The stress at which a material yields or fails",
    "yield_strength ultimate_strength tensile_strength spall_strength",
    "mechanical strength",
  ),
  preset(
    "hardness",
    POSITIVE,
    "An indentation hardness",
    "vickers_hardness nanoindentation_hardness",
    "mechanical hardness",
  ),
  preset(
    "transition_temperature_k",
    POSITIVE,
    "A melting or glass transition temperature in kelvin",
    "transition_temperature melting_temperature_k glass_transition_temperature_k",
    "temperature",
  ),
  preset(
    "formation_energy",
    SIGNED,
    "An energy of formation, of either sign",
    "formation_energy_ev_atom formation_enthalpy",
    "energy stability",
  ),
  preset(
    "binding_energy",
    SIGNED,
    "An energy of binding or adsorption, of either sign",
    "adsorption_energy interaction_energy cohesive_energy",
    "energy adsorption",
  ),
];
