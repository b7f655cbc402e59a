// Each column of the table, with its role.

import { isNamedLikeAnId } from "@matgpr/data";
import { formatNumber } from "matgpr";
import type { VNode } from "preact";
import { MATERIALS, ROLES, type Role } from "../settings.ts";
import { assign } from "../work/actions.ts";
import { keyOf, work } from "../work/store.ts";
import type { ColumnSummary } from "../worker/tables.ts";
import { Select } from "./controls.tsx";
import { useAside } from "./use-aside.ts";
import { counted, inPageTerms } from "./words.ts";

const OF_NUMBERS: readonly Role[] = ["number", "cheap", "noise"];
const OF_TEXT: readonly Role[] = MATERIALS;

/** The page lists every order of the levels. */
const MOST_FIDELITIES = 4;

const unfitFor = ({ type, levels }: ColumnSummary): Role[] => [
  ...(type === "number" ? OF_TEXT : OF_NUMBERS),
  ...(levels.length < 2 || levels.length > MOST_FIDELITIES ? ["fidelity" as const] : []),
];

export function Columns(): VNode {
  const { data, settings } = work.value;
  const outcomes = useAside((jobs) => jobs.findOutcomes(data, settings), keyOf(work.value));
  return (
    <ul class="columns">
      {data.columns.map((column, place) => {
        const { role } = settings.columns[place];
        const unfit = unfitFor(column);
        const caution = cautionOn(column, role, outcomes);
        return (
          <li key={column.name} data-role={role}>
            <strong>{column.name}</strong>
            <span class="values">
              {column.range && <Histogram counts={column.histogram} />}
              {valuesOf(column)}
            </span>
            <Select
              aria-label={`Role of ${column.name}`}
              value={role}
              options={(Object.entries(ROLES) as [Role, string][]).filter(
                ([own]) => own === role || !unfit.includes(own),
              )}
              onChange={(chosen) => assign(column.name, chosen)}
            />
            {caution && <span class="caution">{caution}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function Histogram({ counts }: { readonly counts: readonly number[] }): VNode {
  const most = Math.max(...counts);
  // Even a lone outlier shows.
  const bars = counts.map(
    (count, bin) => `M${bin + 0.5} 1v-${count && Math.max(0.08, count / most)}`,
  );
  return (
    <svg viewBox={`0 0 ${counts.length} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={bars.join("")} />
    </svg>
  );
}

function valuesOf({ range, commonest, distinct, gaps }: ColumnSummary): string {
  const values = range
    ? [...new Set([range.min, range.max])].map((end) => formatNumber(end)).join(" to ")
    : commonest.map(({ value }) => value.slice(0, 60)).join(", ") +
      (distinct > commonest.length ? ", …" : "");
  return [gaps > 0 && counted(gaps, "gap"), values].filter(Boolean).join(" · ");
}

function cautionOn(
  { name, type, invalid, advice }: ColumnSummary,
  role: Role,
  outcomes: readonly string[] = [],
): string | undefined {
  // Only a hint, since sample names such as S1 and B12 read as formulas too.
  const material = MATERIALS.find((kind) => kind === type);
  if (material && (role === "categorical" || (role === "ignore" && !isNamedLikeAnId(name))))
    return `If these are materials, choose “${ROLES[material]}”.`;
  if (role === "ignore") return undefined;
  if (invalid && !["categorical", "group", "fidelity"].includes(role))
    return `“${invalid.value}” in ${invalid.place} is not a number.`;
  if (outcomes.includes(name))
    return "This may be another measured outcome. If it is unknown before an experiment, ignore it.";
  return advice && OF_TEXT.includes(role) ? inPageTerms(advice) : undefined;
}
