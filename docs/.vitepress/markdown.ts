// What the site adds to Markdown that also has to read well in the repository.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { MarkdownRenderer } from "vitepress";
import type { Output } from "./generate/outputs.ts";

/** Names a block that is a file, and shows what a block printed and drew below it. */
export function showOutputs(md: MarkdownRenderer): void {
  const outputs: Record<string, Record<string, Output>> = JSON.parse(
    readFileSync(new URL("generated/outputs.json", import.meta.url), "utf8"),
  );
  const { escapeHtml } = md.utils;
  const { fence } = md.renderer.rules;
  md.renderer.rules.fence = (tokens, index, options, env, renderer) => {
    const { info, content } = tokens[index];
    const file = /^\w+ (\S+\.\w+)$/.exec(info)?.[1];
    const { text = "", figures = [] } = outputs[env.relativePath]?.[content] ?? {};
    const name =
      file && !file.startsWith("needs:") ? `<p class="file">${escapeHtml(file)}</p>` : "";
    const printed = text && `<pre class="output" tabindex="0" v-pre>${escapeHtml(text)}</pre>`;
    const drawn = figures.map(
      (src) => `<img src="${src}" alt="Plot of ${posix.parse(src).name.replaceAll("-", " ")}">`,
    );
    const block = fence?.(tokens, index, options, env, renderer);
    return `<div class="example">${name}${block}${printed}</div>${drawn.join("")}`;
  };
}

/** What the style sheet needs to lay tables out: a box that scrolls, each cell's heading, and which texts are long. */
export function markUpTables(md: MarkdownRenderer): void {
  md.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
  md.renderer.rules.table_close = () => "</table></div>";
  md.core.ruler.push("cells", ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    for (const [place, token] of tokens.entries()) {
      const text = tokens[place + 1]?.children?.map(({ content }) => content).join("") ?? "";
      if (token.type === "table_open") headings = [];
      if (token.type === "th_open") headings.push(text);
      if (token.type === "td_open") {
        token.attrSet("data-heading", headings[column]);
        if (text.length > 60) token.attrSet("class", "long");
        column = (column + 1) % headings.length;
      }
      for (const code of token.children ?? [])
        if (code.type === "code_inline" && /^--.{0,22}$/.test(code.content))
          code.attrSet("class", "flag");
    }
  });
}

/** A link to a file of the repository that the site does not hold becomes plain text. */
export function keepLinksInside(md: MarkdownRenderer): void {
  md.core.ruler.push("links-inside", ({ tokens, env }) => {
    for (const { children } of tokens) {
      for (const [place, token] of (children ?? []).entries()) {
        if (token.type !== "link_open") continue;
        const path = posix.join(posix.dirname(env.relativePath), token.attrGet("href") ?? "");
        if (path === "../data/README.md") token.attrSet("href", "/reference/data.md");
        else if (path.startsWith("../")) {
          const close = children?.slice(place).find(({ type }) => type === "link_close");
          for (const end of [token, close]) Object.assign(end ?? {}, { type: "text", content: "" });
        }
      }
    }
  });
}
