// What the user has said about a table. The model, the command and the code all follow from it.

export const ROLES = {
  target: "Predict this",
  further: "Also predict this",
  number: "Input: number",
  composition: "Input: formula",
  molecule: "Input: SMILES",
  polymer: "Input: polymer SMILES",
  categorical: "Input: category",
  cheap: "Cheap estimate",
  fidelity: "Level of fidelity",
  noise: "Measurement std",
  group: "Group to hold out",
  ignore: "Ignore",
} as const;

export type Role = keyof typeof ROLES;

export interface Column {
  readonly name: string;
  readonly role: Role;
}

export interface Settings {
  readonly columns: readonly Column[];
  /** Those of the column of fidelity, cheapest first. */
  readonly levels?: readonly string[];
  readonly equation?: string;
  readonly transform?: "log";
  readonly basis?: "weight" | "atomic";
  readonly missing?: "drop" | "impute";
  readonly skipInvalid?: true;
}

export type Direction = "maximize" | "minimize";

export interface Request {
  /** By target. One that is not here is maximised. */
  readonly goals?: ReadonlyMap<string, Direction | "none">;
  readonly count: number;
}

export const MATERIALS = ["composition", "molecule", "polymer"] as const;

/** In the order in which the command hands its inputs to a model, so that results agree to the last digit. */
const INPUTS: readonly Role[] = ["number", ...MATERIALS, "categorical"];
/** The roles that only one column can have. */
const SINGLE: readonly Role[] = ["target", "cheap", "fidelity", "noise", "group"];

export const namesOf = ({ columns }: Settings, ...roles: readonly Role[]): string[] =>
  columns.filter(({ role }) => roles.includes(role)).map(({ name }) => name);

export const targetsOf = (settings: Settings): string[] => [
  ...namesOf(settings, "target"),
  ...namesOf(settings, "further"),
];

/** The one that the equation, the scale, the cheap estimate and the known noise belong to. */
export const targetOf = (settings: Settings): string => targetsOf(settings)[0];

/** An option of `gp()` that is for that target alone. */
export const forTarget = <Value>(
  settings: Settings,
  value?: Value,
): Value | Record<string, Value> | undefined =>
  value !== undefined && targetsOf(settings).length > 1 ? { [targetOf(settings)]: value } : value;

export function fidelityOf(
  settings: Settings,
): { column: string; levels: readonly string[] } | undefined {
  const [column] = namesOf(settings, "fidelity");
  return column === undefined ? undefined : { column, levels: settings.levels ?? [] };
}

/** The targets that have a goal, in the order in which the command takes them. */
export const goalOf = (settings: Settings, { goals }: Request): Record<string, Direction> =>
  Object.fromEntries(
    (["maximize", "minimize"] as const).flatMap((direction) =>
      targetsOf(settings)
        .filter((target) => (goals?.get(target) ?? "maximize") === direction)
        .map((target) => [target, direction]),
    ),
  );

export const inputsOf = ({ columns }: Settings): Column[] =>
  INPUTS.flatMap((wanted) => columns.filter(({ role }) => role === wanted));

/** Those of an input's featurizer. Where there are several materials of a kind, each one's features start with its name. */
export const optionsOf = (settings: Settings, { name, role }: Column): object => ({
  ...(role !== "categorical" && namesOf(settings, role).length > 1 && { prefix: name }),
  ...(role === "composition" && settings.basis && { basis: settings.basis }),
});

/** A column that loses a single role to another is ignored: an outcome must not slip in among the inputs. */
export function withRole(settings: Settings, name: string, role: Role): Settings {
  const roleOf = (column: Column): Role => {
    if (column.name === name) return role;
    return column.role === role && SINGLE.includes(role) ? "ignore" : column.role;
  };
  const columns = settings.columns.map((one) => ({ ...one, role: roleOf(one) }));
  return { ...settings, columns, ...(role === "fidelity" && { levels: undefined }) };
}

export const ignoring = (settings: Settings, names: readonly string[]): Settings =>
  names.reduce((before, name) => withRole(before, name, "ignore"), settings);

/** A lone material is explained by its features, and anything else by column. */
export function effectsOptions(settings: Settings): {
  groups: "column" | "feature";
  maxRows: number;
} {
  return { groups: inputsOf(settings).length === 1 ? "feature" : "column", maxRows: 30 };
}
