// Whether a name that would be learned was meant as a column.
import { range } from "@matgpr/linalg";

const UNIT =
  "[kcfs]|deg_?[cfk]|°[cf]|kelvin|celsius|sec|min|hrs?|h|days?|[nuµμmc]?m|[kmg]?pa|bar|atm|m?ev|k?j(_mol)?|n|m?v|hz|pct|percent|%|wt|ppm";
const UNIT_SUFFIX = new RegExp(`^(\\s*[([/,].*|[_ ](${UNIT}))$`, "i");
/** After a longer name, any few letters may be a unit: rate_m2_s. */
const SHORT_SUFFIX = /^([_ ][^_ ]{1,4}){1,3}$/;

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The likeliest of the columns. `used` are those that the equation reads already. */
export function nearMiss(
  name: string,
  columns: readonly string[],
  used: readonly string[],
): string | undefined {
  const own = lettersOf(name);
  const isShort = own.length <= 2;
  // Among short names case tells quantities apart, k from K. But nobody calls a parameter t or T.
  const ignoresCase = !isShort || own === "t" || used.length === 0;
  const fold = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const lacksUnit = (column: string): boolean =>
    fold(column).startsWith(fold(name)) &&
    (UNIT_SUFFIX.test(column.slice(name.length)) ||
      (!isShort && SHORT_SUFFIX.test(column.slice(name.length))));
  const isMistyped = (column: string): boolean => {
    const other = lettersOf(column);
    const longest = Math.max(own.length, other.length);
    const allowed = longest >= 9 ? 2 : longest >= 4 && !isShort ? 1 : 0;
    // time0 and k_time are a reference value and a coefficient, if time is there too.
    const isDerived = own.includes(other) && (used.includes(column) || /\d$/.test(own));
    return allowed > 0 && !isDerived && editDistance(own, other) <= allowed;
  };
  const isCutShort = (column: string): boolean =>
    own.length >= 4 && !used.includes(column) && /^\p{L}{3}/u.test(afterPrefix(column, name));
  // MW for Mw; but k beside K, and Tg beside a TG that is in use, are other quantities.
  const differsInCase = (column: string): boolean =>
    own.length === 2 &&
    !used.includes(column) &&
    lettersOf(column) === own &&
    column.length === name.length;
  return (
    columns.find((column) => (isShort ? fold(column) === fold(name) : lettersOf(column) === own)) ??
    columns.find(differsInCase) ??
    columns.find((column) => column.startsWith(name) && lacksUnit(column)) ??
    columns.find(lacksUnit) ??
    columns.find(isMistyped) ??
    columns.find(isCutShort)
  );
}

const afterPrefix = (text: string, prefix: string): string =>
  text.toLowerCase().startsWith(prefix.toLowerCase()) ? text.slice(prefix.length) : "";

/** Insertions, deletions, replacements and swaps of neighbours. Infinity if the lengths alone make it over 2. */
function editDistance(a: string, b: string): number {
  if (Math.abs(a.length - b.length) > 2) return Infinity;
  let [before, last] = [range(b.length + 1), range(b.length + 1)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replaced = last[j - 1] + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(
        last[j] + 1,
        row[j - 1] + 1,
        replaced,
        isSwap ? before[j - 2] + 1 : Infinity,
      );
    }
    [before, last] = [last, row];
  }
  return last[b.length];
}
