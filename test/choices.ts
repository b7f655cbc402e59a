// The choices that a model is made of, and a small table that has a column for each of them.
import { range, seededRandom } from "@matgpr/linalg";
import {
  boundedTransform,
  coincident,
  combineNoise,
  composition,
  constant,
  constantMean,
  coregional,
  crystal,
  elementFraction,
  equation,
  featureNoise,
  heteroscedasticNoise,
  increasing,
  knownLimit,
  knownNoise,
  laplacian,
  learnedNoise,
  linear,
  lowFidelity,
  matern,
  minMax,
  mixture,
  molecule,
  observedSlopes,
  onColumns,
  physicsResidual,
  polymer,
  product,
  rbf,
  replicateNoise,
  robustNoise,
  scaled,
  sourceNoise,
  structureKernel,
  sum,
  tanimoto,
  virtualObservations,
  white,
} from "matgpr";

const few = { fingerprint: "morgan+descriptors", bits: 32, descriptors: ["MolWt", "TPSA"] };
export const metals = { fingerprint: "fractions", elements: ["Cu", "Ni", "Zn"] };

/** The inputs beside the number x. */
const FEATURES = {
  number: ["T"],
  label: ["phase", "share"],
  formula: [composition("formula", metals)],
  molecule: [molecule("smiles", few)],
  polymer: [polymer("unit", { fingerprint: "morgan_counts", bits: 32 })],
  crystal: [crystal("cell")],
  mixture: [
    mixture({
      components: [composition("formula", metals), composition("coating", metals)],
      weights: ["share"],
    }),
  ],
};

const timesX = (columns, kernel) => product(onColumns(columns, kernel), onColumns(["x"], rbf()));

export const saturating = ({ x }, { top, half }) => (top * x) / (half + x);

/** Each takes the sizes of the units of `x` and `y`, the material's `columns`, and the `target` of a constraint. */
const PARTS = {
  kernel: {
    default: () => undefined,
    ard: () => matern({ ard: true }),
    averaged: () => [rbf(), laplacian()],
    linear: () => sum(linear(), constant(), white()),
    coregional: () => sum(coregional(structureKernel()), scaled(coincident())),
    tanimoto: ({ columns }) => sum(timesX(columns, tanimoto()), onColumns(columns, minMax())),
    fractions: ({ columns }) => timesX(columns, elementFraction()),
  },
  mean: {
    default: () => [],
    fixed: ({ y }) => [constantMean({ fixed: 3 * y })],
    baseline: () => [physicsResidual("theory"), constantMean()],
    line: () => [equation("a + b*x")],
    template: () => [equation("arrhenius_rate", { inputs: { temperature_k: "T" } })],
    function: () => [equation(saturating, { positive: ["top", "half"] })],
    output: () => [equation("a*x + b*formula.Cu")],
  },
  transform: {
    default: () => undefined,
    log: () => "log",
    nonnegative: () => "nonnegative",
    bounded: ({ y }) => boundedTransform({ lower: 0, upper: 40 * y }),
    standardize: () => "standardize",
  },
  noise: {
    default: () => undefined,
    known: () => knownNoise("error"),
    source: ({ y }) => sourceNoise("lab", { stds: { ours: 0.1 * y }, default: "learn" }),
    replicate: () => replicateNoise(),
    combined: ({ y }) =>
      combineNoise([featureNoise(`${1e-4 * y} * T`), learnedNoise({ shared: true })], "sum"),
    varying: () => heteroscedasticNoise(),
    robust: () => robustNoise(),
  },
  constraint: {
    none: () => [],
    trend: ({ target, x }) => [increasing("x", { target, step: 0.3 * x })],
    limit: ({ target, x, y }) => [knownLimit("x", { target, at: 0.05 * x, value: 0.5 * y })],
    virtual: ({ target, ...units }) => [virtualObservations(poolOf(units, 2), { target })],
    slopes: ({ target, x, y }) => [
      observedSlopes("x", { target, slope: "slope", noiseStd: (0.5 * y) / x }),
    ],
    steps: ({ target, x, y }) => [
      observedSlopes("x", { target, slope: y / x, noiseStd: (2 * y) / x, step: x, count: 3 }),
    ],
  },
};

const LEVELS = { "two levels": ["sim", "exp"], "three levels": ["rule", "sim", "exp"] };

/** The first of each is the plainest. */
export const CHOICES = {
  features: Object.keys(FEATURES),
  ...Object.fromEntries(Object.entries(PARTS).map(([part, own]) => [part, Object.keys(own)])),
  tasks: ["one", "two", "two with gaps"],
  fidelity: ["one", "cheap values", "cheap values with gaps", ...Object.keys(LEVELS)],
  rows: ["distinct", "replicates", "zeros", "skewed", "an outlier"],
  inducing: ["none", "some"],
};

