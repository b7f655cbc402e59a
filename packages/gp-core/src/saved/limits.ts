// A short file can ask for any amount of work, so what it asks for is added up before any is done.
import { ROLE_COLUMNS } from "@matgpr/kernels";
import { MatgprError, Matrix } from "@matgpr/linalg";
import { groupEqualRows } from "../engine/sites.ts";

type Json = Readonly<Record<string, unknown>>;

const LIMITS = {
  nesting: { most: 64, what: "levels of nesting" },
  parts: { most: 10_000, what: "parts besides plain columns" },
  bits: { most: 2 ** 21, what: "fingerprint bits" },
  // A kernel is evaluated for each pair of runs.
  runs: { most: 2048, what: "runs of rows of one target or slope" },
  megabytes: { most: 3200, what: "MB of factors" },
};

type Needs = Record<keyof typeof LIMITS, number>;

const isJson = (value: unknown): value is Json => typeof value === "object" && value !== null;
const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** Any JSON will do. What is malformed is left to the schema. */
export function checkLimits(saved: unknown): void {
  const needs: Needs = { nesting: 0, parts: 0, bits: 0, runs: 0, megabytes: 0 };
  function visit(json: Json, depth: number): void {
    needs.nesting = Math.max(needs.nesting, depth);
    if (depth > LIMITS.nesting.most) return;
    const { kind, bits, points } = json;
    if (typeof kind === "string" && kind !== "numeric" && kind !== "categorical") needs.parts++;
    if (typeof bits === "number") needs.bits += Math.abs(bits);
    // A kernel may be given by its name alone.
    needs.parts += listOf(json.kernel).filter((one) => typeof one === "string").length;
    if (Array.isArray(points)) addProcesses(json, needs);
    for (const inner of Array.isArray(json) ? json : Object.values(json))
      if (isJson(inner)) visit(inner, depth + 1);
  }
  if (isJson(saved)) visit(saved, 1);
  for (const [name, { most, what }] of Object.entries(LIMITS)) {
    if (needs[name as keyof Needs] <= most) continue;
    throw new MatgprError(
      `A saved model may have ${most.toLocaleString("en")} ${what} at most, and this has more.`,
      { code: "too-large" },
    );
  }
}

/** Those over one list of points: a model's components and hurdle, or a noise's own. */
function addProcesses(json: Json, needs: Needs): void {
  const points = listOf(json.points).map(listOf);
  const roles = points.map((point) => point.slice(-ROLE_COLUMNS, -1).map(Number).join());
  needs.runs = Math.max(needs.runs, roles.filter((own, row) => own !== roles[row - 1]).length);

  let distinct: number | undefined;
  const processes = [
    ...(json.components ? listOf(json.components) : [json]),
    json.hurdle,
    json.hurdle,
  ];
  for (const { inducing, assumed } of processes.filter(isJson)) {
    const summary = isJson(inducing) ? inducing : undefined;
    const summed = Math.max(0, Number(summary?.end) - Number(summary?.start) || 0);
    const measured = summary
      ? listOf(summary.rows ?? summary).length +
        (summary.rows ? Math.max(0, points.length - summed) : 0)
      : (distinct ??= distinctCount(points));
    const size = measured + (isJson(assumed) ? listOf(assumed.points).length : 0);
    needs.megabytes += (8 * size ** 2) / 1e6;
  }
}

/** Among so few, replicates are not worth finding. */
const FEW_POINTS = 2000;

const distinctCount = (points: readonly (readonly unknown[])[]): number =>
  points.length <= FEW_POINTS
    ? points.length
    : groupEqualRows(Matrix.fromRows(points as number[][])).leaders.length;
