// Inputs for a parser: sentences of a loose grammar, most of them then damaged a little.
import type { Random } from "@matgpr/linalg";

/** Each rule's alternatives, in which ‹name› stands for another rule. Recursive ones come last. */
export type Grammar = Readonly<Record<string, readonly string[]>>;

const DEEPEST = 12;
const LONGEST = 200_000;

const ODD_NUMBERS =
  "0 -0 -1 1 2 0.5 1e-9 1e-320 1e9 1e308 1e999 99999999999999999999 NaN Infinity 1/0 0x10 1,5 .".split(
    " ",
  );
const ODD_TEXT = [
  ..."\0\t\n\r \u00a0\ufeff\u2028\ud800−·₂²é漢😀\"'`;#$%^*+-/\\.,:=_?()[]{}<>",
  ..."__proto__ constructor toString null".split(" "),
];

export const below = (random: Random, count: number): number =>
  Math.floor(random.uniform() * count);

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[below(random, items.length)];

function expand(random: Random, grammar: Grammar, rule = "start", depth = 0): string {
  const chosen = depth > DEEPEST ? grammar[rule][0] : pick(random, grammar[rule]);
  return chosen.replace(/‹(\w+)›/g, (_, inner) => expand(random, grammar, inner, depth + 1));
}

/** One edit to a character, a word, a number or a line. `donor` is another input to borrow from. */
export function mutate(random: Random, text: string, donor: string): string {
  const unit = pick(random, [/[^]/g, /\w+|[^]/g, /\S+\s*/g, /.*\n?/g]);
  const [pieces, borrowed] = [text, donor].map((one): string[] => one.match(unit) ?? [""]);
  const at = below(random, pieces.length);
  const replaced = (piece: string): string => pieces.with(at, piece).join("");
  const renumbered = (write: (old: number) => string): string => {
    const parts = text.split(/(\d+(?:\.\d+)?)/);
    const place = 2 * below(random, parts.length >> 1) + 1;
    return parts.toSpliced(place, 1, write(Number(parts[place] ?? 1))).join("");
  };
  const edits = [
    () => replaced(""),
    () => replaced(pick(random, borrowed)),
    () => replaced(pick(random, borrowed) + pieces[at]),
    () => replaced(pick(random, ODD_TEXT) + pieces[at]),
    () => replaced(pick(random, [pieces[at].toUpperCase(), pieces[at].toLowerCase()])),
    () => replaced(pieces[at].slice(0, 200).repeat(Math.ceil(2 ** (13 * random.uniform() ** 3)))),
    () => pieces.slice(0, at).join(""),
    () => renumbered(() => pick(random, ODD_NUMBERS)),
    () => renumbered((old) => (old * Math.exp(random.normal())).toFixed(4)),
    () => renumbered((old) => (old + 0.01 * random.normal()).toFixed(4)),
  ];
  return pick(random, edits)().slice(0, LONGEST);
}

/** A sentence with up to four edits, or with none. */
export function sentence(random: Random, grammar: Grammar): string {
  let text = expand(random, grammar);
  for (let edits = pick(random, [0, 0, 1, 1, 1, 2, 4]); edits > 0; edits--)
    text = mutate(random, text, expand(random, grammar));
  return text;
}
