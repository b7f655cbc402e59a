import type { Target } from "../target.ts";
import { cif, poscar } from "./crystal.ts";
import { equation } from "./equation.ts";
import { formula } from "./formula.ts";
import { model } from "./model.ts";
import { unit } from "./unit.ts";

export const TARGETS: Readonly<Record<string, Target>> = {
  formula,
  cif,
  poscar,
  unit,
  equation,
  model,
};
