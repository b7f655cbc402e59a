// The parity and calibration plots, and between them the row that is pointed at.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { namesOf } from "../settings.ts";
import { shownOf, work } from "../work/store.ts";
import type { Assessment, HeldOutRow } from "../worker/model.ts";
import { Molecule, Plot } from "./figure.tsx";
import { cellText, withInterval } from "./words.ts";

const MOST_CELLS = 10;

export function HeldOut({ worstFirst, parity, calibration }: Assessment): VNode {
  const [rank, setRank] = useState(0);
  const figure = useRef<HTMLElement>(null);
  const ranks = useMemo(
    () => new Map(worstFirst.map((row, own) => [row.position, own])),
    [worstFirst],
  );

  /** Each dot's tooltip names its row. */
  const dots = (): { dot: Element; rank?: number }[] =>
    Array.from(figure.current?.querySelectorAll(".mark-symbol.role-mark path") ?? [], (dot) => ({
      dot,
      rank: ranks.get(Number(/^sample_position: (\d+)/m.exec(dot.textContent)?.[1])),
    }));

  function pointAt({ clientX, clientY }: PointerEvent): void {
    let [nearest, least] = [rank, 30];
    for (const { dot, rank: own = rank } of dots()) {
      const { x, y, width, height } = dot.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (distance < least) [nearest, least] = [own, distance];
    }
    setRank(nearest);
  }
  useEffect(() => {
    for (const one of dots()) one.dot.classList.toggle("chosen", one.rank === rank);
  }, [rank]);

  const step = (by: number): void => setRank((rank + by + worstFirst.length) % worstFirst.length);
  return (
    <div class="held-out">
      <figure ref={figure} class="parity" onPointerMove={pointAt} onPointerDown={pointAt}>
        <Plot svg={parity} label="Predicted against measured values" />
        <figcaption>Point at a row to see it.</figcaption>
      </figure>
      <aside class="card" aria-label="Row in view">
        <div class="pager">
          <button
            type="button"
            class="button quiet"
            aria-label="Larger error"
            onClick={() => step(-1)}
          >
            ‹
          </button>
          <span>
            Error {(rank + 1).toLocaleString("en")} of {worstFirst.length.toLocaleString("en")},
            largest first
          </span>
          <button
            type="button"
            class="button quiet"
            aria-label="Smaller error"
            onClick={() => step(1)}
          >
            ›
          </button>
        </div>
        <Row {...worstFirst[rank]} />
      </aside>
      <figure>
        <Plot svg={calibration} label="Observed against expected coverage" />
        <figcaption>Below the diagonal, the error bars are too narrow.</figcaption>
      </figure>
    </div>
  );
}

function Row({ place, cells, measured, mean, lower, upper }: HeldOutRow): VNode {
  const { settings } = work.value;
  const [predicted, interval] = withInterval(mean, lower, upper);
  const molecules = namesOf(settings, "molecule", "polymer");
  const own = settings.columns.map((column, index) => ({
    ...column,
    text: cellText(cells[index]),
  }));
  const shown = own
    .filter(({ name, text }) => name !== shownOf(work.value) && text)
    .toSorted((a, b) => Number(a.role === "ignore") - Number(b.role === "ignore"))
    .slice(0, MOST_CELLS);
  return (
    <div aria-live="polite">
      {own
        .filter(({ name }) => molecules.includes(name))
        .map(({ name, text }) => (
          <Molecule key={name} smiles={text} width={250} height={160} />
        ))}
      <dl>
        <dt>Measured</dt>
        <dd>
          <b>{cellText(measured)}</b>
        </dd>
        <dt>Predicted</dt>
        <dd>
          <b>{predicted}</b> ({interval})
        </dd>
        {shown.map(({ name, role, text }) => [
          <dt key="name">{name}</dt>,
          <dd key="text" title={text} data-role={role}>
            {text}
          </dd>,
        ])}
      </dl>
      <small>{place}</small>
    </div>
  );
}
