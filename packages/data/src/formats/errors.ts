import { MatgprError } from "@matgpr/linalg";
import { quote } from "../cells.ts";

export const layoutError = (message: string): MatgprError =>
  new MatgprError(message, { code: "bad-layout" });

export function checkDistinct(names: readonly string[], place: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw layoutError(`${place} names two columns ${quote(name)}. Rename one.`);
    seen.add(name);
  }
}

/** For whatever a library throws at bytes that it cannot read. */
export function damagedFile(name: string, kind: string, cause: unknown): MatgprError {
  if (cause instanceof MatgprError) return cause;
  return new MatgprError(
    `${name} is damaged, or is not ${kind}. Save or download it again; if it is text, name it .csv.`,
    { code: "bad-format", cause },
  );
}
