// A column of Celsius or Fahrenheit must not stand where a law needs absolute temperature.
import { MatgprError } from "@matgpr/linalg";
import type { Law } from "./law.ts";
import type { Parsed } from "./parse.ts";
import { quoteName } from "./syntax.ts";

const headedIn = (letter: string, others: string): RegExp =>
  new RegExp(
    `${others}|([°º˚∘⁰]|circ[}$\\s]*(\\\\\\w+\\{)?|deg(rees?)?[._ ]?)\\s?${letter}(?![a-z])|[_ ,/([]o?${letter}[)\\]]?\\s*$`,
    "i",
  );

const SCALES = [
  { name: "Celsius", header: headedIn("C", "℃|celsius|centigrade"), toKelvin: "# + 273.15" },
  { name: "Fahrenheit", header: headedIn("F", "℉|fahrenheit"), toKelvin: "(# + 459.67) / 1.8" },
];
/** TempC, but not TEMPC or Tc. */
const CAMEL_CASE = /(?<=[a-z])(?=[CF]$)/;

/** The scale that a header names, and the text that converts its column. */
export function otherScale(column: string): { name: string; inKelvin: string } | undefined {
  const scale = SCALES.find(({ header }) => header.test(column.replace(CAMEL_CASE, "_")));
  const written = /^[a-z_]\w*$/i.test(column) ? column : quoteName(column);
  return scale && { name: scale.name, inKelvin: scale.toKelvin.replace("#", () => written) };
}

/** `inputs` are quoted, and `constants` are the names that keep their built-in meaning. */
export function checkKelvin(
  law: Law,
  inputs: Readonly<Record<string, string>>,
  constants: readonly string[],
  columns: readonly string[],
): void {
  const thermal = constants.filter((name) => ["R", "gas_constant", "kB"].includes(name));
  const { all = [], divisorsInExp = [] } = law.parsed ? productsOf(law.parsed) : {};
  const besideConstant = all.filter((names) => names.some((one) => thermal.includes(one)));
  const absolute = [...besideConstant, ...divisorsInExp].flat();
  for (const [name, text] of Object.entries(inputs)) {
    if (!absolute.includes(name) && !/^t(emp\w*)?_k(elvin)?$/i.test(name)) continue;
    const column = columns.find((own) => quoteName(own) === text.replace(/^[\s(]+|[\s)]+$/g, ""));
    const scale = column === undefined ? undefined : otherScale(column);
    if (!scale) continue;
    const fix =
      name === column
        ? `Write (${scale.inKelvin}) in its place.`
        : `Give the input ${name} as: ${scale.inKelvin}`;
    throw new MatgprError(
      `Column "${column}" is in ${scale.name}, but the equation needs kelvin. ${fix}`,
      { code: "wrong-unit", column },
    );
  }
}

/** A column that is called R, for a radius or a ratio, must not slip into exp(-E/(R*T)) unseen. */
export function checkGasConstant({ parsed }: Law): void {
  const isBare = parsed?.mentions.some(({ name, isColumn }) => name === "R" && !isColumn);
  const divisors = isBare && parsed ? productsOf(parsed).divisorsInExp : [];
  if (!divisors.some((names) => names.includes("R") && names.length > 1)) return;
  throw new MatgprError(
    "R is both a column and the gas constant. Write gas_constant for the constant, or `R` in backticks for the column.",
    { code: "duplicate-column", column: "R" },
  );
}

interface Product {
  readonly above: readonly string[];
  readonly below: readonly string[];
}

/** The names that multiply or divide each other, as all do in Ea / R / T; and for each exp() of a product, those that divide. */
function productsOf({ steps, names }: Parsed): {
  all: string[][];
  divisorsInExp: (readonly string[])[];
} {
  const products: Product[] = [];
  const divisorsInExp: (readonly string[])[] = [];
  for (const step of steps) {
    const product = {
      above: step.kind === "name" ? [names[step.index]] : [],
      below: [] as string[],
    };
    if (step.kind === "operation" && step.name === "exp")
      divisorsInExp.push(products[step.operands[0]].below);
    if (step.kind === "operation" && ["*", "/", "negate"].includes(step.name))
      for (const [place, operand] of step.operands.entries()) {
        const { above, below } = products[operand];
        const divides = step.name === "/" && place === 1;
        product.above.push(...(divides ? below : above));
        product.below.push(...(divides ? above : below));
      }
    products.push(product);
  }
  return { all: products.map(({ above, below }) => [...above, ...below]), divisorsInExp };
}
