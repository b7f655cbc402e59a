/** Text from a user's file, with anything that could steer the terminal made visible. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** One line on standard error, which is for everything but results. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** A message of the library, with its advice in terms of flags. */
export function explain(message: string): string {
  return message
    .replace(
      /\bthe (missing|encoding|decimal|headerLine|skipInvalid|sheet|balance|total|chirality|fingerprint|levels) option\b/g,
      (_, name: string) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
    )
    .replaceAll("the inducingPoints option", "--inducing-points")
    .replaceAll("the basis option", "--weight-percent or --atomic-percent")
    .replace("with the groups option", "with --together NAME=COLUMN")
    .replace("declare the column categorical", "name the column in --categorical")
    .replace(/, ignore it\.$/, ", name it in --ignore.");
}

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
