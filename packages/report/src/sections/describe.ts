import { listSome } from "@matgpr/linalg";
import { formatNumber } from "@matgpr/plots";

/** Any part's JSON, which is a kind with options. */
interface PartJson {
  readonly kind: string;
  readonly terms?: readonly PartJson[];
  readonly factors?: readonly PartJson[];
  readonly kernel?: PartJson;
  readonly columns?: readonly string[];
}

/** A kernel, mean, noise, transform or constraint in a line: `tanimoto on smiles + matern(nu 2.5, ard)`. */
export const describe = (part: object): string => inWords(jsonOf(part));

/** The same for each term of a sum. */
export function describeTerms(part: object): string[] {
  const json = jsonOf(part);
  return (json.terms ?? [json]).map((term, index) => `${index > 0 ? "+ " : ""}${inWords(term)}`);
}

const jsonOf = (part: object): PartJson => JSON.parse(JSON.stringify(part));

function inWords({ kind, terms, factors, kernel, columns, ...options }: PartJson): string {
  if (terms) return terms.map(inWords).join(" + ");
  if (factors)
    return factors
      .map((factor) => (isSum(factor) ? `(${inWords(factor)})` : inWords(factor)))
      .join(" × ");
  if (kernel && kind === "scaled") return inWords(kernel);
  if (kernel && columns)
    return `${isSum(kernel) ? `(${inWords(kernel)})` : inWords(kernel)} on [${listSome(columns, 4)}]`;
  const details = [
    ...(kernel ? [inWords(kernel)] : []),
    ...Object.entries(options).flatMap(detail),
  ];
  return details.length > 0 ? `${kind}(${details.join(", ")})` : kind;
}

const isSum = ({ kind, terms, kernel }: PartJson): boolean =>
  kind === "scaled" && kernel ? isSum(kernel) : Boolean(terms);

/** Priors, starts and whatever a part has learned are objects, and are left to the tables. */
function detail([name, value]: [string, unknown]): string[] {
  if (typeof value === "number") return [`${name} ${formatNumber(value)}`];
  if (typeof value === "string")
    return [["source", "column", "name"].includes(name) ? value : `${name} ${value}`];
  return value === true ? [name] : [];
}
