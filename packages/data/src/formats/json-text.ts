// JSON and JSON lines as Python writes them.
import { MatgprError } from "@matgpr/linalg";

/** NaN and Infinity, which JSON lacks, and whole numbers that a double would change. */
const AWKWARD = /NaN|Infinity|[:,[]\s?-?\d{16}|\s\s-?\d{16}/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|Infinity|-?\d[\d.eE+-]*/g;

function mend(token: string): string {
  if (token === "NaN") return "null";
  if (token === "Infinity") return "1e999";
  return /^-?\d{16,}$/.test(token) && String(Number(token)) !== token ? `"${token}"` : token;
}

/** The file's one value or, with their line numbers, the list of its lines' values. */
export function parseJsonText(text: string, name: string): { value: unknown; lines?: number[] } {
  const json = AWKWARD.test(text) ? text.replace(TOKEN, mend) : text;
  const whole = attempt(json);
  if (!(whole instanceof SyntaxError)) return { value: whole };

  const values: unknown[] = [];
  const lines: number[] = [];
  for (const [index, line] of json.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const value = attempt(line);
    if (value instanceof SyntaxError) {
      if (values.length === 0) throw syntaxError(json, whole, name);
      throw invalid(`Line ${index + 1} of ${name}`, value);
    }
    values.push(value);
    lines.push(index + 1);
  }
  return { value: values, lines };
}

function attempt(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return error;
  }
}

function syntaxError(json: string, cause: SyntaxError, name: string): MatgprError {
  const position = /position (\d+)/.exec(cause.message)?.[1];
  const line = position && json.slice(0, Number(position)).split("\n").length;
  return invalid(line ? `Line ${line} of ${name}` : name, cause);
}

const invalid = (place: string, cause: SyntaxError): MatgprError =>
  new MatgprError(
    `${place} is not valid JSON: ${cause.message.replace(/\s+/g, " ").replace(/ is not valid JSON$| in JSON at .*/, "")}. Correct it, or save it again.`,
    {
      code: "bad-format",
      cause,
    },
  );
