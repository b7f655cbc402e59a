// Transforms by name: finding a preset, and rebuilding any transform from JSON.
import { foldKey, MatgprError, type Revivers, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Mean, Transform } from "../parts/part.ts";
import { type BoundedTransformOptions, boundedTransform } from "./bounded.ts";
import { floorTransform } from "./floor.ts";
import { type LogTransformOptions, logTransform } from "./log.ts";
import { PRESETS, type TargetPreset } from "./presets.ts";
import { physicsResidual } from "./residual.ts";
import { skewTransform } from "./skew.ts";
import type { TargetTransform } from "./standalone.ts";
import { type StandardizeOptions, standardizeTransform } from "./standardize.ts";

export type PresetOverrides =
  LogTransformOptions | Partial<BoundedTransformOptions> | StandardizeOptions;

const FAMILIES = {
  log: logTransform,
  bounded: boundedTransform,
  standardize: standardizeTransform,
};

/** Names that say how a target is transformed rather than what it is. */
const PLAIN: readonly Pick<TargetPreset, "name" | "aliases" | "transform" | "options">[] = [
  { name: "log", aliases: [], transform: "log", options: {} },
  { name: "nonnegative", aliases: [], transform: "log", options: { nonnegative: true } },
  {
    name: "standardize",
    aliases: ["standard", "standardise"],
    transform: "standardize",
    options: {},
  },
];

/** A preset's transform, by its name or an alias, with any of its options replaced. */
export function targetTransform(name: string, overrides: PresetOverrides = {}): TargetTransform {
  const key = foldKey(validate(z.string(), name, "The transform's name"));
  const all = [...PLAIN, ...PRESETS];
  const found = all.find((own) => own.name === key || own.aliases.includes(key));
  if (found) return FAMILIES[found.transform]({ ...found.options, ...overrides } as never);
  throw new MatgprError(
    `Unknown transform "${name}". Choose from ${all.map((own) => own.name).join(", ")}.`,
    { code: "unknown-part" },
  );
}

export interface PresetSearch {
  /** Text in its name, aliases, description or tags. */
  readonly query?: string;
  readonly tag?: string;
  readonly transform?: TargetPreset["transform"];
}

const searchSchema = z.strictObject({
  query: z.optional(z.string()),
  tag: z.optional(z.string()),
  transform: z.optional(z.enum(["log", "bounded", "standardize"])),
});

/** The presets that meet every condition given. */
export function searchTargetPresets(search: PresetSearch = {}): TargetPreset[] {
  const { query = "", tag, transform } = validate(searchSchema, search, "The search");
  return PRESETS.filter(
    ({ name, description, aliases, tags, ...own }) =>
      (transform ?? own.transform) === own.transform &&
      (tag === undefined || tags.includes(foldKey(tag))) &&
      [name, description, ...aliases, ...tags].some((text) =>
        foldKey(text).includes(foldKey(query)),
      ),
  );
}

/** The same presets as rows of text, for a table. */
export const summarizeTargetPresets = (
  search?: PresetSearch,
): Record<keyof TargetPreset, string>[] =>
  searchTargetPresets(search).map((own) => ({
    ...own,
    options: Object.entries(own.options)
      .map(([name, value]) => `${name}=${value}`)
      .join(", "),
    aliases: own.aliases.join(", "),
    tags: own.tags.join(", "),
  }));

export const residualRevivers: Revivers<Mean> = {
  physicsResidual: ({ column }: { column?: string }) => physicsResidual(column),
};

export const transformRevivers: Revivers<Transform | Mean> = {
  ...FAMILIES,
  skew: skewTransform,
  floor: floorTransform,
  ...residualRevivers,
  preset: ({ name, ...overrides }: { name: string }) => targetTransform(name, overrides),
};
