// An expression's values and derivatives, a column at a time. Derivatives are exact, by the chain rule run backwards.
import { OPERATIONS, type Operation } from "./operations.ts";
import { type Parsed, parse, type Step } from "./parse.ts";

/** One number for all rows, or one for each. */
export type Value = number | Float64Array;

/** `values` holds one for each name, in the order of `names`. */
export interface Expression extends Parsed {
  evaluate(values: readonly Value[], rows: number): Float64Array;
  /** By each of some names, given as places in `names`. */
  derivatives(values: readonly Value[], rows: number, by: readonly number[]): Float64Array[];
}

export function compileExpression(text: string): Expression {
  const parsed = parse(text);
  const { steps } = parsed;

  function derivatives(
    values: readonly Value[],
    rows: number,
    by: readonly number[],
  ): Float64Array[] {
    const results = run(steps, values);
    const matters = dependence(parsed, (index) => by.includes(index));
    const sums = by.map(() => new Float64Array(rows));
    const effects: Value[] = [];
    effects[steps.length - 1] = 1;
    for (let place = steps.length - 1; place >= 0; place--) {
      const step = steps[place];
      const effect = effects[place];
      if (!matters[place]) continue;
      if (step.kind === "name") {
        const sum = sums[by.indexOf(step.index)];
        for (let row = 0; row < rows; row++) sum[row] += at(effect, row);
      } else if (step.kind === "operation") {
        const [a, b = a] = step.operands.map((operand) => results[operand]);
        step.operands.forEach((operand, k) => {
          if (!matters[operand]) return;
          const partial = OPERATIONS[step.name].partials[k];
          const own = new Float64Array(rows);
          for (let row = 0; row < rows; row++) {
            const outer = at(effect, row);
            const inner = outer && partial(at(a, row), at(b, row), at(results[place], row));
            // Zero outweighs infinity: √(k t) does not depend on k at t = 0.
            own[row] = inner === 0 ? 0 : outer * inner;
          }
          effects[operand] = own;
        });
      }
    }
    return sums;
  }

  return {
    ...parsed,
    derivatives,
    evaluate(values, rows) {
      const result = run(steps, values)[steps.length - 1];
      return typeof result === "number" ? new Float64Array(rows).fill(result) : result;
    },
  };
}

/** The result of every step. */
export function run(steps: readonly Step[], values: readonly Value[]): Value[] {
  const results: Value[] = [];
  for (const step of steps) {
    if (step.kind === "operation") {
      const [a, b = a] = step.operands;
      results.push(operate(OPERATIONS[step.name], results[a], results[b]));
    } else results.push(step.kind === "number" ? step.value : values[step.index]);
  }
  return results;
}

/** For each step, whether any of some names enters it. */
function dependence({ steps }: Parsed, isAmong: (index: number) => boolean): boolean[] {
  const depends: boolean[] = [];
  for (const step of steps)
    depends.push(
      step.kind === "operation"
        ? step.operands.some((operand) => depends[operand])
        : step.kind === "name" && isAmong(step.index),
    );
  return depends;
}

export const at = (value: Value, row: number): number =>
  typeof value === "number" ? value : value[row];

function operate({ apply }: Operation, a: Value, b: Value): Value {
  const column = typeof a === "number" ? b : a;
  if (typeof column === "number") return apply(a as number, column);
  const result = new Float64Array(column.length);
  for (let row = 0; row < result.length; row++) result[row] = apply(at(a, row), at(b, row));
  return result;
}
