import { type Block, blocks, type Workspace } from "@matgpr/linalg";
import type { InputColumn, KernelContext } from "./kernel.ts";

/** The columns that a kernel measures, grouped into inputs: a category's indicators count as one. */
export class Inputs {
  readonly columns: readonly InputColumn[];
  /** For each input, its name and the size of one standard unit in the user's units. */
  readonly groups: { readonly name: string; readonly unit: number }[] = [];
  /** For each column, its place in `groups`. */
  readonly groupOf: readonly number[];

  constructor(context: Pick<KernelContext, "columns">) {
    this.columns = context.columns.filter(({ scale }) => scale > 0);
    this.groupOf = this.columns.map(({ kind, name, source, scale }, index) => {
      const isCategory = kind === "category";
      if (!isCategory || this.columns[index - 1]?.source !== source) {
        this.groups.push({ name: isCategory ? source : name, unit: scale });
      }
      return this.groups.length - 1;
    });
  }

  get dimension(): number {
    return Math.max(1, this.groups.length);
  }

  /** The points, centred, with each column divided by its length: by default, its scale. */
  gather(
    points: Block,
    workspace: Workspace,
    length = (column: InputColumn, _place: number): number => column.scale,
  ): Block {
    const { columns } = this;
    const recipe = workspace.block(columns.length, 3);
    const { data } = recipe;
    for (let place = 0, at = recipe.offset; place < columns.length; place++, at += 3) {
      data[at] = columns[place].index;
      data[at + 1] = columns[place].centre;
      data[at + 2] = 1 / length(columns[place], place);
    }
    return blocks.gatherColumns(points, recipe, workspace.block(points.rows, columns.length));
  }
}
