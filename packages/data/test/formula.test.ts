import { describe, expect, it } from "vitest";
import { canonicalFormula, cleanFormula, isFormula, parseFormula } from "../src/index.ts";

function expectAtoms(composition, counts, digits = 12) {
  const total = Object.values<number>(counts).reduce((sum, count) => sum + count);
  expect(Object.keys(composition).sort()).toEqual(Object.keys(counts).sort());
  for (const symbol in counts)
    expect(composition[symbol]).toBeCloseTo(counts[symbol] / total, digits);
}

describe("parseFormula", () => {
  it.each([
    [
      ["CuSO4·5H2O", "CuSO4*5H2O", "CuSO₄ • 5 H₂O", "CuSO4(H2O)5", "(CuSO4⋅5H2O)2"],
      { Cu: 1, S: 1, O: 9, H: 10 },
    ],
    [["CaSO4·0.5H2O", "CaSO4·½H2O", "CaSO4·1/2H2O", "2CaSO4·H2O"], { Ca: 2, S: 2, H: 2, O: 9 }],
    [
      ["La1.85Sr0.15CuO4", "La₁.₈₅Sr₀.₁₅CuO₄", "La₁·₈₅Sr₀·₁₅CuO₄", "La1,85Sr0,15CuO4"],
      { La: 1.85, Sr: 0.15, Cu: 1, O: 4 },
    ],
    [
      [
        "Fe₂O₃",
        "O3Fe2",
        "Fe4O6",
        "Fe0.4 O0.6",
        "Fe.4O.6",
        " Fe 2 O 3\n",
        "Ｆｅ２Ｏ３",
        "Fe2O3 (s)",
      ],
      { Fe: 2, O: 3 },
    ],
    [
      ["Fe<sub>2</sub>O<sub>3</sub>", "Fe$_2$O$_{3}$", "Fe_{2}O_{3}", "Fe2\u200bO3"],
      { Fe: 2, O: 3 },
    ],
    [["K4[Fe(CN)6]", "{K2[Fe0.5(CN)3]}2"], { K: 4, Fe: 1, C: 6, N: 6 }],
    [["LiNi1/3Mn1/3Co1/3O2", "Li(NiMnCo)⅓O2"], { Li: 3, Ni: 1, Mn: 1, Co: 1, O: 6 }],
    [["CdCl2·2.5H2O", "CdCl2 · 2.5 H2O"], { Cd: 1, Cl: 2, H: 5, O: 2.5 }],
    [["(Fe0.5Co0.5)80B20", "(Fe0.5Co0.5)0.8B0.2"], { Fe: 40, Co: 40, B: 20 }],
    [["(GeTe)85(AgSbTe2)15"], { Ge: 85, Te: 115, Ag: 15, Sb: 15 }],
    [["Li4/3Ti5/3O4"], { Li: 4, Ti: 5, O: 12 }],
    [["3CaO·Al2O3"], { Ca: 3, Al: 2, O: 6 }],
    [["Na0.3CoO1.9(H2O)1.3"], { Na: 0.3, Co: 1, O: 3.2, H: 2.6 }],
    [["Cd0.2Hg0.8Te"], { Cd: 1, Hg: 4, Te: 5 }],
    [["D2O", "HDO", "T2O"], { H: 2, O: 1 }],
    [["SiB1e-5", "Si1 B1E-5", "SiB0.00001"], { Si: 1, B: 1e-5 }],
    [["Fe2Eu3"], { Fe: 2, Eu: 3 }],
    [["Al0CoCr", "Al0.0 Co1 Cr1"], { Co: 1, Cr: 1 }],
    [["Na"], { Na: 1 }],
    [["No"], { No: 1 }],
    [["NaN3"], { Na: 1, N: 3 }],
  ])("reads %j", (formulas, counts) => {
    for (const formula of formulas) expectAtoms(parseFormula(formula), counts);
  });

  it("takes for formulas what only resembles a name, and what is declared to count atoms", () => {
    const formulas =
      "AlNi9 CuZn19 Ti15Al4V Al7Cu2Fe Ti4Al3Nb Ti2AlNb Ti50Ni49Fe Ti0.5Co1.5Ni Nd2Fe14B AlB12 BI3 HF HTO KOH";
    expect(formulas.split(" ").filter((formula) => !isFormula(formula))).toEqual([]);
    expectAtoms(parseFormula("Ti6Al4V", { basis: "atomic" }), { Ti: 6, Al: 4, V: 1 });
  });

  it("keeps a trace, and lists elements by atomic number", () => {
    expect(Object.entries(parseFormula("SiB1e-20"))).toEqual([
      ["B", 1e-20],
      ["Si", 1],
    ]);
  });

  it.each([
    [
      /dot could be.*·/,
      [
        "CuSO4.5H2O",
        "Na2CO3.10H2O",
        "CaSO4.0.5H2O",
        "NaCl.2H2O",
        "Ca(NO3)2.4H2O",
        "CuSO4.H2O",
        "CuSO4. 5 H2O",
        "CuSO4.5(H2O)",
        "NiCl2.6NH3",
        "Al2O3.2SiO2",
        "CuSO4,5H2O",
      ],
    ],
    [/hydrates with ·/, ["CuSO4 5H2O", "NaCl 2H2O", "NaCl 2 H2O", "CuSO₄5H₂O", "Fe2.O3"]],
    [
      /joint percentage/,
      ["(CoCrFeNi)94Ti2Al4", "(Fe50Co50)80B20", "(FeCoNi)0.75Al0.25", "(CoCrNi)0.9Al0.1"],
    ],
    [/Leave out words/, ["Fe2O3 nanoparticles"]],
    [/raised dot/, ["LiNi0·5Mn1·5O4"]],
    [/charge/, ["Fe3+", "SO₄²⁻", "Cl-", "O-2", "SO4^2-", "Fe+3", "(NH4+)2", "[Fe(CN)6]4−"]],
    [/oxidation state/, ["Fe(III)Cl3", "Ti(IV)O2"]],
    [/superscript/, ["¹³CO2", "Fe²O³"]],
    [
      /variable amount/,
      ["La1-xSrxMnO3", "YBa2Cu3O7-δ", "La₁₋ₓSrₓMnO₃", "SiOx", "UO2+x", "SiO2·nH2O", "(C2H4)n"],
    ],
    [/phase/, ["α-Fe2O3", "δ-MnO2", "h-BN"]],
    [/"Xx" is an unknown element/, ["Xx2O"]],
    [/capital/, ["fe2o3", "FE2O3"]],
    [/bracket "\(" is left open/, ["Ca(OH2", "Ca(OH]2"]],
    [/closes nothing/, ["CaOH)2", "Ca()"]],
    [/no atoms/, ["Fe0", "(FeO)0"]],
    [/starts with 0/, ["Ti02"]],
    [/in front/, ["63Sn37Pb", "13CH4", "(2H)2O"]],
    [/fraction or two shares/, ["SnPb63/37", "FeCrNi18/8", "Fe1/0", "Fe1/2.5"]],
    [/Cannot read/, ["(Mg,Fe)2SiO4", "Pt/C", "ZnO:Al", "C1,000H2,002"]],
    [/too large/, ["Fe1e999"]],
    [/formula is missing/, ["NaN", "nan", "None", "", " ", "n/a", null, undefined, Number.NaN]],
    [/must be text/, [42, ["Fe"]]],
    [/weight-percent alloy name/, ["Ti-6Al-4V", "Sn-3.0Ag-0.5Cu", "Ti–6Al–4V", "70Li2S-30P2S5"]],
    [
      /alloy name. Write it as in Ti-6Al-4V/,
      ["Ti6Al4V", "Ti3Al2.5V", "Sn3.0Ag0.5Cu", "Co28Cr6Mo", "AlSi10Mg", "CuZn37"],
    ],
    [/abbreviation, or a formula in capitals/, ["SIO2", "TIO2", "CU2O", "NB2O5", "PVDF", "CNT"]],
    [/no share/, ["Fe-Cr-Ni", "Sn63-Pb37"]],
    [/weight or of atoms/, ["Al-4%Cu"]],
    [/4000 characters/, ["H".repeat(4001)]],
    [/nested 16 deep/, [`${"(".repeat(17)}H${")".repeat(17)}`]],
  ])("refuses with %s", (reason, formulas) => {
    for (const formula of formulas) {
      expect(() => parseFormula(formula as string), String(formula)).toThrow(reason);
      expect(isFormula(formula as string)).toBe(false);
    }
  });
});

