import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { DecimalMark } from "../numbers.ts";

export const TABLE_FORMATS = ["csv", "tsv", "xlsx", "json", "parquet"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export interface ReadOptions {
  /** What messages call the file. */
  readonly name?: string;
  /** Found from the file's content or name by default. */
  readonly format?: TableFormat;
  /** A workbook's sheet, by name or by number from 1. By default the first that holds data. */
  readonly sheet?: string | number;
  /** "utf-8" by default. Excel on Windows often writes "windows-1252" or "utf-16le". */
  readonly encoding?: string;
  /** Found from the file by default, as are the next two. */
  readonly delimiter?: string;
  readonly decimal?: DecimalMark;
  /** The line, or the row of a sheet, that names the columns, from 1. */
  readonly headerLine?: number;
  /** In CSV or a workbook, the only columns that may become numbers. The others stay exactly as written. */
  readonly typed?: readonly string[];
}

export type NamedOptions = ReadOptions & { readonly name: string };

const schema = z.strictObject({
  name: z._default(z.string(), "the file"),
  format: z.optional(z.enum(TABLE_FORMATS)),
  sheet: z.optional(z.union([z.string(), z.int().check(z.positive())])),
  encoding: z.optional(z.string()),
  delimiter: z.optional(z.string().check(z.regex(/^[^"\r\n]$/, "expected a single character"))),
  decimal: z.optional(z.enum([".", ","])),
  typed: z.optional(z.array(z.string())),
  headerLine: z.optional(z.int().check(z.positive())),
});

export const checkReadOptions = (options: ReadOptions = {}): NamedOptions =>
  validate(schema, options, "The options for reading");
