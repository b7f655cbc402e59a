// Columns that are used as they are, because they count or share out something: bits, counts and fractions.
import { type Block, MatgprError, type Workspace } from "@matgpr/linalg";
import { Inputs } from "./inputs.ts";
import type { KernelContext } from "./kernel.ts";

/** All of a kernel's columns, even those that never varied: a bit that is new still makes a molecule differ. */
export class Amounts {
  readonly #inputs: Inputs;
  readonly #areAdjacent: boolean;
  /** The same for any kernel on the same columns. */
  readonly key: string;

  constructor(
    private readonly kernelName: string,
    { columns }: KernelContext,
  ) {
    this.#inputs = new Inputs({
      columns: columns.map((column) => ({ ...column, centre: 0, scale: 1 })),
    });
    this.#areAdjacent = columns.every(({ index }, place) => index === columns[0].index + place);
    this.key = this.#areAdjacent
      ? `${columns[0].index}+${columns.length}`
      : columns.map(({ index }) => index).join();
  }

  /** These columns of the points, to be read only. */
  of(points: Block, workspace: Workspace): Block {
    const { columns } = this.#inputs;
    return this.#areAdjacent
      ? points.view(0, columns[0].index, points.rows, columns.length)
      : this.#inputs.gather(points, workspace);
  }

  /** Each row's sum of amounts, or of their squares. Refuses a negative amount. */
  sizes({ data, offset, rows, columns, stride }: Block, squared = false): Float64Array {
    const sizes = new Float64Array(rows);
    for (let i = 0; i < rows; i++) {
      let size = 0;
      for (let j = 0, at = offset + i * stride; j < columns; j++, at++) {
        if (data[at] < 0)
          throw this.refusal(`"${this.#inputs.columns[j].name}" has the value ${data[at]}`);
        size += squared ? data[at] * data[at] : data[at];
      }
      sizes[i] = size;
    }
    return sizes;
  }

  refusal(problem: string): MatgprError {
    return new MatgprError(
      `The ${this.kernelName} kernel compares amounts above 0, but ${problem}. Use the default kernel, or limit this one with onColumns.`,
      { code: "invalid-amount" },
    );
  }
}
