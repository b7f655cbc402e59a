// Options that name one of a few choices.
import { quote } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";

export function optionError(message: string): MatgprError {
  return new MatgprError(message, { code: "invalid-option" });
}

const unknownError = (what: string, name: string, known: readonly string[]): MatgprError =>
  optionError(`Unknown ${what} ${quote(name)}. Choose from ${known.join(", ")}.`);

/** Returns the names if each is known and given once. */
export function checkChoice(
  what: string,
  names: readonly string[],
  known: readonly string[],
): readonly string[] {
  names.forEach((name, index) => {
    if (!known.includes(name)) throw unknownError(what, name, known);
    if (names.indexOf(name) < index)
      throw optionError(`The ${what} "${name}" is given twice. Remove one.`);
  });
  return names;
}

const sortedParts = (name: string): string =>
  name
    .split("+")
    .map((part) => part.trim())
    .sort()
    .join();

/** The choice that a fingerprint's name means. Its parts may come in any order. */
export function chooseFingerprint<Name extends string>(
  kind: string,
  name: string,
  choices: readonly Name[],
): Name {
  const chosen =
    choices.find((choice) => choice === name) ??
    choices.find((choice) => sortedParts(choice) === sortedParts(name));
  if (chosen) return chosen;
  throw unknownError(`${kind} fingerprint`, name, choices);
}
