// From the flags of `suggest` to its options.
import type { Goal, GoalWindow, JudgeOptions, PolicyOptions, StandingOptions } from "@matgpr/bo";
import type { Frame } from "@matgpr/data";
import type { ReadFlags } from "../flags/shared.ts";
import type { ChoiceFlags, GoalFlags, PolicyFlags } from "../flags/suggest.ts";
import { readInput } from "../input.ts";
import { usageError } from "../usage.ts";
import { exactly, numbersIn, pairIn, splitAssignment } from "./values.ts";

/** The last = parts a column's name from numbers, which hold none. */
const BEFORE_NUMBERS = /^(.+)=(.+)$/s;

function numberFor(flag: string, text: string, form = "COLUMN=NUMBER"): [string, number] {
  const [name, value] = pairIn(flag, text, form, BEFORE_NUMBERS);
  return [name, numbersIn(flag, value, form, exactly(1))[0]];
}

function windowFor(flag: string, text: string): [string, GoalWindow] {
  const form = "COLUMN=LOW:HIGH, of which one may be empty";
  const [name, value] = pairIn(flag, text, form, BEFORE_NUMBERS);
  const [lower, upper] = numbersIn(flag, value, form, ({ length }) => length === 2);
  return [name, { lower, upper }];
}

/** `spell` gives a column's name as the data or the models have it. */
export function goalOf(
  flags: GoalFlags,
  spell: (name: string) => string,
): { goal: Record<string, Goal>; referencePoint: Record<string, number> } {
  const { aim = [], within = [], reference = [] } = flags;
  const byName = <Value>(
    pairs: (readonly [string, Value])[],
    flag: string,
  ): Record<string, Value> => {
    const names = pairs.map(([name]) => spell(name));
    const twice = names.find((name, place) => names.indexOf(name) < place);
    if (twice !== undefined) throw usageError(`"${twice}" has more than one ${flag}. Give it one.`);
    return Object.fromEntries(pairs.map(([, value], place) => [names[place], value]));
  };
  const goals: (readonly [string, Goal])[] = [
    ...(["maximize", "minimize", "explore"] as const).flatMap((word) =>
      (flags[word] ?? []).map((name) => [name, word] as const),
    ),
    ...aim.map((text) => numberFor("--aim", text)),
    ...within.map((text) => windowFor("--within", text)),
  ];
  if (goals.length === 0)
    throw usageError("Say what to aim for with --maximize COLUMN or --minimize COLUMN.");
  return {
    goal: byName(goals, "goal"),
    referencePoint: byName(
      reference.map((text) => numberFor("--reference", text)),
      "--reference",
    ),
  };
}

function costOf(texts: readonly string[] = [], pool: Frame): JudgeOptions["cost"] {
  const [first] = texts;
  if (texts.length <= 1 && (!first?.includes("=") || pool.find(first) !== undefined)) return first;
  return Object.fromEntries(
    texts.map((text) => numberFor("--cost", text, "one COLUMN, or LEVEL=COST for each level")),
  );
}

/** The columns that `policiesOf` reads as numbers. */
export const limitedColumns = ({ require = [] }: PolicyFlags): string[] =>
  require.map((text) => windowFor("--require", text)[0]);

/** Distances are between the model's features, each in its standard deviations. */
export async function policiesOf(
  flags: PolicyFlags & ReadFlags,
  pool: Frame,
  measured?: Frame,
): Promise<PolicyOptions> {
  const {
    require = [],
    allow = [],
    trustRadius: radius,
    trustCenters,
    exclude,
    key,
    tolerance,
  } = flags;
  if (exclude === undefined && (key ?? tolerance) !== undefined)
    throw usageError("--key and --tolerance need --exclude, the table of rows to rule out.");
  const centers = trustCenters === undefined ? measured : await readInput(trustCenters, flags);
  if (radius === undefined ? trustCenters !== undefined : !centers)
    throw usageError("A trust region needs --trust-radius, and with --model also --trust-centers.");
  const policy = flags.annotate ? "annotate" : "filter";
  const allowed = allow.map((text) => splitAssignment("--allow", text, pool));
  return {
    constraints: [
      ...require
        .map((text) => windowFor("--require", text))
        .map(([column, window]) => ({ column, ...window })),
      ...[...new Set(allowed.map(([column]) => column))].map((column) => ({
        column,
        allowed: allowed.filter(([own]) => own === column).map(([, value]) => value),
      })),
    ],
    constraintPolicy: policy,
    trustRegion:
      centers && radius !== undefined
        ? { centers, radius, featureScales: "std", policy }
        : undefined,
    duplicates:
      exclude === undefined
        ? undefined
        : {
            existing: await readInput(exclude, flags),
            keyColumns: key,
            featureTolerance: tolerance,
            featureScales: "std",
            policy,
          },
  };
}

/** The options that say how a batch is chosen. */
export function choiceOf(
  flags: ChoiceFlags & { readonly seed?: number },
  pool: Frame,
): Omit<StandingOptions, "trustRegion"> {
  const { count, acquisition, beta, batch, diversityWeight, allowRepeats, seed } = flags;
  return {
    count,
    acquisition,
    beta,
    batch,
    diversityWeight,
    allowRepeats,
    seed,
    diversityColumns: flags.diversityColumn,
    cost: costOf(flags.cost, pool),
  };
}
