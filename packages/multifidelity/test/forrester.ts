import { average, range } from "@matgpr/linalg";

export const high = (x) => (6 * x - 2) ** 2 * Math.sin(12 * x - 4);
export const low = (x) => high(x) / 2 + 10 * x - 10;
export const evenly = (count) => range(count).map((i) => i / (count - 1));
export const grid = evenly(101);

export const rmse = (a, b) => Math.sqrt(average(Array.from(a, (value, i) => (value - b[i]) ** 2)));
export const gridError = ({ mean }) => rmse(mean, grid.map(high));

export const levels = { column: "source", levels: ["sim", "exp"] };
export const stacked = (cheap, dear) => [
  ...dear.map((x) => ({ x, y: high(x), source: "exp" })),
  ...cheap.map((x) => ({ x, y: low(x), source: "sim" })),
];
