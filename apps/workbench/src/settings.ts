// What the user has said about a table. The model, the command and the code all follow from it.

export const ROLES = {
  target: "Predict this",
  number: "Input: number",
  composition: "Input: formula",
  molecule: "Input: SMILES",
  polymer: "Input: polymer SMILES",
  categorical: "Input: category",
  cheap: "Cheap estimate",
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
  readonly equation?: string;
  readonly transform?: "log";
  readonly basis?: "weight" | "atomic";
  readonly missing?: "drop" | "impute";
  readonly skipInvalid?: true;
}

export interface Request {
  readonly goal: "maximize" | "minimize";
  readonly count: number;
}

export const MATERIALS = ["composition", "molecule", "polymer"] as const;

/** In the order in which the command hands its inputs to a model, so that results agree to the last digit. */
const INPUTS: readonly Role[] = ["number", ...MATERIALS, "categorical"];
/** The roles that only one column can have. */
const SINGLE: readonly Role[] = ["target", "cheap", "noise", "group"];

export const namesOf = ({ columns }: Settings, ...roles: readonly Role[]): string[] =>
  columns.filter(({ role }) => roles.includes(role)).map(({ name }) => name);

export const targetOf = (settings: Settings): string => namesOf(settings, "target")[0];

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
  return { ...settings, columns: settings.columns.map((one) => ({ ...one, role: roleOf(one) })) };
}

/** A lone material is explained by its features, and anything else by column. */
export function effectsOptions(settings: Settings): {
  groups: "column" | "feature";
  maxRows: number;
} {
  return { groups: inputsOf(settings).length === 1 ? "feature" : "column", maxRows: 30 };
}
