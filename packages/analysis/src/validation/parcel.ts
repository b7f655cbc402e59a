// A table and its models as plain data for a worker: models as JSON, and materials as their features.
import {
  type Encoder,
  type Encoding,
  type Feature,
  type Featurizer,
  Frame,
  toText,
} from "@matgpr/data";
import { type Model, modelFromJson, type Parts } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import type { Bench, Job } from "./job.ts";

/** What a featurizer without state gave for each distinct material. */
interface Computed {
  readonly json: string;
  readonly reads: readonly string[];
  readonly features: readonly Feature[];
  /** Each material's row in the encoding. */
  readonly places: ReadonlyMap<string, number>;
  readonly encoding: Encoding;
}

export interface Parcel {
  readonly columns: ReadonlyMap<string, readonly unknown[]>;
  readonly positions: readonly number[];
  readonly origin: Frame["origin"];
  readonly models: readonly {
    readonly json: string;
    readonly computed: readonly (Computed | undefined)[];
  }[];
}

export async function pack(
  { table, models }: Bench,
  jobs: readonly Job[],
  signal?: AbortSignal,
): Promise<Parcel> {
  const computed = new Map<unknown, Computed>();
  const featuresOf = ({ spec }: Model): readonly Featurizer[] => spec.features as Featurizer[];
  for (const featurizer of new Set(models.flatMap(featuresOf))) {
    if (featurizer.kind === "numeric" || !("encode" in featurizer)) continue;
    const users = jobs.filter(({ model }) => featuresOf(models[model]).includes(featurizer));
    const rows = new Set(
      users.flatMap(({ fit, sides }) => fit.concat(...sides.map((side) => side.rows))),
    );
    computed.set(featurizer, await compute(featurizer as Encoder, table.subset([...rows]), signal));
  }
  // A model reads a cell that holds an object as its text, which can be sent where the object may not.
  const plain = (cell: unknown): unknown => (cell === Object(cell) ? toText(cell) : cell);
  return {
    columns: new Map(table.names.map((name) => [name, Array.from(table.column(name), plain)])),
    positions: range(table.rowCount).map((row) => table.position(row)),
    origin: table.origin,
    models: models.map((model) => ({
      json: JSON.stringify(model),
      computed: featuresOf(model).map((featurizer) => computed.get(featurizer)),
    })),
  };
}

export const unpackTable = ({ columns, positions, origin }: Parcel): Frame =>
  Frame.of([], [], origin).subset(positions).holding(columns);

/** Throws if the model holds a function, or a part that is not among `parts`. */
export function unpackModel({ json, computed }: Parcel["models"][number], parts?: Parts): Model {
  const { features, ...options } = JSON.parse(json);
  const revived = (one: unknown): readonly (string | Featurizer)[] =>
    modelFromJson({ features: [one] }, parts).spec.features ?? [];
  return modelFromJson(options, parts).with({
    features: computed.flatMap((one, index) => (one ? lookUp(one) : revived(features[index]))),
    recognize: () =>
      Promise.reject(new Error("Only the calling thread knows how to recognize materials.")),
  });
}

function keysOf(frame: Frame, reads: readonly string[]): string[] {
  const columns = reads.map((name) => frame.column(name));
  return range(frame.rowCount).map((row) => columns.map((cells) => toText(cells[row])).join("\0"));
}

async function compute(encoder: Encoder, frame: Frame, signal?: AbortSignal): Promise<Computed> {
  const reads = encoder.reads();
  const distinct = new Map(keysOf(frame, reads).map((key, row) => [key, row]));
  return {
    json: JSON.stringify(encoder),
    reads,
    features: encoder.features(),
    places: new Map([...distinct.keys()].map((key, place) => [key, place])),
    encoding: await encoder.encode(frame.subset([...distinct.values()]), { signal }),
  };
}

function lookUp({ json, reads, features, places, encoding }: Computed): Encoder {
  const failures = new Map(encoding.failures?.map((failure) => [failure.row, failure]));
  const encoder: Encoder = {
    ...JSON.parse(json),
    reads: () => reads,
    fit: () => encoder,
    features: () => features,
    encode(frame: Frame): Encoding {
      const rows = keysOf(frame, reads).map((key) => places.get(key) ?? -1);
      if (rows.includes(-1))
        throw new Error("Only the calling thread can describe a new material.");
      return {
        values: encoding.values.map((values) =>
          new Float64Array(rows.length).map((_, row) => values[rows[row]]),
        ),
        identities: rows.map((place) => encoding.identities[place]),
        failures: rows.flatMap((place, row) => {
          const failure = failures.get(place);
          return failure ? { ...failure, row } : [];
        }),
      };
    },
  };
  return encoder;
}
