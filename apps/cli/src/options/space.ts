// From flags to a search space.
import {
  type LinearConstraint,
  type Space,
  type SpaceMixture,
  type SpaceRange,
  spaceSchema,
} from "@matgpr/bo";
import { MatgprError, validate } from "@matgpr/linalg";
import type { SpaceFlags } from "../flags/space.ts";
import { readJson } from "../input.ts";
import { usageError } from "../usage.ts";
import { exactly, listIn, numbersIn, pairIn } from "./values.ts";

type Input = NonNullable<Space["inputs"]>[string];

const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?`;

/** Nothing if the flags name a pool instead. */
export async function spaceOf(
  flags: SpaceFlags & { readonly candidates?: string; readonly formula?: readonly string[] },
): Promise<Space | undefined> {
  if (flags.candidates !== undefined) return undefined;
  if ((flags.space ?? flags.vary ?? flags.mix ?? flags.mixElements) === undefined)
    throw usageError(
      "Say what to choose from: a pool with --candidates, or a space with --space, --vary or --mix.",
    );
  const file =
    flags.space === undefined
      ? {}
      : validate(spaceSchema, await readJson(flags.space), flags.space);
  const varied = byName("--vary", flags.vary, inputIn);
  const mixture = mixtureOf(flags, varied, flags.formula?.[0]);
  const mixtures = [...(file.mixtures ?? []), ...(mixture ? [mixture] : [])];
  const own = Object.entries(varied).filter(
    ([name]) => !Object.hasOwn(mixture?.ingredients ?? {}, name),
  );
  const inputs = { ...file.inputs, ...Object.fromEntries(own) };
  const hold = { ...file.hold, ...byName("--hold", flags.hold, levelIn) };
  const names = [inputs, hold, ...mixtures.map(({ ingredients }) => ingredients)].flatMap((some) =>
    Array.isArray(some) ? some : Object.keys(some),
  );
  const linear = (flags.linear ?? []).map((text) => linearIn(text, names));
  return { inputs, mixtures, linear: [...(file.linear ?? []), ...linear], hold };
}

export function adviseFirstBatch(error: unknown): never {
  if (error instanceof MatgprError && error.code === "too-few-rows")
    error.message += " To choose them, use matgpr first-batch.";
  throw error;
}

function byName<Value>(
  flag: string,
  texts: readonly string[] = [],
  read: (text: string) => Value,
): Record<string, Value> {
  const pairs = texts.map((text) => pairIn(flag, text, "NAME=VALUE"));
  const twice = pairs.find(([name], place) => pairs.findIndex(([other]) => other === name) < place);
  if (twice) throw usageError(`${flag} ${twice[0]} is given twice. Give it once.`);
  return Object.fromEntries(pairs.map(([name, text]) => [name, read(text)]));
}

/** A lot 007 is a label. */
const levelIn = (text: string): string | number =>
  new RegExp(String.raw`^[+-]?(?!0\d)${NUMBER}$`).test(text) ? Number(text) : text;

function inputIn(text: string): Input {
  // Ratios such as 1:1,1:2 are labels.
  if (!/^[+-]?[\d.,e+-]*\s*:/i.test(text) || /^\d+:\d+(,\d+:\d+)+$/.test(text)) {
    const labels = listIn(text);
    if (labels.length === 1)
      throw usageError(
        `--vary takes LOW:HIGH or A,B,C, and got "${text}". For one value, use --hold.`,
      );
    const levels = labels.map(levelIn);
    return levels.every((level) => typeof level === "number") ? levels : labels;
  }
  const form = "LOW:HIGH, which :STEP and :log may follow";
  const [lower, upper, step] = numbersIn("--vary", text.replace(/:log$/, ""), form, exactly(2, 3));
  return { lower, upper, step, log: text.endsWith(":log") || undefined };
}

function mixtureOf(
  { mix, mixElements, mixStep, minIngredients, maxIngredients }: SpaceFlags,
  varied: Readonly<Record<string, Input>>,
  formula = "formula",
): SpaceMixture | undefined {
  const text = mix ?? mixElements;
  if (text === undefined) {
    if ((mixStep ?? minIngredients ?? maxIngredients) === undefined) return undefined;
    throw usageError(
      "--mix-step, --min-ingredients and --max-ingredients need --mix or --mix-elements.",
    );
  }
  const numberIn = (flag: string, own?: string): number | undefined =>
    own === undefined ? undefined : numbersIn(flag, own, "a number", exactly(1))[0];
  const [listed, total] = text.split(/=(.*)/s);
  const names = listIn(listed);
  if (new Set(names).size < Math.max(2, names.length))
    throw usageError(
      `A mixture needs two or more different ingredients, as in A,B,C, and got "${text}".`,
    );
  const boundsOf = (name: string): Partial<SpaceRange> => {
    if (!Object.hasOwn(varied, name)) return {};
    const own = varied[name];
    if ("lower" in own && !own.step && !own.log) return { lower: own.lower, upper: own.upper };
    throw usageError(`"${name}" is an ingredient, so --vary takes only its LOW:HIGH.`);
  };
  return {
    ingredients: Object.fromEntries(names.map((name) => [name, boundsOf(name)])),
    total: numberIn("A mixture's total", total),
    step: numberIn("--mix-step", mixStep),
    minIngredients,
    maxIngredients,
    formula: mix === undefined ? formula : undefined,
  };
}

/** Names may hold spaces and signs, so they are known from the space, longest first. */
function linearIn(text: string, names: readonly string[]): LinearConstraint {
  const known = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\w\s]/g, "\\$&"))
    .join("|");
  const term = new RegExp(
    String.raw`\s*(^|[+-])\s*(?:(?:(${NUMBER})\s*\*?\s*)?(${known})|(${NUMBER}))\s*(?=[+-]|$)`,
    "gy",
  );
  const [left, relation, right, ...more] = text.split(/(<=|>=|≤|≥|==?)/);
  const sides = [left, right ?? ""].map((side) => side.trim());
  const parts = sides.map((side) => [...side.matchAll(term)]);
  const isRead = sides.every(
    (side, place) => side && parts[place].map(([all]) => all).join("") === side,
  );
  if (!isRead || more.length > 0)
    throw usageError(
      `--linear takes two sums joined by <=, >= or =, as in "a + 2*b <= 10", and got "${text}". The inputs are ${names.join(", ")}.`,
    );
  const terms = new Map<string, number>();
  let bound = 0;
  parts.forEach((side, isRight) => {
    for (const [, sign, factor = "1", name, constant] of side) {
      const value = (sign === "-" ? -1 : 1) * (isRight ? -1 : 1) * Number(constant ?? factor);
      if (name === undefined) bound -= value;
      else terms.set(name, (terms.get(name) ?? 0) + value);
    }
  });
  const key = /[<≤]/.test(relation) ? "upper" : /[>≥]/.test(relation) ? "lower" : "equals";
  return { name: text, terms: Object.fromEntries(terms), [key]: bound };
}

/** Refuses a condition of --where that the space's experiments would not meet. */
export function checkHeld({ inputs, hold }: Space, where: ReadonlyMap<string, string[]>): void {
  for (const [column, values] of where) {
    const levels = hold?.[column] ?? inputs?.[column];
    if ([levels].flat().every((level) => values.includes(String(level)))) continue;
    throw usageError(
      `--where does not narrow a space, in which "${column}" has other values too. Add --hold ${column}=${values[0]}, or list only the wanted values in the space.`,
    );
  }
}