describe("shares", () => {
  const weight = { basis: "weight" } as const;
  const atomic = { basis: "atomic" } as const;

  it.each([
    [
      ["Ti-6Al-4V", "Ti90Al6V4", "90Ti - 6Al - 4V", "Ti0.9Al0.06V0.04", "Ti-6%Al-4%V"],
      { Ti: 90 / 47.867, Al: 6 / 26.9815, V: 4 / 50.9415 },
    ],
    [["Sn63Pb37", "Sn-37Pb", "Sn63% Pb37%"], { Sn: 63 / 118.71, Pb: 37 / 207.2 }],
    [["Sn63Pb37-2Ag"], { Sn: 61.74 / 118.71, Pb: 36.26 / 207.2, Ag: 2 / 107.8682 }],
    [["WC-10Co"], { W: 90 / 195.8507, C: 90 / 195.8507, Co: 10 / 58.9332 }],
    [["Zr98D2"], { Zr: 98 / 91.224, H: 2 / 2.0141 }],
  ])("converts %j from weight", (formulas, moles) => {
    for (const formula of formulas) expectAtoms(parseFormula(formula, weight), moles, 6);
  });

  it("reads hyphens as atomic or mole percent when that is declared", () => {
    expectAtoms(parseFormula("Ti-48Al-2Cr", atomic), { Ti: 50, Al: 48, Cr: 2 });
    expectAtoms(parseFormula("70Li2S-30P2S5", atomic), { Li: 140, P: 60, S: 220 });
  });

  it("takes the basis from the text", () => {
    expectAtoms(parseFormula("Al-4 wt.% Cu"), { Al: 96 / 26.9815, Cu: 4 / 63.546 }, 6);
    expectAtoms(parseFormula("Ti-48Al (at%)"), { Ti: 52, Al: 48 });
  });

  it.each([
    ["Fe2O3", weight, /add up to 5,/],
    ["CuAg0.04", weight, /main element has no share/],
    ["Cu 30 at% Zn", atomic, /add up to 31,/],
    ["Ti6Al4V", weight, /add up to 11,/],
    ["60Sn-20Pb", weight, /add up to 80,/],
    ["Fe-60Cr-45Ni", weight, /leave nothing/],
    ["BaTiO3-0.1BiFeO3", atomic, /first compound's share/],
    ["Al-4wt%Cu", atomic, /Both weight and atomic/],
    ["Fe", { basis: "mass" }, /basis/],
  ])("refuses %s with %j", (formula, options, reason) => {
    expect(() => parseFormula(formula, options as never)).toThrow(reason);
  });
});

describe("canonicalFormula", () => {
  it("is equal for equal compositions only", () => {
    const written = ["AlNi", "Ni0.5Al0.5", "Ni50 Al50", `Ni0.3Al${0.1 + 0.2}`];
    for (const formula of written) expect(canonicalFormula(formula)).toBe("Al0.5Ni0.5");
    expect(canonicalFormula("Al3Ni")).toBe("Al0.75Ni0.25");
    expect(canonicalFormula("SiB1e-12")).not.toBe(canonicalFormula("SiB2e-12"));
  });

  it("rounds a tie one way on every scale", () => {
    for (let a = 103; a < 1024; a += 2)
      expect(canonicalFormula(`Fe${a / 10}Ni${(1024 - a) / 10}`)).toBe(
        canonicalFormula(`Fe${a}Ni${1024 - a}`),
      );
  });
});

it("cleans a formula without changing its meaning", () => {
  expect(cleanFormula("  CuSO₄*5H₂O (s) ")).toBe("CuSO4·5H2O");
  expect(cleanFormula("SO₄²⁻")).toBe("SO4²⁻");
});
