export const prefixed = (row: object, prefix: string): Record<string, unknown> =>
  Object.fromEntries(Object.entries(row).map(([name, cell]) => [prefix + name, cell]));
