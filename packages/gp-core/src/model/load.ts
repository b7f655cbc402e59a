import { MatgprError, validate } from "@matgpr/linalg";
import { type Parts, withCoreParts } from "../parts/revivers.ts";
import { FittedModel } from "./fitted.ts";
import { FORMAT, savedSchema, VERSION } from "./format.ts";
import { fromFormat1 } from "./migrate.ts";
import { restore } from "./restore.ts";

export interface LoadOptions {
  /** Revivers for any kinds of part that are not built in. */
  readonly parts?: Partial<Parts>;
  /** What messages call the file. */
  readonly name?: string;
}

/** A fitted model from the text that `JSON.stringify` made of it. No code in the text is run. */
export function parseModel(
  text: string,
  { parts = {}, name = "The file" }: LoadOptions = {},
): FittedModel {
  try {
    const json = JSON.parse(text);
    if (json?.format === FORMAT && json.version > VERSION) {
      throw new MatgprError(
        `${name} is in format ${json.version}, and this matgpr reads up to ${VERSION}. Upgrade matgpr.`,
        { code: "newer-model" },
      );
    }
    const all = withCoreParts(parts);
    const current = json?.version === 1 ? fromFormat1(json, all) : json;
    return new FittedModel(restore(validate(savedSchema, current, "Its content"), all));
  } catch (cause) {
    const isAboutThisProgram =
      cause instanceof MatgprError &&
      ["newer-model", "unknown-part", "missing-function", "out-of-memory"].includes(cause.code);
    if (isAboutThisProgram) throw cause;
    const reason =
      cause instanceof SyntaxError ? "It is not complete JSON." : (cause as Error).message;
    throw new MatgprError(
      `${name} is damaged, or is not a matgpr model. ${reason} Restore it from a copy, or fit the model again.`,
      {
        code: "damaged-model",
        cause,
      },
    );
  }
}

/** A fitted model from the bytes of its file. */
export async function loadModel(
  source: Uint8Array | ArrayBuffer | Blob,
  options?: LoadOptions,
): Promise<FittedModel> {
  return parseModel(
    source instanceof Blob ? await source.text() : new TextDecoder().decode(source),
    options,
  );
}
