// Markup is built only here, so whatever else is put into a page stays text.

/** Markup that is safe to place in a page. */
export class Html {
  constructor(readonly markup: string) {}
}

/** Nothing is written for false and undefined. */
export type Content = Html | string | false | undefined | readonly Content[];

/** A template whose strings are escaped, for use between tags and in quoted attributes. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(parts.map((part, index) => part + toMarkup(values[index])).join(""));

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content !== "string") return content ? content.map(toMarkup).join("") : "";
  return content
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(UNSEEN, "\ufffd");
}

/** Control characters, halves of characters, and marks that would turn the text after them around. */
const UNSEEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A name from the user's table, set apart from the report's own words. */
export const named = (name: string): Html => html`<bdi class="name">${name}</bdi>`;

export const joined = (items: readonly Content[], separator = ", "): Content[] =>
  items.map((item, index) => [index > 0 && separator, item]);

export const bullets = (items: readonly Content[]): Content =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>\n`;

export const note = (content: Content): Html => html`<p class="note">${content}</p>\n`;

/** Terms and what is said of them. One with nothing to say is left out. */
export const facts = (entries: readonly (readonly [Content, Content])[]): Html =>
  html`<dl>${entries.map(([term, said]) => said && html`<div><dt>${term}</dt><dd>${said}</dd></div>\n`)}</dl>\n`;

/** The first cell of a row names it. On a narrow screen the table scrolls by itself. */
export function table(head: readonly Content[], rows: readonly (readonly Content[])[]): Html {
  const line = ([first, ...rest]: readonly Content[]): Html =>
    html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  return html`<div class="scroll"><table>
<thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
<tbody>${rows.map(line)}</tbody></table></div>\n`;
}

/** The first of many items, with all the others folded away. */
export function firstOf<Item>(
  items: readonly Item[],
  most: number,
  show: (some: readonly Item[]) => Content,
): Content {
  // A few more are not worth a fold.
  if (items.length <= most + 3) return show(items);
  const rest = items.slice(most);
  return [
    show(items.slice(0, most)),
    html`<details><summary>And ${rest.length.toLocaleString("en")} more</summary>${show(rest)}</details>\n`,
  ];
}
