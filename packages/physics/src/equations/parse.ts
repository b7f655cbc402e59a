// From text to a list of steps, each of which uses the results of earlier ones. Nothing is ever run as code.
import { MatgprError } from "@matgpr/linalg";
import { FUNCTIONS } from "./operations.ts";
import { Parser, type Syntax } from "./syntax.ts";

export type Step =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly index: number }
  | { readonly kind: "operation"; readonly name: string; readonly operands: readonly number[] };

/** A name where it stands in the text. */
export interface Mention {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** Whether it is quoted or has a dot, and so can only come from the table. */
  readonly isColumn: boolean;
}

export interface Parsed {
  readonly names: readonly string[];
  readonly mentions: readonly Mention[];
  /** The last gives the expression's value. */
  readonly steps: readonly Step[];
}

const MOST_CHARACTERS = 5000;
const SHOWN_AROUND = 40;

/** An error that shows the text, with a caret under one place. */
export function errorAt(text: string, at: number, code: string, problem: string): MatgprError {
  const from = Math.max(0, at - SHOWN_AROUND);
  const shown = text.slice(from, at + SHOWN_AROUND).replace(/\s/g, " ");
  return new MatgprError(
    `In the expression, at character ${at + 1}: ${problem}\n  ${shown}\n  ${" ".repeat(at - from)}^`,
    { code },
  );
}

export function parse(text: string): Parsed {
  const names: string[] = [];
  const mentions: Mention[] = [];
  const steps: Step[] = [];
  const add = (step: Step): number => steps.push(step) - 1;
  const operate = (name: string, ...operands: number[]): number =>
    add({ kind: "operation", name, operands });
  const refuse = (node: Syntax, problem: string): never => {
    throw errorAt(text, node.start ?? 0, "syntax", problem);
  };

  function mentionOf(node: Syntax): Mention {
    const { type, name, start, end, isQuoted, object, property, computed } = node;
    if (type === "Identifier") return { name, start, end, isColumn: !!isQuoted } as Mention;
    if (type !== "MemberExpression" || computed)
      return refuse(node, "Expected a number, a name or a function.");
    const [column, feature] = [object, property].map((part) => mentionOf(part as Syntax));
    return { ...column, name: `${column.name}.${feature.name}`, end: feature.end, isColumn: true };
  }

  function call(node: Syntax): number {
    const { name } = node.callee as { name?: string };
    if (name === undefined || text[node.start] === "(")
      return refuse(node, "Expected * between this and the bracket after it.");
    const own = name.toLowerCase();
    if (!Object.hasOwn(FUNCTIONS, own))
      return refuse(
        node,
        `There is no function ${name}. Write ${name}*(…) for a product, put a column's name in quotes, or use one of: ${Object.keys(FUNCTIONS).join(", ")}.`,
      );
    const operands = (node.arguments as Syntax[]).map(visit);
    if (["min", "max"].includes(own) && operands.length > 1)
      return operands.reduce((first, next) => operate(own, first, next));
    const wanted = FUNCTIONS[own].partials.length;
    return operands.length === wanted
      ? operate(own, ...operands)
      : refuse(node, `${name} takes ${wanted === 1 ? "one argument" : "two arguments"}.`);
  }

  function visit(node: Syntax): number {
    const operator = node.operator as string;
    if (node.type === "Literal" && typeof node.value === "number")
      return add({ kind: "number", value: node.value });
    if (node.type === "BinaryExpression")
      return operate(operator, visit(node.left as Syntax), visit(node.right as Syntax));
    if (node.type === "UnaryExpression" && "+-".includes(operator)) {
      const argument = visit(node.argument as Syntax);
      return operator === "+" ? argument : operate("negate", argument);
    }
    if (node.type === "CallExpression") return call(node);
    const mention = mentionOf(node);
    mentions.push(mention);
    if (!names.includes(mention.name)) names.push(mention.name);
    return add({ kind: "name", index: names.indexOf(mention.name) });
  }

  visit(readSyntax(text));
  return { names, mentions, steps };
}

function readSyntax(text: string): Syntax {
  if (text.length > MOST_CHARACTERS)
    throw new MatgprError(
      `An expression may have ${MOST_CHARACTERS} characters at most, and this has ${text.length}. Compute its parts as columns.`,
      { code: "too-large" },
    );
  try {
    return new Parser(text).parse();
  } catch (error) {
    const { index, description } = error as { index: number; description?: string };
    if (description === undefined) throw error;
    const problem = description.startsWith("Variable names")
      ? "Expected * after a number"
      : description;
    throw errorAt(text, index, "syntax", `${problem}.`);
  }
}
