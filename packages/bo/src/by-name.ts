import * as z from "zod/mini";

/** An object whose keys are the user's names. Unlike `z.record`, it does not drop one that is named __proto__. */
export const byNameSchema = <Value>(
  value: z.ZodMiniType<Value>,
  name: z.ZodMiniType<string> = z.string(),
): z.ZodMiniType<Record<string, Value>> =>
  z.pipe(
    z.transform((given) =>
      z.core.util.isPlainObject(given) ? new Map(Object.entries(given)) : given,
    ),
    z.pipe(
      z.map(name, value, "expected an object, with an entry for each name"),
      z.transform((entries) => Object.fromEntries(entries)),
    ),
  );
