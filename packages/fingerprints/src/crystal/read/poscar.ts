// VASP's POSCAR and CONTCAR.
import { quote } from "@matgpr/data";
import { total } from "@matgpr/linalg";
import { type Lattice, map3, project, reciprocal, type Vector, volume } from "../geometry.ts";
import { type Structure, structureError } from "../structure.ts";
import { buildStructure } from "./build.ts";
import { checkSiteCount } from "./limits.ts";
import { elementIn, formulaTerms, readElement, toNumber } from "./values.ts";

interface Line {
  readonly number: number;
  readonly words: readonly string[];
  /** The numbers with which it starts. */
  readonly values: readonly number[];
}

/** More than any structure within the limit on sites needs. */
const MOST_LINES = 50_000;
const LONGEST_LINE = 10_000;
/** As in Fortran, a comma may follow a value. One between digits is a decimal comma, and is refused. */
const WORD = /[^\s,]+(?:,[^\s,]+)*/g;

/** Undefined if the text does not start as these files do. */
export function readPoscar(text: string): Structure | undefined {
  const lines = text.split("\n", MOST_LINES).map(readLine);
  const start = lines.findIndex(({ words }) => words.length > 0);
  const filled = lines.slice(start).filter(({ words }) => words.length > 0);
  if (filled.length < 6) return undefined;
  // The title may be blank, or have been trimmed away.
  const hasTitle =
    filled[0].values.length === 0 || !isVector(filled[1]) || (start === 0 && isVector(filled[4]));
  const [scale, ...rest] = filled.slice(hasTitle ? 1 : 0);
  if (scale.values.length === 0 && !isVector(rest[0])) return undefined;
  const edges = map3(rest, (line) => vectorOf(line, "a lattice vector"));
  const factors = scaleFactors(scale, edges);
  const scaled = (vector: Vector): Vector => map3(vector, (x, axis) => x * factors[axis]);
  const lattice = map3(edges, scaled);

  let place = 3;
  const take = (belongs: (line: Line) => boolean): string[] => {
    const from = place;
    while (place < rest.length && belongs(rest[place])) place++;
    return rest.slice(from, place).flatMap(({ words }) => words);
  };
  // Long lists of either kind are wrapped.
  const symbols = take(({ values }) => values.length === 0);
  const counts = take(({ words }) => words.every((word) => /^\d+$/.test(word))).map(Number);
  if (counts.length === 0) throw expected(rest[place], "the number of atoms of each element");
  checkSiteCount(total(counts));
  if (/^s/i.test(rest[place]?.words[0])) place++;
  const mode = rest[place++];
  if (!mode || !/^[dfck]/i.test(mode.words[0])) throw expected(mode, '"Direct" or "Cartesian"');

  const rows = positionRows(rest.slice(place), total(counts));
  const elements = elementsOf(symbols, counts, rows, hasTitle ? filled[0] : scale);
  const inverse = reciprocal(lattice);
  const isCartesian = /^[ck]/i.test(mode.words[0]);
  const atoms = rows.map((row, index) => {
    const written = vectorOf(row, "a position");
    return {
      label: `${elements[index]} on line ${row.number}`,
      element: elements[index],
      occupancy: 1,
      position: isCartesian ? project(inverse, scaled(written)) : written,
    };
  });
  return buildStructure(lattice, atoms);
}

function readLine(line: string, index: number): Line {
  const words: readonly string[] =
    line.slice(0, LONGEST_LINE).split(/[!#]/, 1)[0].match(WORD) ?? [];
  const end = words.findIndex((word) => !Number.isFinite(toNumber(word)));
  return { number: index + 1, words, values: words.slice(0, end < 0 ? 3 : end).map(toNumber) };
}

const isVector = (line?: Line): boolean => (line?.values.length ?? 0) >= 3;

function vectorOf(line: Line, what: string): Vector {
  if (isVector(line)) return map3(line.values, Number);
  throw expected(line, `${what}, three numbers such as 0.25`);
}

function expected(line: Line | undefined, what: string): Error {
  return structureError(
    line
      ? `Line ${line.number} of the POSCAR is ${quote(line.words.join(" "))}. It should be ${what}.`
      : `The POSCAR ends too soon. Next should come ${what}.`,
  );
}

/** One factor, one for each Cartesian axis, or the cell's volume with a minus sign. */
function scaleFactors(line: Line, edges: Lattice): Vector {
  const { values } = line;
  if (values.length === 3 && values.every((value) => value > 0)) return map3(values, Number);
  if (values.length !== 1) throw expected(line, "the scale, such as 1.0");
  const factor = values[0] < 0 ? Math.cbrt(-values[0] / volume(edges)) : values[0];
  return [factor, factor, factor];
}

/** Velocities may follow the positions, one row for each atom, and must not be mistaken for them. */
function positionRows(lines: readonly Line[], count: number): Line[] {
  const other = lines.findIndex((line) => !isVector(line));
  const listed = other < 0 ? lines.length : other;
  if (listed < count && other >= 0) throw expected(lines[other], "a position, three numbers");
  // An empty line comes before them. If it was lost, only those of a relaxation, all 0, can be told.
  const isPadded =
    lines[count]?.number === lines[count - 1]?.number + 1 &&
    lines.slice(count, listed).some(({ values }) => values.some(Boolean));
  const isCut = listed > count && listed < 2 * count;
  if (listed < count || isCut || isPadded)
    throw structureError(
      `The POSCAR counts ${count} atoms, but has ${listed} rows of coordinates. Make them agree.`,
    );
  if (lines.some(({ words }) => words[1]?.startsWith("configuration")))
    throw structureError("This is a trajectory of several structures. Keep one of them.");
  return lines.slice(0, count);
}

/** Files from VASP 4 name their elements only after the positions or in the title, if at all. */
function elementsOf(
  symbols: readonly string[],
  counts: readonly number[],
  rows: readonly Line[],
  title: Line,
): string[] {
  const repeat = (elements: readonly string[]): string[] =>
    elements.flatMap((element, index) => Array<string>(counts[index]).fill(element));
  if (symbols.length === counts.length) return repeat(symbols.map(readElement));
  if (symbols.length > 0)
    throw structureError(
      `The POSCAR names ${symbols.length} elements, but has ${counts.length} counts. Give one for each.`,
    );

  const labels = rows.flatMap(
    ({ words }) => elementIn(words[/^\.?[TF]/i.test(words[4] ?? "") ? 6 : 3] ?? "") ?? [],
  );
  if (labels.length === rows.length) return labels;
  const formula = title.words.join("");
  const terms = /^(?![BF]CC|HCP)([A-Z][a-z]?\d*){1,100}$/.test(formula)
    ? formulaTerms(formula)
    : [];
  const ratios = terms.map(([, amount], index) => counts[index] / (amount || 1));
  const agrees = !/\d/.test(formula) || ratios.every((ratio) => ratio === ratios[0]);
  if (terms.length === counts.length && agrees)
    return repeat(terms.map(([symbol]) => readElement(symbol)));
  throw structureError(
    "The POSCAR does not name its elements. Add a line of their symbols above the counts.",
  );
}
