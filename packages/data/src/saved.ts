// What every saved file has in common: one JSON object that states its format and version.
import { MatgprError } from "@matgpr/linalg";
import { checkSavedSize } from "./formats/limits.ts";
import type { Bytes } from "./read.ts";

const NOUNS = {
  "matgpr-model": "model",
  "matgpr-preprocessor": "preprocessor",
  "matgpr-pca": "PCA",
} as const;

/** Failures that say nothing against the file. */
const ABOUT_THIS_PROGRAM = ["unknown-part", "missing-function", "out-of-memory"];

export interface SavedFormat<Value> {
  readonly format: keyof typeof NOUNS;
  /** The newest that `restore` reads. */
  readonly version: number;
  /** Checks the parsed file and rebuilds what it holds. Whatever it throws marks the file as damaged. */
  restore(json: { readonly version?: unknown } | null): Value;
}

/** What a format's name stands for, if it is one of matgpr's. */
export const nounOf = (format: unknown): string | undefined =>
  Object.entries(NOUNS).find(([name]) => name === format)?.[1];

/** What `JSON.stringify` made the text from. No code in the text is run. */
export function parseSaved<Value>(
  text: string,
  { format, version, restore }: SavedFormat<Value>,
  name = "The file",
): Value {
  const noun = NOUNS[format];
  const newer = `newer-${noun.toLowerCase()}`;
  try {
    const json = JSON.parse(text);
    const held = nounOf(json?.format) ?? noun;
    if (held !== noun) throw new Error(`It holds a ${held}.`);
    if (json?.format === format && json.version > version) {
      throw new MatgprError(
        `${name} is in format ${json.version}, and this matgpr reads up to ${version}. Upgrade matgpr.`,
        { code: newer },
      );
    }
    return restore(json);
  } catch (cause) {
    if (cause instanceof MatgprError && [newer, ...ABOUT_THIS_PROGRAM].includes(cause.code))
      throw cause;
    const reason =
      cause instanceof SyntaxError ? "It is not complete JSON." : (cause as Error).message;
    throw new MatgprError(
      `${name} is damaged, or is not a matgpr ${noun}. ${reason} Restore it from a copy, or fit the ${noun} again.`,
      { code: `damaged-${noun.toLowerCase()}`, cause },
    );
  }
}

/** `parseSaved`, from the bytes of a file. */
export async function loadSaved<Value>(
  source: Bytes,
  format: SavedFormat<Value>,
  name?: string,
): Promise<Value> {
  checkSavedSize(source instanceof Blob ? source.size : source.byteLength, name);
  const text = source instanceof Blob ? await source.text() : new TextDecoder().decode(source);
  return parseSaved(text, format, name);
}
