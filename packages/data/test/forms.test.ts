// One table, as people save and type it. Each form goes through every reader that can hold it, and on to a
// model's default inputs. It gives the clean file's numbers, or a message that names the cause.
import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { chooseFeatures, encodeAll, readFrame } from "../src/index.ts";
import { inSlices, workbook } from "./files.ts";

const CLEAN = {
  T: [1200.5, 300, -0.002],
  "solvent=água": [1, 0, 1],
  "solvent=水": [0, 1, 0],
  y: [1, 2, 3],
};
const ROWS = [
  ["T", "solvent", "y"],
  ["1200.5", "água", "1"],
  ["300", "水", "2"],
  ["-0.002", "água", "3"],
];

async function inputsOf(frame) {
  const { others } = await chooseFeatures(frame, {});
  const { features, values } = await encodeAll(
    others.map((one) => one.fit(frame)),
    frame,
  );
  return Object.fromEntries(features.map(({ name }, index) => [name, [...values[index]]]));
}

const textOf = (rows, delimiter = ",", end = "\n") =>
  rows
    .map(
      (cells) =>
        cells
          .map((cell) =>
            /[",;\n]/.test(cell) && delimiter === "," ? `"${cell.replaceAll('"', '""')}"` : cell,
          )
          .join(delimiter) + end,
    )
    .join("");

function csvReaders(content, given = {}) {
  const [bytes, options] = [new Uint8Array(Buffer.from(content)), { name: "t", ...given }];
  const sizes = bytes.length < 500 ? [3, 16] : [301];
  return [
    () => readFrame(bytes, options),
    ...sizes.map((size) => async () => (await inSlices(bytes, options, size)).collect()),
  ];
}
const gridReaders = (rows) => [
  ...csvReaders(textOf(rows)),
  () => readFrame(workbook({ Runs: rows })),
];
const allReaders = (rows) => [
  ...gridReaders(rows),
  () => readFrame(Buffer.from(JSON.stringify(rows))),
];

async function check(readers, expected = CLEAN) {
  for (const read of readers) {
    const inputs = read().then(inputsOf);
    if (expected instanceof RegExp || typeof expected === "string")
      await expect(inputs).rejects.toThrow(expected);
    else expect(await inputs).toEqual(expected);
  }
}

const withT = (...cells) => ROWS.map((row, at) => row.with(0, cells[at - 1] ?? row[0]));
const COMMAS = withT("1200,5", "300", "-0,002");
const TEXT = textOf(ROWS);
const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["commas", TEXT],
  ["semicolons", textOf(ROWS, ";")],
  ["tabs", textOf(ROWS, "\t")],
  ["bars", textOf(ROWS, "|")],
  ["semicolons and decimal commas", textOf(COMMAS, ";")],
  ["tabs and decimal commas", textOf(COMMAS, "\t")],
  ["spaces after commas", textOf(ROWS, ", ")],
  ["no-break spaces around cells", textOf(ROWS, "\u00a0,\u00a0")],
  ["quotes around everything", TEXT.replace(/[^,\n]+/g, '"$&"')],
  ["spaces around quotes", TEXT.replace(/[^,\n]+/g, ' "$&" ').slice(0, -1)],
  ["a separator after every row", textOf(ROWS, ",", ",\n")],
  ["CRLF", textOf(ROWS, ",", "\r\n")],
  ["CR", textOf(ROWS, ",", "\r")],
  ["CR CR LF", textOf(ROWS, ",", "\r\r\n")],
  ["mixed line ends", TEXT.replace("\n", "\r\n").replace("2\n", "2\r")],
  ["no last line end", TEXT.trimEnd()],
  ["blank lines", `\n \n${textOf(ROWS, ",", "\n\n")}`],
  ["a byte order mark", `\ufeff${TEXT}`],
  ["two byte order marks", `\ufeff\ufeff${TEXT}`],
  ["a byte order mark against the option", `\ufeff${TEXT}`, CLEAN, { encoding: "latin1" }],
  ["UTF-16, as Excel's Unicode text", utf16(`\ufeff${textOf(ROWS, "\t", "\r\n")}`)],
  ["UTF-16, big end first", utf16(`\ufeff${TEXT}`).swap16()],
  ["UTF-16 without a mark", utf16(TEXT), /encoding option/],
  ["UTF-16 by the option", utf16(TEXT), CLEAN, { encoding: "utf-16le" }],
  ["Windows-1252", Buffer.from(TEXT, "latin1"), /not valid UTF-8.*encoding option/],
  ["decomposed accents", TEXT.normalize("NFD")],
  ["quantities as names", "Creep\n24h,300 K\n1,2\n3,4\n", { "24h": [1, 3], "300 K": [2, 4] }],
  ["Excel's sep line", `sep=;\n${textOf(COMMAS, ";")}`],
  ["comments", `# Exported today\n# by AB, run 7, oven 2\n${TEXT}`],
  ["a line of text below", `${TEXT}Measured by AB\n`, /Line 5 .*1 field.*remove the line/],
  ["a row cut short", TEXT.slice(0, -3), /Line 4 .*2 fields/],
  ["decimal commas without quotes", COMMAS.join("\n"), /line \d.* holds numbers|Line 2 .*4 fields/],
  ["ditto marks", TEXT.replace("水", '"').replace(/água(?=,3)/, '"'), /Line 3 .*quotation mark/],
  ["a quote left open", TEXT.replace("水", '"水'), /Line 3 .*quotation mark/],
  [
    "1.200 beside semicolons",
    textOf(withT("1.200", "300", "2"), ";"),
    /"1.200".*thousands.*decimal option/,
  ],
  ["1.200 beside both marks", "T;a;b\n1.200;0.5;0,5\n", /"1.200".*thousands/],
  ["1.200 beside decimal commas", "T;a\n1.200;0,5\n", { T: [1200], a: [0.5] }],
  ["1,200 beside decimal points", "T;a\n1,200;0.5\n", { T: [1200], a: [0.5] }],
  ["1.200 and the option", "T;a\n1.200;5\n", { T: [1200], a: [5] }, { decimal: "," }],
  ["a code among decimal commas", "T;a\n05;0,5\n1,5;2\n", { T: [5, 1.5], a: [0.5, 2] }],
])("text with %s", (_name, content, expected?, options?) =>
  check(csvReaders(content, options), expected),
);

