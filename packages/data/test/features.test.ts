import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  categorical,
  chooseFeatures,
  encodeAll,
  Frame,
  kFolds,
  listInvalid,
  possibleOutcomes,
  rowKeys,
  splitTrainTest,
} from "../src/index.ts";

const counter = range(20);
const fractions = counter.map((i) => 1 + i / 40);
const roleOf = async (name, cells) => {
  const { others, leftOut } = await chooseFeatures(Frame.from({ [name]: cells }), {});
  return others[0]?.kind ?? leftOut[0].reason;
};

describe("default features", () => {
  it.each([
    "ID",
    "#Sno.",
    "Unnamed: 0",
    "Index",
    "sample_id",
    "CompoundID",
    "Run no.",
    "No",
    "Sample",
  ])("leave out %s", async (name) => {
    expect(await roleOf(name, counter)).toBe("an id or row number");
  });

  it.each([
    ["time", counter, "numeric"],
    ["acid", counter, "numeric"],
    ["Sn", counter, "numeric"],
    ["atomic number", counter, "numeric"],
    ["melt index", counter, "numeric"],
    ["reference temperature", counter, "numeric"],
    ["index", fractions, "numeric"],
    ["ref_index", fractions, "numeric"],
    ["solvent", counter.map((i) => `solvent${i % 13}x`), "categorical"],
    ["NO", fractions, "numeric"],
    ["size", fractions.with(3, "big"), "numeric"],
    ["size", fractions.map((value) => `${value} ± 0.1`), "numeric"],
    ["sample", counter.map((i) => "abc"[i % 3]), "categorical"],
    ["carbon source", counter.map((i) => (i % 2 ? "None" : "glucose")), "categorical"],
    ["REFERENCE: year", counter, "a reference or note"],
    ["story", counter.map((i) => `went well on day ${i}`), "free text"],
    ["spare", counter.map(() => null), "empty"],
    ["matgpr_predicted_mean", fractions, "an earlier result"],
  ])("see %s (%#) for what it is", (name, cells, role) =>
    expect(roleOf(name, cells)).resolves.toBe(role),
  );

  it("point at inputs that look like outcomes", () => {
    const noise = counter.map((i) => Math.sin(i * i));
    const frame = Frame.from({
      a: noise,
      copy: counter,
      "tensile strength": noise,
      y: fractions,
      after: noise,
    });
    expect(possibleOutcomes(frame, ["a", "copy", "tensile strength", "after"], "y")).toEqual([
      "copy",
      "tensile strength",
      "after",
    ]);
  });
});

describe("categories", () => {
  const encode = (train, labels) =>
    encodeAll([categorical("s").fit(Frame.from({ s: train }))], Frame.from({ s: labels }));

  it("become indicators, all zero for an unseen label", async () => {
    const { features, values } = await encode(["Co", "CO", "Co"], [" Co ", "Ni", ""]);
    expect(features.map(({ name }) => name)).toEqual(["s=CO", "s=Co"]);
    expect(values.map((column) => [...column])).toEqual([
      [0, 0, Number.NaN],
      [1, 0, Number.NaN],
    ]);
  });

  it.each([
    ["Water", "water"],
    ["Route 1", "route 1"],
    ["1 M", "1\u00a0M"],
    ["Fe2O3", "Fe₂O₃"],
  ])("refuse %s beside %s, in training and later", async (...both) => {
    for (const train of [both, [both[0]]])
      await expect(encode(train, both)).rejects.toThrow(/row 1: .* may be one label or two/);
  });

  it("know a truth value in any letter case", async () => {
    const { features, values } = await encode(["True", "TRUE", "False"], [true, "FALSE"]);
    expect(features.map(({ name }) => name)).toEqual(["s=False", "s=True"]);
    expect(values.map((column) => [...column])).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });
});

it.each([
  ["YS", /Did you mean "PROPERTY: YS \(MPa\)"\? Add it/],
  ["hardenss", /Did you mean "Hardness"\?/],
  ["x_2", /the table\. Add it/],
])("points from %s to the column that may be meant", (name, message) => {
  const frame = Frame.from({ "PROPERTY: YS (MPa)": [1], Hardness: [2], x_1: [3], days: [4] });
  expect(() => frame.column(name)).toThrow(message);
});

it("takes no cell of a row from its prototype", () =>
  expect(Frame.from([{ a: 1 }, { constructor: 2 }]).column("constructor")).toEqual([undefined, 2]));

it("forgives the letter case of a column's name, unless the name is short", () => {
  const frame = Frame.from({ Temperature: [1], t: [2] });
  expect(frame.column("temperature")).toEqual([1]);
  expect(() => frame.column("T")).toThrow(/no column "T"/);
});

it("gives rows of different tables one key if they are the same experiment", () => {
  const first = { x: [0.3, 0.5, 1e15], formula: ["AlNi", "AlNi", "Al"], dry: [true, true, null] };
  const second = {
    x: [0.1 + 0.2, "0.50", 1e15 + 1],
    formula: ["Ni0.5Al0.5", "NiAl", "Al"],
    dry: ["TRUE", "True", null],
  };
  const [own, other] = rowKeys([first, second].map(Frame.from), ["x", "formula", "dry"]);
  expect(own.map((key) => other.indexOf(key))).toEqual([0, 1, -1]);
});

it("lists an invalid material once, so that it hides no other", () => {
  const rows = range(30).map((index) => ({
    index,
    place: `row ${index}`,
    column: "m",
    input: index < 29 ? "a" : "b",
    error: "no.",
  }));
  expect(listInvalid(rows)).toEqual([
    'Column "m", row 0 and 28 more, "a": no.',
    'Column "m", row 29, "b": no.',
  ]);
});

describe("splits", () => {
  const table = range(30).map((row) => ({ row, group: Math.floor(Math.sqrt(row)) }));

  it("hold out a share, the same for the same seed", () => {
    const { train, test } = splitTrainTest(table, { testSize: 0.1 });
    expect(test.numRows()).toBe(3);
    expect([...train.array("row"), ...test.array("row")].sort((a, b) => a - b)).toEqual(range(30));
    expect(splitTrainTest(table, { testSize: 0.1 }).test.objects()).toEqual(test.objects());
    expect(splitTrainTest(table, { testSize: 0.1, seed: 1 }).test.objects()).not.toEqual(
      test.objects(),
    );
  });

  it("keep groups whole, in folds of like size", () => {
    const { train, test } = splitTrainTest(table, { groups: "group" });
    expect(train.semijoin(test, "group").numRows()).toBe(0);
    const folds = kFolds(table, { folds: 3, groups: "group" });
    expect(folds.map((fold) => fold.test.length).sort((a, b) => a - b)).toEqual([10, 10, 10]);
    expect(
      folds.flatMap((fold) => [...new Set(fold.test.map((row) => table[row].group))]).sort(),
    ).toEqual(range(6));
  });
});
