// The settings of an experiment as it was run: what was asked for, what the sheet says, and what the pool adds.
import {
  encodeAll,
  type Frame,
  isNamedLikeAFormula,
  quote,
  rowKeys,
  screenRows,
} from "@matgpr/data";
import { readLevels } from "@matgpr/gp-core";
import { groupBy, range } from "@matgpr/linalg";
import { countDistinct, isPartOfFormula, type Layout } from "./layout.ts";
import type { Telling } from "./match.ts";
import { CANDIDATE } from "./records.ts";
import { differing, frameOf, merged, only, type Row, rowsOf } from "./rows.ts";

/**
 * Rows with the pool's other columns, where they match a candidate. One that lacks inputs matches only if
 * what it has, such as an id or a formula, tells all the candidates apart.
 */
export function completeFromPool(rows: readonly Row[], layout: Layout, pool?: Frame): Row[] {
  const completed = [...rows];
  if (!pool) return completed;
  const inputs = layout.inputs.filter((name) => pool.names.includes(name));
  const columnsOf = (row: Row): string[] =>
    inputs.every((name) => row.has(name))
      ? inputs
      : layout.shown.filter(
          (name) =>
            row.has(name) &&
            pool.names.includes(name) &&
            (name === CANDIDATE || isNamedLikeAFormula(name) || inputs.includes(name)),
        );
  for (const places of groupBy(range(rows.length), (place) => columnsOf(rows[place]).join("\n"))) {
    const columns = columnsOf(rows[places[0]]);
    if (columns !== inputs && countDistinct(pool, columns) < countDistinct(pool, inputs)) continue;
    const own = places.map((place) => rows[place]);
    const [poolKeys, keys] = rowKeys([pool, frameOf(own, columns)], columns);
    const candidates = new Map(poolKeys.map((key, row) => [key, row] as const).reverse());
    places.forEach((place, index) => {
      const match = candidates.get(keys[index]);
      if (match === undefined || columns.length === 0) return;
      const [candidate] = rowsOf(pool.subset([match]));
      const fromPool = only(candidate, (name) => layout.shown.includes(name));
      completed[place] = merged(
        fromPool,
        rows[place],
        only(fromPool, (name) => name === CANDIDATE),
      );
    });
  }
  return completed;
}

/** What a sheet still says of the candidate that was asked for is no statement about the one that was made. */
export function statedIn(told: Row, asked: Row | undefined, { inputs, shown }: Layout): Row {
  const changed = asked ? differing(asked, told, shown) : [];
  const isEcho = (name: string): boolean =>
    shown.includes(name) && Boolean(asked?.has(name)) && !changed.includes(name);
  return only(told, (name) => inputs.includes(name) || !isEcho(name));
}

/** What the sheet says, over what was known. Once an input has changed, the rest of the candidate's row is stale. */
export function overlay(known: Row, told: Row, { inputs, shown }: Layout): Row {
  const changed = differing(known, told, shown);
  const news = only(
    told,
    (name) => !shown.includes(name) || !known.has(name) || changed.includes(name),
  );
  const isMoved = changed.some((name) => inputs.includes(name));
  const kept = only(known, (name) => !isMoved || inputs.includes(name) || !shown.includes(name));
  return merged(kept, news);
}

/** A changed id or fraction alone would leave the model learning from the material that was asked for. */
export function checkChange(
  known: Row,
  told: Row,
  row: number,
  { layout, sheet, pool }: Telling,
): void {
  const { inputs, shown } = layout;
  const changed = differing(known, told, shown);
  const column = changed
    .filter((name) => !inputs.includes(name))
    .find(
      (name) => !pool || name === CANDIDATE || isNamedLikeAFormula(name) || isPartOfFormula(name),
    );
  const formulas = column === CANDIDATE ? [] : inputs.filter(isNamedLikeAFormula);
  const read = formulas.length > 0 ? formulas : inputs;
  if (column === undefined || changed.some((name) => read.includes(name))) return;
  throw sheet.cellError(
    sheet.resolve(column),
    row,
    "changed-setting",
    `${quote(known.get(column))} has become ${quote(told.get(column))}, but the model reads ` +
      `${read.map(quote).join(", ")}. Say there what was really made, or put this cell back.`,
  );
}

/** Refuses rows that no model could learn from, before they are in the log. */
export async function checkSettings(
  rows: Frame,
  { models, features }: Layout,
  pool: Frame,
): Promise<void> {
  if (rows.rowCount === 0) return;
  // Labels are held against the pool's, so that another spelling of one is noticed.
  const encoders = features.map((one) => one.fit(one.kind === "categorical" ? pool : rows));
  const encoded = await encodeAll(encoders, rows);
  for (const { spec } of models) {
    screenRows(rows, encoded, spec, "fit");
    if (spec.fidelity?.levels && rows.find(spec.fidelity.column)) readLevels(spec.fidelity, rows);
  }
}
