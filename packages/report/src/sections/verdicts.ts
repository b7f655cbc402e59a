import type { Evidence } from "../evidence.ts";
import { bullets, type Content, facts, firstOf, html, note } from "../html.ts";
import { verdictOn } from "../verdict/verdict.ts";

export const verdictSection = (all: readonly Evidence[], warnings: readonly string[]): Content => [
  all.map((evidence) => verdictBox(evidence, all.length > 1)),
  note("Ranges in brackets are 95% intervals, which allow for how few rows there are."),
  warnings.length > 0 && html`<h3>Warnings</h3>\n${firstOf(warnings, 8, bullets)}`,
];

function verdictBox(evidence: Evidence, isOneOfSeveral: boolean): Content {
  const { grade, headline, findings } = verdictOn(evidence);
  const entries = findings.map(
    (one) =>
      [
        html`<span class="${one.grade}">${one.topic}</span>`,
        html`<strong>${one.answer}.</strong> ${one.evidence}`,
      ] as const,
  );
  return html`<div class="verdict ${grade}">${isOneOfSeveral && html`<h3>${evidence.target}</h3>`}<p>${headline}</p>\n${facts(entries)}</div>\n`;
}
