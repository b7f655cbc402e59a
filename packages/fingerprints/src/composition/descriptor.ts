import { atomicNumber, canonicalFormula, type FormulaOptions, parseFormula } from "@matgpr/data";
import { checkChoice, optionError } from "../choice.ts";
import type { Descriptor } from "../descriptor.ts";
import type { Block } from "./block.ts";
import { fractionsBlock } from "./fractions.ts";
import { magpieBlock, type PropertyChoice, statisticsBlock } from "./properties.ts";

export interface CompositionSettings extends FormulaOptions, PropertyChoice {
  readonly kind: "composition";
  /** "statistics", "magpie" or "fractions"; or several joined with "+". Left out, it is "statistics", and in the default model "magpie+fractions". */
  readonly fingerprint: string;
  /** For "fractions": the elements that get a column, by default all 118. Any other fails its row. */
  readonly elements?: readonly string[];
}

const BLOCKS: Readonly<Record<string, (settings: CompositionSettings) => Block>> = {
  statistics: statisticsBlock,
  magpie: magpieBlock,
  fractions: ({ elements }) => fractionsBlock(elements),
};

/** The fingerprints of a composition. "+" joins several. */
export const COMPOSITION_FINGERPRINTS: readonly string[] = Object.keys(BLOCKS);

export function compositionDescriptor(settings: CompositionSettings): Descriptor {
  const chosen = chooseBlocks(settings);
  const blocks = chosen.map((name) => BLOCKS[name](settings));
  const features = blocks.flatMap(({ names, kind }, index) =>
    names.map((name) => ({ name, kind, block: chosen[index] })),
  );
  const starts = chosen.map((name) => features.findIndex(({ block }) => block === name));
  const options = settings.basis && { basis: settings.basis };
  return {
    settings,
    features,
    async load() {
      const fills = await Promise.all(blocks.map((block) => block.load()));
      return (formula) => {
        const composition = parseFormula(formula, options);
        const mix = {
          elements: Object.keys(composition).map((symbol) => (atomicNumber(symbol) as number) - 1),
          fractions: Object.values(composition),
        };
        const values = new Float64Array(features.length);
        fills.forEach((fill, index) => fill(mix, values, starts[index]));
        return { values, canonical: canonicalFormula(composition) };
      };
    },
  };
}

/** An option that would have no effect is refused. */
function chooseBlocks(settings: CompositionSettings): readonly string[] {
  const chosen = settings.fingerprint.split("+").map((name) => name.trim());
  checkChoice("composition fingerprint", chosen, COMPOSITION_FINGERPRINTS);
  if (settings.elements && !chosen.includes("fractions"))
    throw optionError(
      'The elements option needs the "fractions" fingerprint. Choose it, or leave the option out.',
    );
  const summaries = chosen.filter((name) => name !== "fractions");
  if ((settings.properties || settings.statistics) && summaries.length !== 1) {
    throw optionError(
      'The properties and statistics options need either the "statistics" or the "magpie" fingerprint. For both, use two featurizers.',
    );
  }
  return chosen;
}
