// The parts of a workbook's archive. The workbook library inflates whatever it is given, unchecked.
import { MatgprError } from "@matgpr/linalg";
import { unzipSync, ZipPassThrough } from "fflate";
import { checkFileSize } from "./limits.ts";

/** The parts that hold or describe cells. Charts, pivot caches and the like stay packed. */
const PART = /^xl\/(_rels\/workbook\.xml\.rels|(?!calcChain)[^/]+\.xml|\w*sheets\/[^/]+\.xml)$/;
export const WORKBOOK = "xl/workbook.xml";
const MOST_PARTS = 10_000;

export function unpackParts(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  // fflate inflates no part beyond its stated size, so a first pass only lists the sizes.
  const paths: string[] = [];
  let total = 0;
  unzipSync(bytes, {
    filter: (part) => {
      if (PART.test(part.name)) {
        paths.push(part.name);
        total += Math.max(part.size, part.originalSize);
      }
      return false;
    },
  });
  if (!paths.includes(WORKBOOK) || paths.length > MOST_PARTS) {
    throw new MatgprError(
      `${name} is a zip archive, but no .xlsx workbook. Unpack it, or save the table as .xlsx or CSV.`,
      { code: "bad-format" },
    );
  }
  checkFileSize(total, `Unpacked, ${name}`);
  const parts = unzipSync(bytes, { filter: (part) => PART.test(part.name) });
  checkChecksums(Object.values(parts), bytes);
  return parts;
}

/**
 * Damaged bytes can inflate to other numbers. fflate computes checksums but does not read the stored
 * ones, so each is looked for in the archive, from the end, where they are listed.
 */
function checkChecksums(contents: readonly Uint8Array[], archive: Uint8Array): void {
  const unseen = new Set(contents.map(crc32));
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  for (let at = archive.length - 4; at >= 0 && unseen.size > 0; at--)
    unseen.delete(view.getInt32(at, true));
  if (unseen.size > 0) throw new RangeError("A part does not match its checksum.");
}

function crc32(content: Uint8Array): number {
  const part = new ZipPassThrough("");
  part.ondata = () => {};
  part.push(content, true);
  return part.crc | 0;
}
