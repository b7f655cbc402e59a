// The library's messages say "the X option" where one would mend the fault. Here that becomes a flag.

/** A test holds this against every message of the packages. */
export const FLAGS_BY_OPTION: Readonly<Record<string, string>> = {
  balance: "--balance",
  basis: "--weight-percent or --atomic-percent",
  chirality: "--chirality",
  decimal: "--decimal",
  encoding: "--encoding",
  fidelity: "--fidelity",
  fingerprint: "--fingerprint",
  groups: "--together NAME=COLUMN",
  headerLine: "--header-line",
  inducingPoints: "--inducing-points",
  lastRow: "--last-row",
  levels: "--levels",
  log: "--log",
  missing: "--missing",
  out: "--out",
  sheet: "--sheet",
  skipInvalid: "--skip-invalid",
  target: "--target",
  total: "--total",
};

/** Advice that takes other words too. The same test finds each of these in a message. */
export const PHRASES: readonly (readonly [library: string, command: string])[] = [
  ['set the differing option to "correct"', "add --correct"],
  ['set the differing option to "replicate"', "add --replicate"],
  ['set the lastRow option to "keep"', "add --last-row keep"],
  ['set the lastRow option to "drop"', "add --last-row drop"],
  ["askAgain writes", "ask --again writes"],
  ["or compare by the settings, in keyColumns.", "or start another campaign."],
  ["declare the column categorical", "name the column in --categorical"],
  ["an experiment, ignore it.", "an experiment, name it in --ignore."],
];

export const inTermsOfFlags = (message: string): string =>
  PHRASES.reduce((text, [library, command]) => text.replaceAll(library, command), message).replace(
    /\bthe (\w+) option\b/g,
    (phrase, name) => (Object.hasOwn(FLAGS_BY_OPTION, name) ? FLAGS_BY_OPTION[name] : phrase),
  );
