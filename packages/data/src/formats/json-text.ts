// JSON and JSON lines as Python writes them.
import { MatgprError } from "@matgpr/linalg";
import { layoutError } from "./errors.ts";
import { checkValueCount } from "./limits.ts";

const MOST_NESTING = 64;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|Infinity|-?\d[\d.eE+-]*/g;

/**
 * Refuses a text that is too deep or too large before parsing fills the memory. Tells whether it holds NaN
 * or Infinity, which JSON lacks, or a whole number that a double might change.
 */
function scan(text: string, name: string): { needsMending: boolean } {
  const { length } = text;
  let depth = 0;
  let values = 0;
  let digits = 0;
  let needsMending = false;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 /* 0 */ && code <= 57 /* 9 */) {
      if (++digits === 16) needsMending = true;
      continue;
    }
    digits = code === 46 /* . */ ? 16 : 0;
    if (code === 34 /* " */) {
      for (let own = 0; own !== 34 && ++at < length; ) {
        own = text.charCodeAt(at);
        if (own === 92 /* \ */) at++;
      }
    } else if (code === 44 /* , */) values++;
    else if (code < 65) continue;
    else if (code === 93 /* ] */ || code === 125 /* } */) depth--;
    else if (code === 78 /* N */ || code === 73 /* I */) needsMending = true;
    else if (/* [ or { */ (code === 91 || code === 123) && ++depth > MOST_NESTING)
      throw layoutError(`${name} is nested more than ${MOST_NESTING} deep. Flatten it.`);
  }
  checkValueCount(values, name);
  return { needsMending };
}

function mend(token: string): string {
  if (token === "NaN") return "null";
  if (token === "Infinity") return "1e999";
  return /^-?\d{16,}$/.test(token) && String(Number(token)) !== token ? `"${token}"` : token;
}

/** The file's one value or, with their line numbers, the list of its lines' values. */
export function parseJsonText(text: string, name: string): { value: unknown; lines?: number[] } {
  const json = scan(text, name).needsMending ? text.replace(TOKEN, mend) : text;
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
