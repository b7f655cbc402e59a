import { type Table, toTable } from "@matgpr/data";
import { foldKey, MatgprError } from "@matgpr/linalg";
import { GLASSES } from "./glasses.ts";
import { KINETICS } from "./kinetics.ts";
import { SOLIDS } from "./solids.ts";
import type { EquationTemplate } from "./template.ts";

const TEMPLATES = [...KINETICS, ...SOLIDS, ...GLASSES];

/** "Hall-Petch" gives "hall_petch". */
export const findTemplate = (name: string): EquationTemplate | undefined =>
  TEMPLATES.find((template) => [template.name, ...template.aliases].includes(foldKey(name)));

export const listEquationTemplates = (): string[] => TEMPLATES.map(({ name }) => name);

/** All that is known of a template, by its name or an alias. */
export function describeEquationTemplate(name: string): EquationTemplate {
  const template = findTemplate(name);
  if (template) return structuredClone(template);
  throw new MatgprError(
    `There is no template "${name}". Choose from ${listEquationTemplates().join(", ")}.`,
    { code: "unknown-template" },
  );
}

export interface TemplateSearch {
  /** Words that must all occur somewhere in its description. */
  readonly query?: string;
  readonly tag?: string;
  /** Inputs that it must have. */
  readonly inputs?: readonly string[];
}

export function searchEquationTemplates(search: string | TemplateSearch = {}): EquationTemplate[] {
  const { query = "", tag, inputs = [] } = typeof search === "string" ? { query: search } : search;
  const matches = (template: EquationTemplate): boolean => {
    const text = foldKey(Object.values(summaryOf(template)).join(" "));
    return (
      query.split(/\s+/).every((word) => text.includes(foldKey(word))) &&
      (tag === undefined || template.tags.includes(foldKey(tag))) &&
      inputs.every((wanted) => template.inputs.some(({ name }) => name === wanted))
    );
  };
  return structuredClone(TEMPLATES.filter(matches));
}

/** One row for each template, or for each that a search finds. */
export const summarizeEquationTemplates = (search?: string | TemplateSearch): Table =>
  toTable(searchEquationTemplates(search).map(summaryOf));

function summaryOf(template: EquationTemplate): Record<string, string> {
  const withUnits = (quantities: readonly { name: string; unit?: string }[]): string =>
    quantities.map(({ name, unit }) => (unit ? `${name} (${unit})` : name)).join(", ");
  return {
    name: template.name,
    equation: template.expression,
    description: template.description,
    inputs: withUnits(template.inputs),
    parameters: withUnits(template.parameters),
    assumptions: template.assumptions.join(" "),
    aliases: template.aliases.join(", "),
    tags: template.tags.join(", "),
  };
}