const [HEADER, ...DATA] = ROWS;
const BLANK = ["", "", ""];

it.each([
  ["a title", [["Runs of May", "", ""], BLANK, ...ROWS]],
  ["facts above the header", [["Operator:", "AB", "lab"], ["Date:", "today", ""], ...ROWS]],
  ["headings over groups of columns", [["Inputs", "", "Results"], ...ROWS]],
  ["empty rows", [BLANK, HEADER, BLANK, ...DATA, BLANK]],
  ["empty columns", ROWS.map(([t, ...rest]) => ["", t, "", ...rest, ""])],
  ["a column of row numbers", ROWS.map((row, at) => [at ? `${at}` : "", ...row])],
  ["units", [HEADER, ["°C", "", "mol/L"], ...DATA]],
  ["dashes for units", [HEADER, ["-", "", "-"], ...DATA]],
  ["units in brackets", [HEADER, ["[K]", "[-]", "(a.u.)"], ...DATA]],
  ["units and a title", [["Runs", "", ""], HEADER, ["K", "-", "g cm⁻³"], ...DATA]],
  [
    "units that are not known",
    [HEADER, ["furlongs", "", "K"], ...DATA],
    /2 of .*"furlongs" is not a number/,
  ],
  [
    "a first run that failed",
    [HEADER, ["failed", "水", "failed"], ...DATA],
    /2 of .*"failed" is not a number/,
  ],
  ["totals", [...ROWS, ["Total", "", "6"]], /5 of .*"Total".*summary/],
  ["an average, in German", [...ROWS, ["", "Mittelwert", "2"]], /5 of .*"Mittelwert".*summary/],
  ["totals, in Chinese", [...ROWS, ["合计", "", "6"]], /5 of .*"合计".*summary/],
  ["a note below", [...ROWS, ["* repeated", "", ""]], /5 of .*"\* repeated" is not a number/],
  ["two files joined", [...ROWS, ...ROWS], /5 of .* repeats the header/],
  ["a name twice", ROWS.map((row) => [...row, row[0]]), /two columns "T"/],
  ["no header", DATA.map(([t, , y]) => [t, y]), /no row that names/],
  ["a label in another case", [...ROWS, ["1", "Água", "4"]], /may be one label or two/],
  ["a label with an invisible space", [...ROWS, ["1", "水\u200b", "4"]], /may be one label or two/],
])("rows with %s", (_name, rows, expected?) => check(gridReaders(rows), expected));

