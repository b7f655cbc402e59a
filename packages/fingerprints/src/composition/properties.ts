// The two fingerprints that summarise tables of element properties.
import { ELEMENT_SYMBOLS } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { checkChoice } from "../choice.ts";
import type { Block, Fill } from "./block.ts";
import { Statistic, summarize } from "./summary.ts";
import { MAGPIE_PRESET, MAGPIE_PROPERTIES, PYMATGEN_PROPERTIES } from "./tables/names.ts";

export interface PropertyChoice {
  /** For "statistics" or "magpie": the element properties to summarise. */
  readonly properties?: readonly string[];
  /** For "statistics" or "magpie": the statistics of each property. */
  readonly statistics?: readonly string[];
}

const STATISTICS: Readonly<Record<string, number>> = {
  min: Statistic.minimum,
  max: Statistic.maximum,
  range: Statistic.range,
  fwm: Statistic.mean,
  ad: Statistic.deviation,
  std: Statistic.std,
};

const MAGPIE_STATISTICS: Readonly<Record<string, number>> = {
  minimum: Statistic.minimum,
  maximum: Statistic.maximum,
  range: Statistic.range,
  mean: Statistic.mean,
  avg_dev: Statistic.deviation,
  mode: Statistic.mode,
  std_dev: Statistic.unbiasedStd,
};

/** Six statistics of ten properties from pymatgen. */
export function statisticsBlock({
  properties = PYMATGEN_PROPERTIES,
  statistics = Object.keys(STATISTICS),
}: PropertyChoice): Block {
  checkChoice("property", properties, PYMATGEN_PROPERTIES);
  checkChoice("statistic", statistics, Object.keys(STATISTICS));
  return {
    names: combine(properties, statistics),
    kind: "continuous",
    async load() {
      const { TABLE } = await import("./tables/pymatgen.ts");
      return summarizer(
        properties.map((name) => readRow(TABLE[name])),
        statistics.map((name) => STATISTICS[name]),
      );
    },
  };
}

/** @see Ward, Agrawal, Choudhary & Wolverton, npj Comput. Mater. 2, 16028 (2016) */
export function magpieBlock({
  properties = MAGPIE_PRESET,
  statistics = ["minimum", "maximum", "range", "mean", "avg_dev", "mode"],
}: PropertyChoice): Block {
  checkChoice("Magpie property", properties, MAGPIE_PROPERTIES);
  checkChoice("Magpie statistic", statistics, Object.keys(MAGPIE_STATISTICS));
  return {
    names: combine(properties.map(magpieName), statistics),
    kind: "continuous",
    async load() {
      const { TABLE } = await import("./tables/magpie.ts");
      return summarizer(
        properties.map((name) => fillGaps(readRow(TABLE[name]))),
        statistics.map((name) => MAGPIE_STATISTICS[name]),
      );
    },
  };
}

/** MeltingT gives magpie_melting_t, and GSbandgap magpie_gsbandgap. */
const magpieName = (property: string): string =>
  `magpie_${property.replace(/(?<=[a-z])(?=[A-Z])|\W/g, "_").toLowerCase()}`;

const combine = (properties: readonly string[], statistics: readonly string[]): string[] =>
  properties.flatMap((property) => statistics.map((statistic) => `${property}_${statistic}`));

const readRow = (row: string): Float64Array => new Float64Array(row.split(" ").map(Number));

/** A gap takes the mean over all elements, as in matminer. */
function fillGaps(property: Float64Array): Float64Array {
  const known = property.filter((value) => !Number.isNaN(value));
  const mean = known.reduce((sum, value) => sum + value) / known.length;
  return property.map((value) => (Number.isNaN(value) ? mean : value));
}

function summarizer(properties: readonly Float64Array[], statistics: readonly number[]): Fill {
  const summary = new Float64Array(Object.keys(Statistic).length);
  return (mix, values, start) => {
    const heaviest = mix.elements[mix.elements.length - 1];
    if (heaviest >= properties[0].length) {
      throw new MatgprError(
        `No properties are tabulated for ${ELEMENT_SYMBOLS[heaviest]}. Check the formula, or use the "fractions" fingerprint.`,
        { code: "untabulated-element" },
      );
    }
    let place = start;
    for (const property of properties) {
      summarize(property, mix, summary);
      for (let i = 0; i < statistics.length; i++) values[place++] = summary[statistics[i]];
    }
  };
}
