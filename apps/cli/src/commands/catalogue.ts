import { summarizeTargetPresets } from "@matgpr/gp-core";
import { summarizeEquationTemplates } from "@matgpr/physics";
import { align, emit, formatJson } from "../output.ts";
import { usageError } from "../usage.ts";

type Entry = Readonly<Record<string, string>>;

interface Flags {
  readonly json?: boolean;
}

export const templates = (query: string | undefined, flags: Flags): Promise<void> =>
  list(
    summarizeEquationTemplates({ query }).objects() as Entry[],
    ["name", "equation"],
    query,
    flags,
  );

export const transforms = (query: string | undefined, flags: Flags): Promise<void> =>
  list(summarizeTargetPresets({ query }), ["name", "transform", "aliases"], query, flags);

/** A line for each entry; or all that is known of each, if they were searched for. */
function list(
  entries: readonly Entry[],
  headings: readonly string[],
  query: string | undefined,
  { json }: Flags,
): Promise<void> {
  if (json) return emit(formatJson(entries));
  if (entries.length === 0)
    throw usageError(`Nothing matches "${query}". Leave it out to list them all.`);
  const lines = entries.map((entry) => headings.map((heading) => entry[heading]));
  const whole = (entry: Entry): string =>
    align(
      Object.entries(entry).filter(([, text]) => text),
      Infinity,
    );
  return emit(
    query === undefined ? align([headings, ...lines], Infinity) : entries.map(whole).join("\n"),
  );
}