it.each([
  ["1200,5", "300", "-0,002"],
  ["1,200.5", "300.0", "-.002"],
  ["1.200,5", "300,00", "-,002"],
  ["1 200.5", "+300", "−0.002"],
  ["1\u00a0200,5", "300", "–0,002"],
  ["1\u202f200,5", "300,", "-2,0E-03"],
  ["1'200.5", "3e2", "-2E-3"],
  ["1’200.5", "3.0D+02", "-2.0d-03"],
  ["1.2005×10³", "3 x 10^2", "-2·10⁻³"],
  [" 1200.5 ", "\u200b300", "\u200e-0.002\u200e"],
  ["１２００．５", "３００", "－０．００２"],
  ["١٢٠٠.٥", "۳۰۰", "-٠.٠٠٢"],
  ["१२००.५", "৩০০", "-๐.๐๐๒"],
])("numbers as %j, %j and %j", (...cells) => check(allReaders(withT(...cells))));

it.each(["", " ", "NA", "n/a", "N.A.", "#N/A", "<NA>", "NaN", "None", "NULL", "-", "--", "—"])(
  "a gap as %j",
  (cell) => check(allReaders(withT("1200.5", cell)), { ...CLEAN, T: CLEAN.T.with(1, Number.NaN) }),
);

describe("a cell that is no number", () => {
  const named = (cell) => `${JSON.stringify(cell)} is not a number`;

  // Each of these would make a category, or free text to leave out, if it passed for a label.
  it.each([
    "<0.01",
    "> 100",
    "≤5",
    "<1e-3",
    "~5",
    "ca. 5",
    "12 ± 1",
    "12+/-1",
    "1.23(4)",
    "5%",
    "5 wt%",
    "3 mm",
    "3mm",
    "300K",
    "25°C",
    "2 mol/kg/h",
    "30 minutes",
    "$5",
    "5 €",
    "(2.5)",
    "2.5-",
    "2.5*",
    "10³",
    "1.2x10-3",
    '="5"',
    "٥%",
  ])("such as %j is refused, alone or in every row", async (cell) => {
    await check(allReaders(withT("1200.5", cell)), named(cell));
    await check(allReaders(withT(cell, cell, cell)), named(cell));
  });

  it.each([
    "#DIV/0!",
    "#VALUE!",
    "n.d.",
    "<LOD",
    "failed",
    "10-20",
    "1/2",
    "2024-05-01",
    "01. Mai",
  ])("such as %j is refused, even in most rows", (cell) =>
    check(
      allReaders([...withT("1200.5", cell), [cell, "水", "4"], [cell, "水", "5"]]),
      named(cell),
    ),
  );

  it("such as 1,200 is refused while its comma is unclear", () =>
    check(
      allReaders(withT("1,200", "300", "2")),
      /"1,200" cannot be read without knowing the decimal mark/,
    ));
});

it.each([
  ["316L", "304L", "316L"],
  ["4H", "6H", "3C"],
  ["1:2", "1:10", "1:2"],
  ["2-propanol", "1,4-dioxane", "2-propanol"],
  ["70/20/10", "60/20/20", "70/20/10"],
])("labels such as %s, %s and %s stay labels", async (...cells) => {
  for (const read of allReaders(withT(...cells)))
    expect(await inputsOf(await read())).toHaveProperty([`T=${cells[0]}`]);
});

