import { Frame } from "@matgpr/data";
import jsep from "jsep";
import { describe, expect, it } from "vitest";
import { columnExpression, quoteColumns } from "../src/equations/column-expression.ts";
import { compileExpression } from "../src/equations/expression.ts";
import { FUNCTIONS } from "../src/equations/operations.ts";

function valueOf(text, named = {}) {
  const { names, evaluate } = compileExpression(text);
  return evaluate(
    names.map((name) => named[name]),
    1,
  )[0];
}

describe("an expression", () => {
  it.each([
    ["-x^2", -9],
    ["(-x)^2", 9],
    ["2^x^2", 512],
    ["2**-x", 0.125],
    ["2*x**2 - 8/2/2", 16],
    ["10 - x - 1", 6],
    ["max(1, x, 2) + min(x, 1.5e-1)", 3.15],
    ["log(exp(x)) + LN(1) + log10(1000)", 6],
    ["−x × 2", -6],
    ["\"a b\" + 'a b' + `a b` + “a b”", 8],
    ['"T ($^\\circ$C)" + "5"" disc"', 12],
    ['"a b".MolWt', 4],
  ])("%s is %d", (text, expected) => {
    const named = { x: 3, "a b": 2, "T ($^\\circ$C)": 5, '5" disc': 7, "a b.MolWt": 4 };
    expect(valueOf(text, named)).toBeCloseTo(expected, 12);
  });

  const calls = Object.entries(FUNCTIONS).map(([name, { partials }]) =>
    partials.length === 1 ? `${name}(x * y)` : `${name}(x, y)`,
  );
  it.each([...calls, "x^y / (x - y)", "-x * x + y"])(
    "%s has the slopes of finite differences",
    (text) => {
      const { evaluate, derivatives } = compileExpression(text);
      const point = [0.7, 0.4];
      derivatives(point, 1, [0, 1]).forEach(([slope], k) => {
        const [above, below] = [1e-6, -1e-6].map(
          (step) => evaluate(point.with(k, point[k] + step), 1)[0],
        );
        expect(slope).toBeCloseTo((above - below) / 2e-6, 6);
      });
    },
  );

  it.each(["sqrt(k * t)", "t^k"])("%s does not depend on k at t = 0", (text) => {
    const { names, derivatives } = compileExpression(text);
    const values = names.map((name) => (name === "k" ? 0.5 : Float64Array.of(0)));
    expect(derivatives(values, 1, [names.indexOf("k")])[0][0]).toBe(0);
  });

  it.each([
    ["a + * b", 5, "Expected expression after +"],
    ["a * (b + c", 11, "Unclosed ("],
    ["2 x", 3, "Expected an operator"],
    ["2x", 2, "Expected * after a number"],
    ["y = a*x", 3, "right-hand side"],
    ["1,5*x", 2, "decimals with a point"],
    ["a % b", 3, "not one of the operators"],
    ["1 + a(b)", 5, "no function a"],
    ["1 + exp(a, b)", 5, "one argument"],
    ['a * "b', 5, "Unclosed quote"],
    ["x.constructor(1)", 1, "Expected *"],
  ])("%s is refused at character %d", (text, place, cause) => {
    expect(() => compileExpression(text)).toThrow(cause);
    expect(() => compileExpression(text)).toThrow(`at character ${place}:`);
    expect(() => compileExpression(text)).toThrow(`\n  ${text}\n  ${" ".repeat(place - 1)}^`);
  });

  it("has limits on its length and nesting", () => {
    expect(valueOf(`${"1+".repeat(2400)}1`)).toBe(2401);
    expect(() => compileExpression("1+".repeat(1e5))).toThrow("5000 characters at most");
    for (const opening of ["(", "-", "2^", "exp("])
      expect(() => compileExpression(`${opening.repeat(1000)}1`)).toThrow("more than 100 deep");
  });

  it("leaves jsep as other programs expect it", () => {
    compileExpression("-x^2");
    expect(jsep("1 + 2 ^ 3").operator).toBe("^");
  });
});

describe("an expression over columns", () => {
  const frame = Frame.from({ Temp: [27], R: [2], "a+b": [1] });

  it("quotes columns as the table spells them, and keeps constants", () => {
    expect(quoteColumns("kB*(temp + 273)/R", frame)).toBe('kB*("Temp" + 273)/"R"');
    expect(quoteColumns("a+b", frame)).toBe('"a+b"');
    expect(() => quoteColumns("2*x", frame)).toThrow('no column "x"');
  });

  it("gives values and derivatives", () => {
    const { columns, evaluate, derivative } = columnExpression('pi*"Temp"^2');
    const read = () => Float64Array.of(3);
    expect(columns).toEqual(["Temp"]);
    expect(evaluate(read, 1)[0]).toBeCloseTo(9 * Math.PI, 12);
    expect(derivative("Temp", read, 1)[0]).toBeCloseTo(6 * Math.PI, 12);
    expect(derivative("other", read, 1)[0]).toBe(0);
  });
});
