import { average } from "@matgpr/linalg";

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(average(values.map(Math.log)));

/** In Markdown. */
export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  for (const cells of [header, header.map(() => "---"), ...rows])
    console.log(`| ${cells.join(" | ")} |`);
  console.log();
}
