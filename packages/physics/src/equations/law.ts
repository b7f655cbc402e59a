// Text, a template and a function as one thing: a value for each row, from some names' values.
import { findTemplate } from "../templates/catalogue.ts";
import type { EquationTemplate } from "../templates/template.ts";
import { compileExpression, type Expression } from "./expression.ts";
import type { Parsed } from "./parse.ts";

export interface Law extends Pick<Expression, "names" | "evaluate" | "derivatives"> {
  /** A function has none. */
  readonly parsed?: Parsed & { readonly text: string };
  readonly template?: EquationTemplate;
  /** The names that are inputs. In text, that depends on the table. */
  readonly inputs?: readonly string[];
}

export function writtenLaw(source: string): Law {
  const template = findTemplate(source);
  const text = template?.expression ?? source;
  const expression = compileExpression(text);
  const law = {
    ...expression,
    parsed: { ...expression, text },
    template,
    inputs: template?.inputs.map(({ name }) => name),
  };
  if (!template?.holdsIfPositive) return law;
  const condition = compileExpression(template.holdsIfPositive);
  const places = condition.names.map((name) => expression.names.indexOf(name));
  return {
    ...law,
    evaluate(values, rows) {
      const margins = condition.evaluate(
        places.map((place) => values[place]),
        rows,
      );
      return expression
        .evaluate(values, rows)
        .map((value, row) => (margins[row] > 0 ? value : Number.NaN));
    },
  };
}
