import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { composition, featurize, formatCsv, molecule } from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { path, matgpr, read, write } = scratchFolder();
const rows = range(12).map((i) => ({
  alloy: `Cu${i + 1}Ni${12 - i}`,
  smiles: `${"C".repeat(1 + (i % 5))}O`,
  unit: i % 2 ? "*CC*" : "*CCO*",
  y: Math.sin(i / 3),
}));
write("runs.csv", formatCsv(rows));
write(
  "dirty.csv",
  formatCsv(rows.with(1, { ...rows[1], smiles: "C1CC" }).with(4, { ...rows[4], alloy: "Xx2O" })),
);
const namesIn = ({ stdout }) => parseCsv(stdout).columnNames();

describe("featurize", () => {
  it("gives the input's columns, then the library's features", async () => {
    const { table } = await featurize(rows, [
      composition("alloy", { fingerprint: "magpie" }),
      molecule("smiles", { fingerprint: "maccs" }),
    ]);
    expect(
      matgpr("featurize runs.csv --formula alloy --fingerprint magpie --fingerprint smiles=MACCS")
        .stdout,
    ).toBe(formatCsv(table));
  });

  it("prefixes each of two columns of one kind", () => {
    expect(namesIn(matgpr("featurize runs.csv --smiles unit --bits 8")).slice(4)).toEqual(
      ["unit", "smiles"].flatMap((column) => range(8).map((bit) => `${column}_morgan_${bit}`)),
    );
  });

  it("reads one column an element, by weight", () => {
    write("brass.csv", "Cu,Zn\n70,30\n");
    const [row] = parseCsv(
      matgpr(
        "featurize brass.csv --element Cu --element Zn --weight-percent --fingerprint fractions",
      ).stdout,
    ).objects();
    expect(row.element_fraction_Cu).toBeCloseTo(70 / 63.546 / (70 / 63.546 + 30 / 65.409), 4);
  });

  it("mixes materials by their shares", () => {
    write("blend.csv", "a,b,wa,wb\nO,CO,1,3\n");
    const [row] = parseCsv(
      matgpr(
        "featurize blend.csv --smiles a --smiles b --share a=wa --share b=wb --fingerprint descriptors",
      ).stdout,
    ).objects();
    expect(row.molecule_descriptors_desc_MolWt).toBeCloseTo((18.015 + 3 * 32.042) / 4, 3);
  });

  it("finds structure files beside the table, and notices when a cached one changes", () => {
    mkdirSync(join(path, "cells"));
    write("cells/list.csv", "file\nPOSCAR\n");
    const volume = (edge) => {
      write("cells/POSCAR", `Po\n${edge}\n1 0 0\n0 1 0\n0 0 1\nPo\n1\nDirect\n0 0 0\n`);
      return Math.exp(
        parseCsv(matgpr("featurize cells/list.csv --structure file --cache kept").stdout).get(
          "log_volume_per_atom",
        ),
      );
    };
    expect([volume(3), volume(4)]).toEqual([expect.closeTo(27, 9), expect.closeTo(64, 9)]);
  });

  it("gives the same file on one thread and on two, over several chunks", () => {
    const groups = ["C", "N", "O", "S", "C(F)", "C(=O)", "c1ccc(cc1)"];
    write(
      "many.csv",
      formatCsv({
        smiles: range(9000).map(
          (i) => `C${[...i.toString(7)].map((digit) => groups[digit]).join("")}C`,
        ),
      }),
    );
    for (const threads of [1, 2])
      expect(matgpr(`featurize many.csv --threads ${threads} --out on${threads}.csv`).status).toBe(
        0,
      );
    expect(read("on1.csv").split("\n")).toHaveLength(9002);
    expect(read("on2.csv") === read("on1.csv")).toBe(true);
  });
});

describe.each(["featurize dirty.csv", "evaluate dirty.csv --target y", "fit dirty.csv --target y"])(
  "%s",
  (words) => {
    const listed = /line 3 of dirty.csv, "C1CC": .*\n.*line 6 of dirty.csv, "Xx2O": /;

    it("lists the rows that cannot be featurized, and leaves the output whole", () => {
      write("kept.txt", "precious");
      const { status, stderr } = matgpr(`${words} --formula alloy --out kept.txt`);
      expect(stderr).toMatch(/^error: 2 rows cannot be featurized.*--skip-invalid/);
      expect(stderr).toMatch(listed);
      expect([status, read("kept.txt")]).toEqual([2, "precious"]);
    });

    it("skips and counts them when asked", () => {
      const { status, stderr } = matgpr(`${words} --formula alloy --skip-invalid --out result.txt`);
      expect(stderr).toMatch(/Left out 2 rows that cannot be featurized/);
      expect(stderr).toMatch(listed);
      expect(status).toBe(0);
    });
  },
);

it("saves the featurizers with the model", () => {
  expect(
    matgpr("fit runs.csv --target y --formula alloy --polymer unit --out model.json").stderr,
  ).toMatch(/alloy \(composition\), unit \(polymer\), smiles \(molecule\)/);
  const predicted = parseCsv(matgpr("predict model.json dirty.csv --skip-invalid").stdout).array(
    "matgpr_predicted_mean",
  );
  expect(predicted).toEqual(
    rows.map(({ y }, row) => (row === 1 || row === 4 ? null : expect.closeTo(y, 0))),
  );
});

it.each([
  ["featurize runs.csv --fingerprint magpie", /fits none.*morgan/],
  ["featurize runs.csv --formula smiles --smiles smiles", /twice/],
  ["featurize runs.csv --weight-percent", /needs --formula/],
])("%s is refused", (words, message) =>
  expect(matgpr(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) }),
);

it("rewrites the paths of structures that are suggested into another folder", () => {
  mkdirSync(join(path, "pool"));
  for (const edge of [3, 4, 5])
    write(`pool/${edge}.vasp`, `Po\n${edge}\n1 0 0\n0 1 0\n0 0 1\nPo\n1\nDirect\n0 0 0\n`);
  write("measured.csv", "file,y\npool/3.vasp,1\npool/4.vasp,2\n");
  write("pool/all.csv", "file\n4.vasp\n5.vasp\n");
  const words = "suggest measured.csv --structure file --candidates pool/all.csv --maximize y";
  matgpr(`${words} --out batch.csv`);
  expect(parseCsv(read("batch.csv")).array("file")).toEqual([join("pool", "5.vasp")]);
  expect(matgpr(`${words} --pending batch.csv`).stderr).toMatch(/nothing to suggest.*1 pending/);
});

it("reads an SDF", () => {
  const atom = "    0.0000    0.0000    0.0000 O   0  0  0  0  0  0  0  0  0  0  0  0";
  write(
    "water.sdf",
    `water\n\n\n  1  0  0  0  0  0  0  0  0  0999 V2000\n${atom}\nM  END\n> <y>\n2\n\n$$$$\n`,
  );
  const [row] = parseCsv(matgpr("featurize water.sdf --fingerprint descriptors").stdout).objects();
  expect(row).toMatchObject({ smiles: "O", y: 2, molecule_descriptors_desc_MolWt: 18.015 });
});
