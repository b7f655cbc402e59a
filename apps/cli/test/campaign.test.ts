import { expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { matgpr, read, write } = scratchFolder();
const statusOf = (spec) => JSON.parse(matgpr(`campaign status ${spec} --json`).stdout);

function succeed(words) {
  const result = matgpr(words);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

it("runs a campaign on alloys from earlier measurements to a corrected result", () => {
  succeed("grid --elements Al,Co,Ni --step 0.1 --min-components 2 --out pool.csv");
  write(
    "old.csv",
    "formula,hardness\nAl9Ni,175\nAl6Co3Ni,416\nAl2CoNi2,551\nAlCo6Ni3,219\nNiCo,181\n",
  );
  const init =
    "campaign init alloy.json old.csv --candidates pool.csv --maximize hardness --count 3";
  expect(succeed(init).stderr).toMatch(/1 input: formula/);
  expect(matgpr(init)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/exists already/),
  });

  expect(succeed("campaign ask alloy.json --audit why").stdout).toBe(read("alloy-round-1.csv"));
  expect(read("why/audit-policies.csv")).toMatch(/pre_rank_filtering,63,58,5/);
  write(
    "back.csv",
    "Hardness;by;matgpr_experiment_id\r\n6005,5;A;alloy_006\r\nfailed;B;alloy_007\r\n;;alloy_008",
  );
  expect(succeed("campaign tell alloy.json back.csv").stdout).toMatch(
    /Measured: 1.*\nFailed: 1.*\nWithout a result yet: 1 row/,
  );
  expect(succeed("campaign tell alloy.json back.csv").stdout).toMatch(/Nothing new/);

  write("back.csv", read("back.csv").replace("6005,5", "600,5"));
  expect(matgpr("campaign tell alloy.json back.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/add --correct; .* add --replicate/),
  });
  succeed("campaign tell alloy.json back.csv --correct");
  expect(succeed("campaign ask alloy.json --again").stdout).toMatch(/^.*\nalloy_008,.*\n$/);
  succeed("campaign tell alloy.json --withdraw alloy_008");
  expect(statusOf("alloy.json")).toMatchObject({
    best: [{ matgpr_experiment_id: "alloy_006", hardness: 600.5 }],
    pending: [],
    available: 56,
    next: "Next: matgpr campaign ask alloy.json",
  });
});

it("asks for the error bars and the settings that the physics needs", () => {
  succeed("grid --factor T=300:500:10 --factor c=1,2,3 --out rates.csv");
  succeed(
    "campaign init k.json --candidates rates.csv --maximize k --feature c --noise-std error --equation A*exp(-E/(R*T))",
  );
  expect(succeed("campaign ask k.json").stdout).toMatch(
    /^matgpr_experiment_id,candidate_id,T,c,k,error,.*\n(k_.*\n){5}$/,
  );
  write("k.csv", "c,k,error\n1,2,0.1\n");
  expect(matgpr("campaign tell k.json k.csv").stderr).toMatch(/"T", line 2 .*missing/);
});

it("searches a space for two objectives, and draws their front", () => {
  write(
    "space.json",
    JSON.stringify({ inputs: { T: { lower: 300, upper: 500 }, gas: ["Ar", "N2"] } }),
  );
  succeed("campaign init two.json --space space.json --maximize rate --minimize wear");
  const [header, ...rows] = succeed("campaign ask two.json").stdout.trim().split("\n");
  const measure = (row) =>
    row.replace(/,,,$/, `,${row.split(",")[1] / 100},${row.split(",")[1] ** 2},`);
  write("two-round-1.csv", [header, ...rows.map(measure)].join("\n"));
  succeed("campaign tell two.json two-round-1.csv");
  expect(succeed("campaign status two.json --plot front.svg").stdout).toMatch(/Best trade-offs/);
  expect(read("front.svg")).toMatch(/Pareto front/);
  const { stdout, stderr } = succeed("campaign ask two.json --count 2 --hold gas=Ar");
  expect(stderr).toMatch(/hypervolume/);
  expect(stdout.match(/,Ar,/g)).toHaveLength(2);
});

it("applies --where to the pool, and not silently to a space", () => {
  succeed("grid --factor T=60:140:20 --factor solvent=water,ethanol --out solvents.csv");
  const aim = "--maximize z --where solvent=water";
  succeed(`campaign init wet.json --candidates solvents.csv ${aim}`);
  expect(succeed("campaign ask wet.json").stdout.match(/,water,/g)).toHaveLength(5);
  const space = `campaign init damp.json --vary T=1:9 --vary solvent=water,ethanol ${aim}`;
  expect(matgpr(space).stderr).toMatch(/Add --hold solvent=water/);
  succeed(`${space} --hold solvent=water`);
});
