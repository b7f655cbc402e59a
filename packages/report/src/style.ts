// A grade is always given in words and by a sign too, so colour carries nothing alone.
export const STYLE = `
:root { color-scheme: only light; --faint: #555; --rule: #d5d8dc; --link: #00619a; }
* { box-sizing: border-box; }
body { max-width: 58rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; color: #222; background: white;
  font: 16px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(1.3rem, 4vw, 1.7rem); line-height: 1.25; }
h2 { margin: 2.5rem 0 0.75rem; padding-bottom: 0.2rem; border-bottom: 1px solid var(--rule); font-size: 1.3rem; }
h3 { margin: 1.75rem 0 0.5rem; font-size: 1.05rem; }
p, ul, dl { margin: 0.5rem 0; }
ul { padding-left: 1.2rem; }
dd ul { margin: 0; }
a, summary { color: var(--link); cursor: pointer; }
nav { display: flex; flex-wrap: wrap; gap: 0.1rem 1.1rem; font-size: 0.9rem; }
.note, figcaption { color: var(--faint); font-size: 0.875rem; }
.name { padding: 0 0.25em; border-radius: 3px; background: #0000000f; box-decoration-break: clone; }

dl > div { display: grid; grid-template-columns: 10.5rem minmax(0, 1fr); gap: 0 1rem; padding: 0.25rem 0; }
dt { font-weight: 600; }
dd { margin: 0; }

.good { --grade: #00704f; --tint: #eff8f4; --sign: "✓"; }
.neutral { --grade: #555; --sign: "≈"; }
.caution { --grade: #8a5a00; --tint: #fdf7e7; --sign: "!"; }
.poor { --grade: #b03a00; --tint: #fdf1ea; --sign: "✗"; }
.verdict { margin: 1rem 0; padding: 0.75rem 1rem; border-left: 5px solid var(--grade); background: var(--tint); }
.verdict h3 { margin: 0 0 0.25rem; }
.verdict > p { margin: 0; color: var(--grade); font-size: 1.15rem; font-weight: 600; }
.verdict dt { padding-left: 1.3em; }
.verdict dt span::before { display: inline-block; width: 1.3em; margin-left: -1.3em; color: var(--grade); content: var(--sign); }

.scroll { margin: 0.75rem 0; overflow-x: auto; background:
  linear-gradient(white, white) right / 1rem 100% no-repeat local,
  linear-gradient(to left, #0003, #0000) right / 0.6rem 100% no-repeat; }
table { border-collapse: collapse; font-size: 0.92rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0 0.3rem 1.4rem; border-bottom: 1px solid var(--rule); text-align: right; vertical-align: baseline; }
td { overflow-wrap: normal; }
thead th { border-bottom-color: #222; vertical-align: bottom; overflow-wrap: normal; }
th:first-child { min-width: 7.5rem; padding-left: 0; text-align: left; }
tbody th { font-weight: normal; }

.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: 1.5rem 2rem; margin-top: 1.5rem; }
figure { margin: 0; }
svg { display: block; max-width: 100%; height: auto; }
figcaption a { white-space: nowrap; }

.rows { margin: 0; padding: 0; list-style: none; font-size: 0.92rem; }
.rows li { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; padding: 0.6rem 0; border-top: 1px solid var(--rule); }
.rows li > div { flex: 1 1 20rem; min-width: 0; }
.pair { display: inline-block; margin-right: 0.6em; }
.rows p { margin: 0; }
.rows figure { flex: 0 1 11rem; min-width: 0; }
.rows figcaption { font-size: 0.75rem; text-align: center; }
.rows img { display: block; width: 100%; }

@media (max-width: 36rem) {
  dl > div { display: block; }
  table { font-size: 0.82rem; }
  th, td { padding-left: 0.6rem; }
  th:first-child { min-width: 5.5rem; }
  .rows figure { flex-basis: 10rem; }
}
@page { margin: 16mm; }
@media print {
  html { font-size: 13px; print-color-adjust: exact; }
  body { max-width: none; padding: 0; font-size: 1rem; }
  nav, figcaption a { display: none; }
  h2, h3 { break-after: avoid; }
  figure, tr, dl > div, .rows li, .verdict { break-inside: avoid; }
  .scroll { overflow: visible; background: none; }
}
`;
