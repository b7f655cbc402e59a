// jsep reads JavaScript. This teaches it arithmetic as scientists write it, without touching its global settings.
import jsep from "jsep";

export interface Syntax extends jsep.Expression {
  /** Where it begins in the text. */
  start: number;
}

/** The methods of jsep's parser, which its types give only as the scope of a hook. */
declare class BaseParser {
  constructor(text: string);
  index: number;
  readonly expr: string;
  readonly char: string;
  parse(): Syntax;
  throwError(message: string): never;
  gobbleSpaces(): void;
  gobbleExpression(): Syntax | false;
  gobbleBinaryOp(): string | false;
  gobbleToken(): Syntax | false;
  gobbleTokenProperty(node: Syntax): Syntax;
  gobbleIdentifier(): Syntax;
}

export const MOST_NESTING = 100;

/** A quote inside a name is doubled. Backslashes are plain, since headers hold LaTeX. */
const QUOTED = /"(?:[^"]|"")*"|'(?:[^']|'')*'|`(?:[^`]|``)*`|“[^”]*”|‘[^’]*’/y;
const OPENS_QUOTE = /["'`“‘]/;
/** Signs as they are pasted from a paper. */
const PLAIN_SIGNS: Readonly<Record<string, string>> = {
  "−": "-",
  "–": "-",
  "×": "*",
  "·": "*",
  "⋅": "*",
  "÷": "/",
  "\u00a0": " ",
};

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export class Parser extends (jsep as unknown as { Jsep: typeof BaseParser }).Jsep {
  #depth = 0;

  constructor(text: string) {
    const quotedOrSign = new RegExp(`${QUOTED.source}|[^ -~]`, "g");
    super(text.replace(quotedOrSign, (piece) => PLAIN_SIGNS[piece] ?? piece));
  }

  override gobbleExpression(): Syntax | false {
    const node = super.gobbleExpression();
    if (this.char === "=") this.throwError("Write only the right-hand side, without =");
    if (node && !"),".includes(this.char))
      this.throwError("Expected an operator, such as *. Put a name that has spaces in quotes");
    if (this.char === "," && this.#depth === 0)
      this.throwError("Unexpected comma. Write decimals with a point");
    return node;
  }

  override gobbleBinaryOp(): string | false {
    const operator = super.gobbleBinaryOp();
    if (!operator || "+-*/".includes(operator)) return operator;
    this.index -= operator.length;
    return this.throwError(`${operator} is not one of the operators + - * / ^`);
  }

  /** A power is read with its base, so that -x^2 is -(x^2). */
  override gobbleToken(): Syntax | false {
    this.gobbleSpaces();
    const start = this.index;
    if (++this.#depth > MOST_NESTING) this.throwError(`Nested more than ${MOST_NESTING} deep`);
    if (this.char === "[") this.throwError("Use round brackets");
    let node = OPENS_QUOTE.test(this.char)
      ? this.gobbleTokenProperty(this.gobbleIdentifier())
      : super.gobbleToken();
    if (node) node.start ??= start;
    this.gobbleSpaces();
    const sign = ["^", "**"].find((one) => this.expr.startsWith(one, this.index));
    if (node && sign) {
      this.index += sign.length;
      const right = this.gobbleToken() || this.throwError(`Expected expression after ${sign}`);
      node = { type: "BinaryExpression", operator: "^", left: node, right, start };
    }
    this.#depth--;
    return node;
  }

  override gobbleIdentifier(): Syntax {
    const start = this.index;
    if (!OPENS_QUOTE.test(this.char))
      return { ...super.gobbleIdentifier(), start, end: this.index };
    QUOTED.lastIndex = start;
    const [quoted] = QUOTED.exec(this.expr) ?? this.throwError("Unclosed quote");
    this.index += quoted.length;
    const name = quoted.slice(1, -1).replaceAll(quoted[0].repeat(2), quoted[0]);
    return { type: "Identifier", name, isQuoted: true, start, end: this.index };
  }
}
