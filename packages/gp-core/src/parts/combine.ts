// Several bound means, or several bound noises, as one: added up, or each for its own output.
import { divideAmong, type Parameter, runsOf } from "@matgpr/kernels";
import { addScaled, type Matrix } from "@matgpr/linalg";
import type { BoundMean, BoundNoise, Objection, Signal } from "../engine/process.ts";

/** Where a part applies: its rows among some points, and its own parameters' places among all. */
interface Share<Part> {
  readonly part: Part;
  readonly start: number;
  readonly points: Matrix;
  readonly values: Float64Array;
  readonly places: readonly number[];
}

interface Combination<Part> {
  readonly parts: readonly Part[];
  readonly parameters: readonly Parameter[];
  shares(points: Matrix, values: Float64Array): Share<Part>[];
}

type Owner = BoundMean | BoundNoise;

/** Every part applies to every point. */
function added<Part extends Owner>(parts: readonly Part[]): Combination<Part> {
  const parameters = parts.flatMap((part) => part.parameters);
  const places = divideAmong(parts, Float64Array.from(parameters.keys())).map((own) => [...own]);
  return {
    parts,
    parameters,
    shares: (points, all) =>
      divideAmong(parts, all).map((values, index) => ({
        part: parts[index],
        start: 0,
        points,
        values,
        places: places[index],
      })),
  };
}

/** Each part applies to one output, and its parameters' names end in that output's suffix. */
function byOutput<Part extends Owner>(
  parts: readonly Part[],
  suffixes: readonly string[],
): Combination<Part> {
  const parameters: Parameter[] = [];
  const places = parts.map((part, output) =>
    part.parameters.map((parameter) => {
      const name = parameter.name + (parameter.common ? "" : suffixes[output]);
      const place = parameter.common ? parameters.findIndex((other) => other.name === name) : -1;
      return place < 0 ? parameters.push({ ...parameter, name }) - 1 : place;
    }),
  );
  return {
    parts,
    parameters,
    shares: (points, all) =>
      runsOf(points, "output").map(({ value: output, start, end }) => ({
        part: parts[output],
        start,
        points: points.rowRange(start, end),
        values: Float64Array.from(places[output], (place) => all[place]),
        places: places[output],
      })),
  };
}

function gather<Part>(
  { rows }: Matrix,
  shares: readonly Share<Part>[],
  own: (share: Share<Part>) => Float64Array | undefined,
): Float64Array {
  const sums = new Float64Array(rows);
  for (const share of shares) addScaled(sums.subarray(share.start), 1, own(share) ?? []);
  return sums;
}

function gatherSlopes<Part>(
  { parameters, shares }: Combination<Part>,
  points: Matrix,
  values: Float64Array,
  own: (share: Share<Part>) => Float64Array[] | undefined,
): Float64Array[] {
  const all = parameters.map(() => new Float64Array(points.rows));
  for (const share of shares(points, values))
    own(share)?.forEach((slopes, p) =>
      addScaled(all[share.places[p]].subarray(share.start), 1, slopes),
    );
  return all;
}

const firstObjection = (shares: readonly Share<Owner>[]): Objection | undefined =>
  shares.flatMap(({ part, start, points, values }) => {
    const objection = part.check?.(points, values);
    return objection ? { ...objection, point: start + objection.point } : [];
  })[0];

function combineMeans(
  combination: Combination<BoundMean>,
  suffixes: readonly string[] = [],
): BoundMean {
  const { parts, parameters, shares } = combination;
  const unused = new Float64Array(parameters.length);
  return {
    parameters,
    linearTerms: parts.flatMap((owner, index) =>
      owner.linearTerms.map((term) => ({
        ...term,
        name: term.name + (suffixes[index] ?? ""),
        basis: (all: Matrix) =>
          gather(all, shares(all, unused), ({ part, points }) =>
            part === owner ? term.basis(points) : undefined,
          ),
      })),
    ),
    evaluate: (all, at) =>
      gather(all, shares(all, at), ({ part, points, values }) => part.evaluate(points, values)),
    variances: (all, at) =>
      gather(all, shares(all, at), ({ part, points, values }) => part.variances?.(points, values)),
    slopes: (all, at) =>
      gatherSlopes(combination, all, at, ({ part, points, values }) =>
        part.slopes?.(points, values),
      ),
    check: (all, at) => firstObjection(shares(all, at)),
  };
}

function combineNoises(combination: Combination<BoundNoise>): BoundNoise {
  const argumentsOf = (
    { start, points, values }: Share<BoundNoise>,
    { expected, latent }: Signal,
  ): Parameters<BoundNoise["evaluate"]> => {
    const end = start + points.rows;
    return [
      points,
      values,
      { expected: expected.subarray(start, end), latent: latent.subarray(start, end) },
    ];
  };
  return {
    parameters: combination.parameters,
    check: (points, values) => firstObjection(combination.shares(points, values)),
    evaluate: (points, values, signal) =>
      gather(points, combination.shares(points, values), (share) =>
        share.part.evaluate(...argumentsOf(share, signal)),
      ),
    slopes: (points, values, signal) =>
      gatherSlopes(combination, points, values, (share) =>
        share.part.slopes?.(...argumentsOf(share, signal)),
      ),
  };
}

export const sumOfMeans = (terms: readonly BoundMean[]): BoundMean =>
  terms.length === 1 ? terms[0] : combineMeans(added(terms));

/** Independent sources of noise: their variances add. */
export const sumOfNoises = (sources: readonly BoundNoise[]): BoundNoise =>
  sources.length === 1 ? sources[0] : combineNoises(added(sources));

export const meanByOutput = (
  means: readonly BoundMean[],
  suffixes: readonly string[],
): BoundMean => (means.length === 1 ? means[0] : combineMeans(byOutput(means, suffixes), suffixes));

export const noiseByOutput = (
  noises: readonly BoundNoise[],
  suffixes: readonly string[],
): BoundNoise => (noises.length === 1 ? noises[0] : combineNoises(byOutput(noises, suffixes)));
