// Finds space groups by name, among the 530 settings of the International Tables.
import { quote } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import type { MoyoHallSymbolEntry as Setting } from "@spglib/moyo-wasm";
import { map3 } from "../geometry.ts";
import { structureError } from "../structure.ts";
import type { Symmetry } from "../symmetry.ts";
import type { Operator } from "./operators.ts";

export interface SpaceGroupName {
  readonly hall?: string;
  /** Hermann–Mauguin. */
  readonly symbol?: string;
  readonly number?: string;
  /** The origin, 1 or 2, or the axes, H or R. */
  readonly choice?: string;
}

/** What may follow a symbol. S and Z are the ICSD's names for origins 1 and 2. */
const CHOICE = /(?::|originchoice|origin)([12])$|:?([hrsz])(?:exagonal|hombohedral)?(?:axes)?$/;

let table: readonly (Setting & { readonly spellings: readonly string[] })[] | undefined;

/** The operators of each setting that a name may mean, the standard one first. */
export function lookUpSpaceGroup(
  name: SpaceGroupName,
  symmetry: Symmetry,
): { code: string; operators: Operator[] }[] {
  const [, centring, bar] = /^([abcif])(-?)1$/.exec(squash(name.symbol ?? "")) ?? [];
  if (!centring)
    return findSettings(name, symmetry).map((entry) => ({
      code: entry.setting,
      operators: operatorsOf(entry, symmetry),
    }));
  // Clays and feldspars are given in centred triclinic cells, such as C -1, which the Tables lack.
  // Each is the part of an orthorhombic group that turns no axis, or reverses all three.
  const [parent] = findSettings({ symbol: `${centring}mmm` }, symmetry);
  const operators = operatorsOf(parent, symmetry).filter(({ rotation: [x, y, z] }) =>
    [3, bar ? -3 : 3].includes(x[0] + y[1] + z[2]),
  );
  return [{ code: "", operators }];
}

function findSettings(name: SpaceGroupName, symmetry: Symmetry): Setting[] {
  table ??= range(530).map((index) => {
    const setting = symmetry.hall_symbol_entry(index + 1);
    return { ...setting, spellings: spellingsOf(setting) };
  });
  const { hall = "", symbol, number } = name;
  const byHall = table.find(({ hall_symbol }) => tidyHall(hall_symbol) === tidyHall(hall));
  if (byHall) return [byHall];

  const written = squash(symbol ?? number ?? "");
  const suffix = CHOICE.exec(written);
  const bare = written.slice(0, suffix?.index);
  const named = table.filter(
    ({ spellings }) => spellings.includes(bare) || spellings.includes(abbreviate(bare)),
  );
  // A Hall symbol with a change of basis is a setting of its own, whatever else the file says.
  if (named.length === 0 || hall.includes(","))
    throw structureError(
      `The space group ${quote(named.length > 0 ? hall : (symbol ?? number ?? hall))} is not known. ` +
        "Correct it, or list the operators in _space_group_symop_operation_xyz.",
    );
  if (Number(number) > 0 && Number(number) !== named[0].number)
    throw structureError(
      `The space group ${quote(symbol)} has the number ${named[0].number}, but the file gives ${Number(number)}. Correct one.`,
    );
  const choice = (suffix?.[1] ?? suffix?.[2] ?? name.choice ?? "").toUpperCase();
  const code = choice.replace("S", "1").replace("Z", "2");
  const chosen = named.filter(({ setting }) => setting.toUpperCase().startsWith(code));
  return chosen.length > 0 ? chosen : named;
}

function operatorsOf({ number, hall_number }: Setting, symmetry: Symmetry): Operator[] {
  return symmetry
    .operations_from_number(number, { type: "HallNumber", value: hall_number }, false)
    .map(({ rotation, translation }) => ({
      // The library stores matrices by columns.
      rotation: map3([0, 1, 2], (row) => map3([0, 3, 6], (start) => rotation[start + row])),
      translation,
    }));
}

/** The library writes = for Hall's double prime. */
function tidyHall(symbol: string): string {
  return symbol
    .slice(0, 100)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .replaceAll('"', "=");
}

/** Makes P 2_1/c, P2(1)/c and P2₁/c alike, and puts a bar before its digit. */
function squash(symbol: string): string {
  return symbol
    .slice(0, 100)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(\d)[\u0304\u0305]/g, "-$1")
    .replace(/[−–]/g, "-")
    .replace(/[\s_(){}~]/g, "");
}

/** Drops the axes that a full symbol adds: P 21/n 21/m 21/a is Pnma. Monoclinic ones stay whole. */
function abbreviate(symbol: string): string {
  if (!/3|\/.*\//.test(symbol)) return symbol;
  return symbol.replace(/(?<![46])21?\//g, "").replace(/4[123]?\/(?=[a-z]-?3)/, "");
}

function spellingsOf({ number, setting, hm_short, hm_full }: Setting): string[] {
  // The library's short monoclinic symbols ignore the setting.
  const isMonoclinic = number >= 3 && number <= 15;
  const short = squash(isMonoclinic ? hm_full.replaceAll(" 1", "") : hm_short);
  // The double glide e was once named after one of its directions, which turns with the axes.
  const axes = setting.replace(/[-12]/g, "") || "abc";
  const glide = "abc"[axes.indexOf(number < 60 ? "b" : "a")];
  // Cubic groups once had no bar on the 3.
  const old = number >= 200 ? short.replace("-3", "3") : short.replace("e", glide);
  const modern = number === 68 ? short.replace("bcb", "beb") : short;
  return [String(number), squash(hm_full), short, old, modern];
}
