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
  const besideConstant = law.parsed ? cofactors(law.parsed, thermal) : [];
  for (const [name, text] of Object.entries(inputs)) {
    if (!besideConstant.includes(name) && !/^t(emp\w*)?_k(elvin)?$/i.test(name)) continue;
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

/** The names that multiply or divide any of some others, as T does in Ea / R / T. */
function cofactors({ steps, names }: Parsed, others: readonly string[]): string[] {
  const factors: string[][] = [];
  for (const step of steps) {
    if (step.kind === "operation" && ["*", "/", "negate"].includes(step.name))
      factors.push(step.operands.flatMap((operand) => factors[operand].splice(0)));
    else factors.push(step.kind === "name" ? [names[step.index]] : []);
  }
  return factors.filter((product) => product.some((name) => others.includes(name))).flat();
}
