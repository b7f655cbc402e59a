import { ELEMENT_SYMBOLS } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { checkChoice } from "../choice.ts";
import type { Block } from "./block.ts";

/** The atomic fraction of each listed element. */
export function fractionsBlock(listed: readonly string[] = ELEMENT_SYMBOLS): Block {
  checkChoice("element", listed, ELEMENT_SYMBOLS);
  const places = ELEMENT_SYMBOLS.map((symbol) => listed.indexOf(symbol));
  return {
    names: listed.map((symbol) => `element_fraction_${symbol}`),
    kind: "fractions",
    load: async () => (mix, values, start) =>
      mix.elements.forEach((element, index) => {
        if (places[element] < 0) {
          throw new MatgprError(
            `${ELEMENT_SYMBOLS[element]} is not among the listed elements. Add it to the elements option.`,
            { code: "unlisted-element" },
          );
        }
        values[start + places[element]] = mix.fractions[index];
      }),
  };
}
