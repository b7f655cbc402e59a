export { equation } from "./equations/equation.ts";
export type { EquationFunction } from "./equations/function-law.ts";
export type { EquationOptions } from "./equations/options.ts";
export { type NamedFunctions, physicsParts } from "./parts.ts";
export {
  describeEquationTemplate,
  listEquationTemplates,
  searchEquationTemplates,
  summarizeEquationTemplates,
  type TemplateSearch,
} from "./templates/catalogue.ts";
export type { EquationTemplate } from "./templates/template.ts";
