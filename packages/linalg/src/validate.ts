import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { MatgprError } from "./error.ts";

/** Returns `value` if it fits the schema; otherwise says where in `what` it does not. */
export function validate<Value>(schema: z.ZodMiniType<Value>, value: unknown, what: string): Value {
  const result = z.safeParse(schema, value, { error: english().localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const place = path.length > 0 ? `${what}, at "${path.join(".")}"` : what;
  throw new MatgprError(`${place}: ${message}.`, { code: "invalid-option" });
}

/** The schema of a kernel, a featurizer or another part, known by one of its methods. */
export function partWith<Part>(method: string, example: string): z.ZodMiniType<Part> {
  const fits = (value: unknown): boolean =>
    typeof value === "object" &&
    typeof (value as Record<string, unknown> | null)?.[method] === "function";
  return z.custom<Part>(fits, `expected ${example}`);
}

/** For each kind in a family of parts, the function that rebuilds one from the rest of its JSON. */
export type Revivers<Part> = Readonly<
  Record<string, (options: never, nested: (json: unknown) => Part) => Part>
>;

const MOST_NESTING = 32;
const partSchema = z.looseObject({ kind: z.string() });

/** Rebuilds a kernel, a mean or another part from its JSON, `{ kind, ...options }`. */
export function revive<Part>(
  json: unknown,
  revivers: Revivers<Part>,
  family: string,
  depth = 0,
): Part {
  if (depth > MOST_NESTING) {
    throw new MatgprError(`A ${family} may be nested ${MOST_NESTING} deep at most.`, {
      code: "too-large",
    });
  }
  const { kind, ...options } = validate(partSchema, json, `The ${family}`);
  if (!Object.hasOwn(revivers, kind)) {
    throw new MatgprError(
      `Unknown ${family} "${kind}". Choose from ${Object.keys(revivers).join(", ")}, ` +
        "or pass its reviver among the parts.",
      { code: "unknown-part" },
    );
  }
  return revivers[kind](options as never, (inner) => revive(inner, revivers, family, depth + 1));
}

/** The name of a preset, a template or the like, whatever its letter case and the marks between its words. */
export const foldKey = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s–-]+/g, "_");