it.each([
  ["made", "2024-01-31"],
  ["made", "2024-01-31T14:30:00"],
  ["made", "31/01/2024"],
  ["made", "1/31/2024 2:30 PM"],
  ["made", "31.01.2024"],
  ["made", "31 Jan 2024"],
  ["made", "January 31, 2024"],
  ["made", "2024年1月31日"],
  ["Date", "45322"],
  ["synthesis_date", "31.01.24"],
])("dates under %j as %j are no input", (name, date) =>
  check(allReaders(ROWS.map((row, at) => [...row, at ? date : name]))),
);

describe("far down a long file", () => {
  const longWith = (usual, last) => [
    ["T", "y"],
    ...range(300).map(() => [usual, "1"]),
    [last, "1"],
  ];
  const numbers = (usual, last) => ({
    T: [...Array(300).fill(usual), last],
    y: Array(301).fill(1),
  });

  it.each([
    ["1.5", "<0.01", /(302|301) of .*"<0.01" is not a number/],
    ["1.5", "2,5", /"2,5" cannot be read without knowing/],
    ["1,200", "0.5", numbers(1200, 0.5)],
    ["1,200", "0,5", numbers(1.2, 0.5)],
    ["1.200", "0,5", numbers(1200, 0.5)],
    ["", "0.5", numbers(Number.NaN, 0.5)],
  ])("of %j, %j still counts", (usual, last, expected) =>
    check(allReaders(longWith(usual, last)), expected),
  );

  it("a code keeps every cell above it as it was written", async () => {
    for (const read of gridReaders(longWith("1.50", "007")))
      expect((await read()).column("T")[250]).toBe("1.50");
  });
});

it.each([" T (µm) ", "t (µM)", "T\u00a0(µm)", "T\n(µm)", "T（μm）", "\u200bT  (µm)"])(
  "the name %j is found",
  async (name) => {
    for (const read of allReaders(ROWS.with(0, [name, "solvent", "y"])))
      expect((await read()).column("T (µm)")).toEqual(CLEAN.T);
  },
);

describe("a workbook", () => {
  const withCell = (xml, options?) => [
    () => readFrame(workbook({ Runs: withT(1200.5, { xml }, -0.002) }, options)),
  ];
  const raised = '<r><rPr><b/><vertAlign val="superscript"/><sz val="11"/></rPr><t>2</t></r>';

  it.each([
    ["a formula", "><f>B1*3</f><v>300</v>", CLEAN],
    ["an error", ' t="e"><f>1/0</f><v>#DIV/0!</v>', '"#DIV/0!" is not a number'],
    ["a formula without a result", ' s="0"><f>B1*3</f><v></v>', '"=B1*3" is not a number'],
    ["a shared formula without a result", '><f t="shared" si="0"/>', '"=…" is not a number'],
    ["a raised exponent", ` t="inlineStr"><is><r><t>3×10</t></r>${raised}</is>`, CLEAN],
    [
      "a raised footnote",
      ` t="inlineStr"><is><r><t>30</t></r>${raised}</is>`,
      '"30^2" is not a number',
    ],
    ["a number that became a date", ' s="1"><v>45413</v>', '"2024-05-01" is not a number'],
    ["a duration", ' s="2"><v>1.0625</v>', '"25:30:00" is not a number'],
  ])("with %s", (_name, xml, expected) => check(withCell(xml), expected));

  it("with zeros in place of its formulas' results", () =>
    check(
      withCell("><f>B1*3</f><v>0</v>", { settings: '<calcPr fullCalcOnLoad="1"/>' }),
      '"=B1*3" is not a number',
    ));

  it("with dates from 1904", () =>
    check(
      withCell(' s="1"><v>43951</v>', { settings: '<workbookPr date1904="true"/>' }),
      '"2024-05-01"',
    ));

  it("with a sheet that is one chart", () =>
    check([() => readFrame(workbook({ Chart: [], Runs: ROWS }, { chart: "Chart" }))]));

  it("with a hidden sheet first", () =>
    check([() => readFrame(workbook({ Lists: [["a"], ["b"]], Runs: ROWS }, { hidden: "Lists" }))]));
});
