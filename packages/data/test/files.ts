// Files that tests make for themselves.
import { strToU8, zipSync } from "fflate";
import { openCsv } from "../src/csv/stream.ts";
import { TableStream } from "../src/index.ts";

/** A CSV file as the reader of huge pools sees it, cut every `size` bytes. */
export async function inSlices(bytes, options, size) {
  const file = {
    byteLength: bytes.length,
    slice: async (from, to) => new Uint8Array(bytes.subarray(from, to)).buffer,
  };
  return new TableStream(await openCsv(file, options, {}, undefined, size));
}

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function cellXml(cell, address) {
  if (cell.xml) return `<c r="${address}"${cell.xml}</c>`;
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
}

/** A workbook of sheets of rows. `{ xml }` is a cell from its address on. Style 1 is a date, and 2 a duration. */
export function workbook(sheets, { hidden = "", chart = "", settings = "" } = {}) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join("");
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, "ABCDEFGH"[at] + (row + 1))).join("")}</row>`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}">${settings}<sheets>${each(
      (name, at) =>
        `<sheet name="${name}" sheetId="${at + 1}" state="${name === hidden ? "hidden" : "visible"}" r:id="s${at}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="f" Type="${RELATIONS}/styles" Target="styles.xml"/>${each(
      (name, at) =>
        `<Relationship Id="s${at}" Type="${RELATIONS}/${name === chart ? "chart" : "work"}sheet" Target="worksheets/${at}.xml"/>`,
    )}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="46"/></cellXfs></styleSheet>',
  };
  names.forEach((name, at) => {
    parts[`xl/worksheets/${at}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(rowXml).join("")}</sheetData></worksheet>`;
  });
  const packed = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(packed), { level: 0 });
}
