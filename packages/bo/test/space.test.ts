import { parseFormula } from "@matgpr/data";
import { range, seededRandom, total } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { cartesianGrid, sampleSpace } from "../src/index.ts";
import { listOf, regionOf } from "../src/space/region.ts";

const unit = { lower: 0, upper: 1 };
const digits = (value) => value.toExponential().replace(/[-.]|e.*/g, "").length;
const sorted = (rows) => rows.map((row) => [...row].join()).sort();
const everyRow = (region) =>
  listOf(region).map((point) => region.stated.map((axis) => point[axis]));

it("refuses at once a sample that would not fit in memory", () =>
  expect(() => sampleSpace({ inputs: { x: unit } }, 1e9)).toThrow(/limit is 10,000,000 values/));

describe("values", () => {
  it("are on their steps, as they would be typed", () => {
    const inputs = { x: { lower: -0.3, upper: 0.35, step: 0.1 } };
    expect(
      sampleSpace({ inputs })
        .array("x")
        .sort((a, b) => a - b),
    ).toEqual([-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]);
  });

  it.each([
    [{ lower: 20, upper: 120 }, 4],
    [{ lower: 300, upper: 1200 }, 4],
    [{ lower: 1e-30, upper: 1e-3, log: true }, 3],
    [{ lower: 1e15, upper: 1e25, log: true }, 3],
    [{ lower: 632.81, upper: 632.82 }, 8],
  ])("of %j have %i digits at most", (x, most) => {
    const values = sampleSpace({ inputs: { x } }, 200).array("x");
    expect(values).toHaveLength(200);
    expect(Math.max(...values.map(digits))).toBe(most);
    expect(values.every((value) => value >= x.lower && value <= x.upper)).toBe(true);
  });

  it("fall evenly on the decades of a log scale", () => {
    const values = sampleSpace(
      { inputs: { x: { lower: 1e-4, upper: 1, log: true }, y: unit } },
      2000,
    ).array("x");
    for (const decade of [-4, -3, -2, -1])
      expect(
        values.filter((value) => Math.floor(Math.log10(value)) === decade).length / 2000,
      ).toBeCloseTo(0.25, 1);
  });

  it("fall evenly on a simplex, where P(a > ½) = ⅛ for four ingredients", () => {
    const rows = sampleSpace(
      { mixtures: [{ ingredients: ["a", "b", "c", "d"], minIngredients: 4 }] },
      4000,
    );
    expect(Math.abs(rows.array("a").filter((a) => a > 0.5).length / 4000 - 1 / 8)).toBeLessThan(
      0.015,
    );
  });

  it("gain digits only where a constraint needs them", () => {
    const ingredients = { dopant: { upper: 0.002 }, a: {}, b: {} };
    for (const { dopant, a, b } of sampleSpace({ mixtures: [{ ingredients }] }).objects()) {
      expect(dopant + a + b).toBeCloseTo(1, 12);
      expect(Math.min(digits(a), digits(b))).toBeLessThanOrEqual(3);
      expect(Math.max(digits(a), digits(b))).toBeLessThanOrEqual(5);
    }
  });

  it("make a formula, from one mixture or several", () => {
    const site = (ingredients, own) => ({ ingredients, total: own, formula: "formula" });
    const mixtures = [
      site(["Ba", "Sr"], 1),
      site({ Ti: {}, Nb: { upper: 1e-4 } }, 1),
      site(["O"], 3),
    ];
    for (const { formula, ...amounts } of sampleSpace({ mixtures }, 30).objects())
      for (const [element, amount] of Object.entries(amounts))
        expect(5 * (parseFormula(formula)[element] ?? 0)).toBeCloseTo(amount, 9);
  });
});

