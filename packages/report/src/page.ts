import { type Content, Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

export interface Section {
  readonly heading: Content;
  readonly content: Content;
}

/** The browser is told to run and fetch nothing, and the empty icon keeps it from asking for one. */
export function page(title: string, summary: Content, sections: readonly Section[]): string {
  const id = (index: number): string => `section-${index + 1}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="generator" content="matgpr">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<header>
<h1>${title}</h1>
<p class="note">${summary}</p>
<nav>${sections.map(({ heading }, index) => html`<a href="#${id(index)}">${heading}</a> `)}</nav>
</header>
<main>
${sections.map(({ heading, content }, index) => html`<section id="${id(index)}">\n<h2>${heading}</h2>\n${content}</section>\n`)}</main>
</body>
</html>
`.markup;
}
