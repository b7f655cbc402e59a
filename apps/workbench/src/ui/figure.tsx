import type { VNode } from "preact";
import { useAside } from "./use-aside.ts";

/** The SVG is the plots package's, which escapes users' text. */
export const Plot = ({ svg, label }: { readonly svg: string; readonly label: string }): VNode => (
  <div class="plot" role="img" aria-label={label} dangerouslySetInnerHTML={{ __html: svg }} />
);

export function Molecule({ smiles }: { readonly smiles: string }): VNode {
  const svg = useAside((jobs) => jobs.drawMolecule(smiles, { width: 240, height: 140 }), smiles);
  return (
    <span class="molecule">
      {svg && (
        <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`Drawing of ${smiles}`} />
      )}
    </span>
  );
}