describe("random spaces", () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  function spaceFor(seed, isDiscrete) {
    const { uniform } = seededRandom(seed);
    const between = (low, high) => low + Math.floor(uniform() * (high - low + 1));
    const bounds = () => ({ lower: uniform() < 0.2 ? 1 : 0, upper: between(2, 6) });
    const step = isDiscrete ? 1 : undefined;
    const mixture = {
      ingredients: Object.fromEntries(names.slice(0, 4).map((name) => [name, bounds()])),
      total: 6,
      step,
      smallest: uniform() < 0.3 ? 2 : undefined,
      minIngredients: between(1, 2),
      maxIngredients: between(2, 4),
    };
    const linear = range(between(0, 3)).map(() => ({
      terms: {
        ...Object.fromEntries(names.map((name) => [name, between(-3, 3)])),
        e: between(1, 3),
      },
      [["lower", "upper", "equals"][between(0, 2)]]: between(-6, 9),
    }));
    return {
      inputs: { e: { lower: -2, upper: 2, step }, f: [0, 1, 4] },
      mixtures: [mixture],
      linear,
    };
  }
  function obeys({ mixtures: [mixture], linear }, row) {
    const amounts = Object.keys(mixture.ingredients)
      .map((name) => row[name])
      .filter((amount) => amount !== 0);
    const within = (value, { equals, lower = equals ?? -Infinity, upper = equals ?? Infinity }) =>
      value > lower - 1e-8 && value < upper + 1e-8;
    return (
      within(total(amounts), { equals: 6 }) &&
      within(amounts.length, { lower: mixture.minIngredients, upper: mixture.maxIngredients }) &&
      within(row.e, { lower: -2, upper: 2 }) &&
      [0, 1, 4].includes(row.f) &&
      amounts.every((amount) => amount >= (mixture.smallest ?? 0)) &&
      Object.entries(mixture.ingredients).every(([name, bounds]) => within(row[name], bounds)) &&
      linear.every((one) => within(total(names.map((name) => one.terms[name] * row[name])), one))
    );
  }
  const lattice = cartesianGrid({
    e: [-2, -1, 0, 1, 2],
    f: [0, 1, 4],
    a: range(7),
    b: range(7),
    c: range(7),
    d: range(7),
  })
    .toTable()
    .objects()
    .filter(({ a, b, c, d }) => a + b + c + d === 6)
    .map(({ e, f, a, b, c, d }) => ({ e, f, a, b, c, d }));

  it("with steps hold exactly the points that brute force finds", () => {
    const sizes = range(150).map((seed) => {
      const space = spaceFor(seed, true);
      const expected = lattice.filter((row) => obeys(space, row)).map(Object.values);
      if (expected.length === 0) expect(() => regionOf(space)).toThrow(/No experiment/);
      else expect(sorted(everyRow(regionOf(space)))).toEqual(sorted(expected));
      return expected.length;
    });
    expect(sizes.filter((size) => size === 0).length).toBeGreaterThan(5);
    expect(sizes.filter((size) => size > 0).length).toBeGreaterThan(75);
  });

  it("without steps give rounded rows that meet every rule", () => {
    const spaces = range(100).map((seed) => spaceFor(seed, false));
    for (const space of spaces.filter((own) => lattice.some((row) => obeys(own, row))))
      expect(
        sampleSpace(space, 30)
          .objects()
          .filter((row) => !obeys(space, row)),
      ).toEqual([]);
  });
});

describe("a space is refused", () => {
  const inputs = { a: unit, b: unit, c: unit };
  const many = (count, value) =>
    Object.fromEntries(range(count).map((place) => [`x${place}`, value]));

  it("with the rules that contradict each other, and no others", () => {
    const linear = [
      { terms: { a: 1, b: 1 }, lower: 1.5 },
      { terms: { b: 1, c: -1 }, upper: 0.5, name: "harmless" },
      { terms: { a: 2, b: 1 }, upper: 1.8 },
    ];
    expect(() => sampleSpace({ inputs, linear })).toThrow(
      'meets "a + b ≥ 1.5" together with "2 × a + b ≤ 1.8", where a is from 0 to 1, b is from 0 to 1.',
    );
  });

  it.each([
    [{}, /nothing to vary/],
    [{ inputs: { a: { lower: 2, upper: 1 } } }, /"inputs.a": lower must not exceed upper/],
    [{ inputs: { a: { ...unit, log: true } } }, /log scale needs a lower bound above 0/],
    [{ inputs: { a: { ...unit, stpe: 1 } } }, /inputs.a.*stpe/],
    [{ inputs: { a: { ...unit, step: 1e-12 } } }, /coarser step/],
    [{ inputs: { a: { ...unit, step: 5 } } }, /step of "a", 5, is wider than its range/],
    [{ inputs: { a: ["x", "x"] } }, /lists a level twice/],
    [{ inputs: many(201, unit) }, /201 inputs, and the limit is 200/],
    [{ inputs, hold: { a: 2 } }, /"a" cannot be held at "2".*from 0 to 1/],
    [{ inputs: { a: ["x", "y"] }, hold: { a: "z" } }, /one of x, y/],
    [
      { inputs, hold: { a: 0.2 }, linear: [{ terms: { a: 1, b: 1 }, lower: 1.5 }] },
      /a is held at 0.2/,
    ],
    [{ inputs, linear: [{ terms: { z: 1 }, upper: 1 }] }, /needs "z" to be an input/],
    [{ inputs, linear: [{ terms: { a: 1 } }] }, /give either equals/],
    [{ inputs, mixtures: [{ ingredients: ["a", "z"] }] }, /names "a" twice/],
    [{ mixtures: [{ ingredients: ["a", "b"], step: 0.3 }] }, /does not divide/],
    [{ mixtures: [{ ingredients: { a: { upper: 30 }, b: {} } }] }, /make the total 100/],
    [
      { mixtures: [{ ingredients: ["Al", "Xx"], formula: "f" }] },
      /"Xx" cannot be part of a formula/,
    ],
    [
      { mixtures: [{ ingredients: many(2, { lower: 0.6 }) }] },
      /"x0, x1 add up to 1", where x0 is from 0.6/,
    ],
    [
      { mixtures: [{ ingredients: many(30, { upper: 0.2 }), maxIngredients: 4 }] },
      /at most 4 of x0/,
    ],
    [
      {
        inputs: many(2, { lower: 0, upper: 9, step: 1 }),
        linear: [{ terms: many(2, 2), equals: 7 }],
      },
      /in steps of 1/,
    ],
  ])("with the cause: %#", (space, message) => {
    expect(() => sampleSpace(space)).toThrow(message);
  });
});
