// One sheet of an Excel workbook, read as its CSV export would be.
import { MatgprError } from "@matgpr/linalg";
import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { quote } from "../cells.ts";
import { frameOfRecords } from "../csv/grid.ts";
import type { GridCell, GridRecord } from "../csv/records.ts";
import type { Frame } from "../frame.ts";
import { foldName } from "../spelling.ts";
import { damagedFile } from "./errors.ts";
import { checkCellCount } from "./limits.ts";
import type { NamedOptions } from "./options.ts";
import { dateText } from "./text.ts";
import { amendParts, hiddenSheets } from "./xlsx-amend.ts";
import { unpackParts, WORKBOOK } from "./xlsx-parts.ts";

interface Sheet {
  readonly sheet: string;
  readonly isHidden: boolean;
  readonly data: readonly (readonly unknown[])[];
}

const LAST_ROW = 2 ** 20;
const DAY = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);

export async function readXlsx(bytes: Uint8Array, options: NamedOptions): Promise<Frame> {
  const { name } = options;
  const sheets = await readSheets(bytes, name).catch((cause) => {
    throw damagedFile(name, "an .xlsx workbook", cause);
  });
  const withData = sheets.filter(({ data }) => data.length > 0);
  const chosen =
    options.sheet === undefined
      ? (withData.find((one) => !one.isHidden && !isCover(one)) ?? withData[0] ?? sheets[0])
      : findSheet(sheets, options);
  const others = options.sheet === undefined ? withData.filter((one) => one !== chosen) : [];
  const notes =
    others.length > 0
      ? [
          `${name}: read the sheet ${quote(chosen.sheet)}. To read ${listed(others, " or ")}, name it in the sheet option.`,
        ]
      : [];
  const records: GridRecord[] = [];
  chosen?.data.forEach((row, index) => {
    const cells = row.map(toCell);
    if (cells.some((cell) => cell !== "")) records.push({ line: index + 1, cells });
  });
  const source = withData.length > 1 ? `sheet ${quote(chosen.sheet)} of ${name}` : name;
  try {
    return frameOfRecords(records, { ...options, name: source, unit: "row", notes });
  } catch (cause) {
    if (!(cause instanceof MatgprError) || notes.length === 0) throw cause;
    throw new MatgprError(`${cause.message} ${notes[0]}`, { code: cause.code, cause });
  }
}

async function readSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  const parts = Object.entries(unpackParts(bytes, name));
  const texts = amendParts(parts.map(([, content]) => strFromU8(content)));
  checkExtent(texts, name);
  const amended = Object.fromEntries(parts.map(([path], index) => [path, strToU8(texts[index])]));
  const sheets = await readWorkbook(zipSync(amended, { level: 0 }).buffer as ArrayBuffer);
  const hidden = hiddenSheets(texts[parts.findIndex(([path]) => path === WORKBOOK)]);
  // Whatever the library's types say, a sheet that is one chart has no data.
  return sheets.map(({ sheet, data = [] }) => ({ sheet, data, isHidden: hidden.has(sheet) }));
}

/** The library fills in every cell up to the last row and column, however few hold anything. */
function checkExtent(texts: readonly string[], name: string): void {
  let [allRows, allCells] = [0, 0];
  for (const xml of texts) {
    let [rows, widest] = [0, ""];
    for (const [, row] of xml.matchAll(/<(?:\w+:)?row\s[^<>]*?\br=["']([^"'<>]*)/g))
      rows = Math.max(rows, Number(row));
    let lastFilled = 0;
    for (const [, letters, row] of xml.matchAll(/\sr=["']([A-Z]+)(\d+)["'][^<>/]{0,200}>/g)) {
      lastFilled = Math.max(lastFilled, Number(row));
      if (letters.length > widest.length || (letters.length === widest.length && letters > widest))
        widest = letters;
    }
    if (!(Math.max(rows, lastFilled) <= LAST_ROW)) throw new RangeError("A row is out of range.");
    const columns = [...widest].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    allRows += lastFilled;
    allCells += lastFilled * columns;
    const fix = "Delete any stray cells far from the table, or save its sheet as CSV";
    checkCellCount(allRows, Math.ceil(allCells / allRows), name, fix);
  }
}

/** A title page: one cell of prose to a row. */
const isCover = ({ data }: Sheet): boolean =>
  data.every((row) => {
    const filled = row.filter((cell) => cell !== null);
    return (
      filled.length <= 1 && filled.every((cell) => typeof cell === "string" && cell.includes(" "))
    );
  }) && data.length < 20;

function findSheet(sheets: readonly Sheet[], { name, sheet }: NamedOptions): Sheet {
  const named = sheets.find(
    (one) => typeof sheet === "string" && foldName(one.sheet) === foldName(sheet),
  );
  const found = named ?? sheets[Number(sheet) - 1];
  if (found) return found;
  throw new MatgprError(
    `${name} has no sheet ${quote(sheet)}. Use one of: ${listed(sheets, ", ")}.`,
    {
      code: "unknown-sheet",
    },
  );
}

const listed = (sheets: readonly Sheet[], separator: string): string =>
  sheets.map(({ sheet }) => quote(sheet)).join(separator);

function toCell(cell: unknown): GridCell {
  if (typeof cell === "number" || typeof cell === "string") return cell;
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (!(cell instanceof Date)) return "";
  // A time is stored as a fraction of a day, so 14:30 can come out as 14:29:59.999.
  const moment = Math.round(+cell / 10) * 10;
  if (!(moment >= DAY_ZERO && moment < DAY_ZERO + 366 * DAY))
    return dateText(new Date(moment)) ?? "";
  // The library gives a time without a date, or a duration, as a moment in about 1900.
  const hours = String(Math.floor((moment - DAY_ZERO) / (DAY / 24))).padStart(2, "0");
  return hours + new Date(moment).toJSON().slice(13, -1).replace(".000", "");
}
