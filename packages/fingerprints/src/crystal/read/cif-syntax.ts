// The syntax of CIF: data blocks of tagged values and loops. It knows nothing of crystals.
import { quote } from "@matgpr/data";
import { structureError } from "../structure.ts";
import { checkLoopSize } from "./limits.ts";

export interface Block {
  readonly name: string;
  /** Each tag's value, or its column of a loop. Tags are in lower case, with _ for any dot. */
  readonly items: Map<string, string[]>;
}

interface Token {
  readonly text: string;
  readonly kind: "value" | "tag" | "loop" | "block" | "end";
  readonly offset: number;
}

/** A text field's opening semicolon; a comment; a quoted value, which ends with its line at the latest; a bare word. */
const TOKEN = /(^;)|#.*|(['"])(.*?)(?:\2(?=\s|$)|$)|\S+/gm;

/**
 * Keeps only the loops and blocks with a `wanted` tag. Published files often have slips elsewhere, such as an
 * author's name without quotes, and those are passed over. Lines must end in \n.
 */
export function parseBlocks(text: string, wanted: RegExp): Block[] {
  const blocks = new Set<Block>();
  let block: Block = { name: "", items: new Map() };
  const next = tokenizer(text);
  let token = next();
  while (token.kind !== "end") {
    const { kind, text: word, offset } = token;
    token = next();
    if (kind === "block") block = { name: word.slice(5), items: new Map() };
    if (kind === "block" || kind === "value") continue;

    const tags = kind === "tag" ? [word] : [];
    for (; kind === "loop" && token.kind === "tag"; token = next())
      checkLoopSize(tags.push(token.text));
    const names = tags.map((tag) => tag.toLowerCase().replace(".", "_"));
    const isWanted = names.some((name) => wanted.test(name));
    const values: string[] = [];
    for (; token.kind === "value"; token = next())
      if (isWanted) checkLoopSize(values.push(token.text));
    if (!isWanted || values.length === 0) continue;

    if (values.length % names.length !== 0)
      throw structureError(
        `The loop on line ${lineAt(text, offset)} has ${names.length} tags but ${values.length} ` +
          "values, so some row is incomplete. Fill it in, and quote values that hold spaces.",
      );
    blocks.add(block);
    const { items } = block;
    // A symbol such as P 21/c is often left without its quotes.
    const cells = kind === "tag" ? [values.join(" ")] : values;
    names.forEach((name, place) => {
      const column = Array.from(
        { length: cells.length / names.length },
        (_, row) => cells[row * names.length + place],
      );
      if (wanted.test(name) && (items.get(name) ?? column).join() !== column.join())
        throw structureError(
          `${quote(name)} is given again on line ${lineAt(text, offset)}, with another value. ` +
            "Keep one, or start a new data_ block.",
        );
      items.set(name, column);
    });
  }
  return [...blocks];
}

function tokenizer(text: string): () => Token {
  const pattern = new RegExp(TOKEN);
  return () => {
    let match = pattern.exec(text);
    while (match?.[0][0] === "#") match = pattern.exec(text);
    if (!match) return { text: "", kind: "end", offset: text.length };
    const offset = match.index;
    if (match[2]) return { text: match[3], kind: "value", offset };
    if (!match[1]) return { text: match[0], kind: kindOf(match[0]), offset };
    const end = text.indexOf("\n;", offset);
    if (end < 0)
      throw structureError(
        `The text field on line ${lineAt(text, offset)} never ends. Close it with a line that starts with ";".`,
      );
    pattern.lastIndex = end + 2;
    return { text: text.slice(offset + 1, end).trim(), kind: "value", offset };
  };
}

function kindOf(word: string): Token["kind"] {
  if (word[0] === "_") return "tag";
  if (word[4] !== "_") return "value";
  const keyword = word.slice(0, 4).toLowerCase();
  if (keyword === "data") return "block";
  return keyword === "loop" ? "loop" : "value";
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
