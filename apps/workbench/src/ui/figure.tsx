import type { VNode } from "preact";
import { useAside } from "./use-aside.ts";

/** The SVG is the plots package's, which escapes users' text. */
export const Plot = ({ svg, label }: { readonly svg: string; readonly label: string }): VNode => (
  <div class="plot" role="img" aria-label={label} dangerouslySetInnerHTML={{ __html: svg }} />
);

interface MoleculeProps {
  readonly smiles: string;
  readonly width: number;
  readonly height: number;
}

/** Its room is kept while it is being drawn, so that nothing jumps. */
export function Molecule({ smiles, ...size }: MoleculeProps): VNode {
  const svg = useAside((jobs) => jobs.drawMolecule(smiles, size), smiles);
  return (
    <span class="molecule" style={{ width: `${size.width}px`, height: `${size.height}px` }}>
      {svg && (
        <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`Drawing of ${smiles}`} />
      )}
    </span>
  );
}
