// When two names, or two labels, are the same but for how they were typed.

/** A text without regard to invisible characters, kinds of space, and twin characters such as µ and μ. */
export const foldSpelling = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .replaceAll(" (", "(")
    .trim();

/** The same, without regard to letter case either. */
export const foldName = (name: string): string => foldSpelling(name).toLowerCase();

/** What a column is looked up by. In names as short as T and t, or Co and CO, case tells quantities apart. */
export function lookupKey(name: string): string {
  const folded = foldSpelling(name);
  return folded.length > 2 ? folded.toLowerCase() : folded;
}

/** Those of some names that may have been meant: they hold its words, or are one slip of the hand away. */
export function namesNear(wanted: string, names: readonly string[]): string[] {
  const wordsOf = (name: string): string =>
    ` ${foldName(name)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const words = wordsOf(wanted);
  return names.filter((name) => {
    const own = wordsOf(name);
    return own.includes(words) || (words.length > 5 && isOneSlipFrom(words, own));
  });
}

/** One letter added, dropped or changed, or two swapped. Other digits make another name. */
function isOneSlipFrom(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [own, other] = [a, b].map((text) => text.slice(start, text.length - end));
  if (/\d/.test(own + other)) return false;
  return (own.length < 2 && other.length < 2) || (own.length === 2 && other === own[1] + own[0]);
}
