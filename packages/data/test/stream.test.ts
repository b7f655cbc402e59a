import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range, seededRandom } from "@matgpr/linalg";
import { afterAll, describe, expect, it } from "vitest";
import { parseCsvFrame } from "../src/csv/parse.ts";
import { Frame, openTable, orderShards, readFrame, TableStream, writeWhole } from "../src/node.ts";
import { inSlices } from "./files.ts";
import fixtures from "./fixtures/tables.json" with { type: "json" };

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const contents = (frame) => ({
  columns: frame.names.map((name) => [name, Array.from(frame.column(name))]),
  places: range(frame.rowCount).map((row) => `${frame.position(row)}: ${frame.place(row)}`),
  notes: frame.origin.notes,
});
const outcome = (read) => read().then(contents, (error) => error.message);

describe("a CSV file in pieces", () => {
  const COLUMNS = [
    ["1", "25", "-3"],
    ["1.5", "0.25", "2e3"],
    ['"1,5"', '"0,25"', "7"],
    ['"1,234"', "12"],
    ["1.234", "5"],
    ["é", "µ", '"a\nb"', ' "c,;\r\n""d"""', '5" pipe'],
    ["", "NA"],
    [""],
  ];
  const RARE = [
    "word",
    "007",
    "1.10",
    '"2,5"',
    "2.5",
    "",
    "Total",
    "'=1",
    "n/a",
    "1,2;3",
    '"open',
    "\0",
  ];

  /** Long enough to outrun the head, with the odd cells far down. */
  function messyFile(seed) {
    const { uniform, shuffle } = seededRandom(seed);
    const any = (items) => items[Math.floor(uniform() * items.length)];
    const kinds = range(3).map(() => any(COLUMNS));
    const rows = range(260).map(() => kinds.map(any));
    for (const _ of range(any([0, 1, 1, 2]))) any(rows.slice(205))[any([0, 1, 2])] = any(RARE);
    if (uniform() < 0.2) rows.push(["Total", "1", "2"]);
    const [delimiter, end] = [any([",", ";", "\t"]), any(["\n", "\r\n", "\r"])];
    const lines = [shuffle(["id", "x", any(["y", ""])]), ...rows].map((row) => row.join(delimiter));
    const title = any([[], [], ["Run 7", ""]]);
    return any(["", "\ufeff"]) + [...title, ...lines].join(end) + any(["", end, end + end]);
  }

  it("gives the rows, types, lines, notes and errors of the whole", async () => {
    let refused = 0;
    for (const seed of range(400)) {
      const encoding = seed % 5 === 0 ? "utf-16le" : "utf-8";
      const bytes = new Uint8Array(Buffer.from(messyFile(seed), encoding));
      const options = { name: "pool.csv", encoding, typed: seed % 7 === 0 ? ["x"] : undefined };
      const whole = await outcome(async () => parseCsvFrame(bytes, options));
      const size = [37, 200, 1001][seed % 3];
      const cut = await outcome(async () => (await inSlices(bytes, options, size)).collect());
      // Of two faults, a stream meets a bad header first.
      if (!/no row that names/.test(cut) || !/quotation|NUL/.test(whole))
        expect(cut, `seed ${seed}`).toEqual(whole);
      if (typeof whole === "string") refused++;
    }
    expect(refused).toBeGreaterThan(40);
    expect(refused).toBeLessThan(250);
  });

  it("finds a header that is stated far down", async () => {
    const text = `${"note\n".repeat(300)}a,b\n${"1,2\n".repeat(50)}`;
    const [bytes, options] = [new TextEncoder().encode(text), { name: "f", headerLine: 301 }];
    expect(contents(await (await inSlices(bytes, options, 64)).collect())).toEqual(
      contents(parseCsvFrame(bytes, options)),
    );
  });
});

describe("a stream", async () => {
  const text = `n\n${range(1000).join("\n")}`;
  const stream = await inSlices(new TextEncoder().encode(text), { name: "f" }, 100);
  async function numbersIn(table, options) {
    const all = [];
    for await (const chunk of table.chunks(options)) all.push(...chunk.column("n"));
    return all;
  }

  it.each([1, 3, 7, 1500])("is cut into %i shards that hold each row once", async (count) => {
    const odd = await stream.where((chunk) =>
      range(chunk.rowCount).filter((row) => chunk.column("n")[row] % 2),
    );
    const shards = await Promise.all(
      range(count).map((place) => numbersIn(odd, { rows: 9, shard: { index: place + 1, count } })),
    );
    expect(shards.flat()).toEqual(range(500).map((half) => 2 * half + 1));
    expect(Math.max(...shards.map(({ length }) => length))).toBe(Math.ceil(500 / count));
  });

  it("stops when it is aborted", () =>
    expect(numbersIn(stream, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/));

  it("is not taken for a table in memory", () =>
    expect(() => Frame.from(stream)).toThrow(/got a stream/));

  it("refuses to collect what cannot fit, with its size", () => {
    const huge = new TableStream({ names: ["a", "b"], sizes: [4e7, 4e7], pieces: () => [] });
    return expect(huge.collect()).rejects.toThrow(/80,000,000 rows and 2 columns.*in chunks/);
  });
});

it("reads a Parquet file by its row groups, until it changes", async () => {
  const path = join(folder, "groups.parquet");
  writeFileSync(path, Buffer.from(fixtures.files["runs-zstd.parquet"], "base64"));
  const stream = await openTable(path);
  const whole = contents(await readFrame(path));
  expect(whole.columns[2]).toEqual(["n", [1, 2, 3]]);
  expect(contents(await stream.collect())).toEqual(whole);
  writeFileSync(path, "other");
  await expect(stream.collect()).rejects.toThrow(/changed while it was being read/);
  rmSync(path);
});

it("keeps the good file when writing fails half way", async () => {
  const path = join(folder, "good.csv");
  const listeners = process.listenerCount("SIGINT");
  await writeWhole(path, "good");
  async function* failing() {
    yield "half";
    throw new Error("stopped");
  }
  await expect(writeWhole(path, failing())).rejects.toThrow("stopped");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["good.csv"], "good"]);
  expect(process.listenerCount("SIGINT")).toBe(listeners);
});

it.each([
  [["1/3", "3/3"], /missing: 2\/3/],
  [["1/2", "2/2", "1/2"], /1\/2 is given twice/],
  [["1/2", "2/3"], /one of 3 shards.*one of 2/],
  [["1/2", "2/2 other"], /differ in their table/],
])("refuses the shards %j", (names, message) => {
  const labels = names.map((name) => {
    const [index, count, job] = name.split(/[/ ]/);
    return { name, job, shard: { index: Number(index), count: Number(count) } };
  });
  expect(() => orderShards(labels)).toThrow(message);
});
