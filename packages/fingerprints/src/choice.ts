import { quote } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";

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
  throw new MatgprError(
    `Unknown ${kind} fingerprint ${quote(name)}. Choose from ${choices.join(", ")}.`,
    { code: "invalid-option" },
  );
}