export const PLAIN = Object.fromEntries(
  Object.entries(CHOICES).map(([part, [first]]) => [part, first]),
);

const SAME_UNITS = { x: 1, y: 1 };

export function optionsOf(choice, units = SAME_UNITS) {
  const features = FEATURES[choice.features];
  const columns = features.map((one) => one.reads?.()[0] ?? one);
  const hasTasks = choice.tasks !== "one";
  const part = (name) =>
    PARTS[name][choice[name]]({ ...units, columns, target: hasTasks ? "y" : undefined });
  const means = [
    ...(choice.fidelity.startsWith("cheap") ? [lowFidelity("cheap")] : []),
    ...part("mean"),
  ];
  const levels = LEVELS[choice.fidelity];
  return {
    target: hasTasks ? ["y", "z"] : "y",
    features: ["x", ...features],
    kernel: part("kernel"),
    mean: means.length > 0 ? means : undefined,
    transform: part("transform"),
    noise: part("noise"),
    constraints: part("constraint"),
    fidelity: levels && { column: "level", levels },
    inducingPoints:
      choice.inducing === "some" ? 8 * (hasTasks ? 2 : 1) * (levels?.length ?? 1) : undefined,
  };
}

const cubic = (a) => ({
  lattice: range(3).map((axis) => range(3).map((other) => (axis === other ? a : 0))),
  species: ["Cu"],
  coordinates: [[0, 0, 0]],
});

/** One experiment, in which the material of each kind is the same one of four. */
function rowOf(random, material, units) {
  const [x, T, share] = [
    0.3 + 2 * random.uniform(),
    300 + 200 * random.uniform(),
    random.uniform(),
  ];
  const y = ((6 * x) / (1 + x)) * Math.exp(0.5 - 200 / T) + 0.3 * material + 0.2 * Math.sin(4 * x);
  return {
    x: x * units.x,
    T,
    share,
    phase: ["fcc", "bcc", "hcp", "glass"][material],
    formula: ["Cu3Ni", "CuNi", "CuNiZn", "Ni4Zn"][material],
    coating: "Zn",
    smiles: ["CCO", "CCCN", "CC(C)=O", "c1ccccc1O"][material],
    unit: ["*CC*", "*CC(C)*", "*CCO*", "*CC(Cl)*"][material],
    cell: cubic(2.5 + material / 7),
    lab: random.uniform() < 0.5 ? "ours" : "theirs",
    error: (0.1 + 0.1 * share) * units.y,
    theory: (1 + x) * units.y,
    cheap: (0.6 * y + 0.3 * x) * units.y,
    y: y * units.y,
  };
}

/** Rows that no table has, with their true values. */
export function poolOf(units = SAME_UNITS, count = 6) {
  const random = seededRandom(1000 + count);
  return range(count).map((i) => rowOf(random, i % 4, units));
}

const SHAPES = {
  zeros: (y, i) => (i % 5 < 2 ? 0 : y),
  skewed: (y) => Math.exp(y) / 15,
  "an outlier": (y, i) => (i === 4 ? y + 9 : y),
};

export function tableOf(choice, seed, units = SAME_UNITS) {
  const random = seededRandom(seed);
  const levels = LEVELS[choice.fidelity] ?? ["exp"];
  const rows = levels.flatMap((level, place) => {
    const distinct = range(12).map((i) => rowOf(random, i % 4, units));
    const own = choice.rows === "replicates" ? distinct.map((_, i) => distinct[i % 9]) : distinct;
    const share = (place + 1) / levels.length;
    return own.map((row, i) => {
      const noisy = (share * row.y) / units.y + 0.15 * (2 * random.uniform() - 1);
      const y = (SHAPES[choice.rows]?.(noisy, i) ?? noisy) * units.y;
      const z = 0.5 * y + (1 + 0.3 * random.uniform()) * units.y;
      const slope = (6 / (1 + row.x / units.x) ** 2) * (units.y / units.x);
      return {
        ...row,
        level,
        y,
        z: choice.tasks === "two with gaps" && i % 6 === 1 ? null : z,
        slope: i % 3 === 0 ? slope : null,
      };
    });
  });
  if (choice.fidelity !== "cheap values with gaps") return rows;
  const cheapOnly = range(4).map((i) => ({ ...rowOf(random, i, units), y: null, z: null }));
  return [...rows.with(2, { ...rows[2], cheap: null }), ...cheapOnly];
}
