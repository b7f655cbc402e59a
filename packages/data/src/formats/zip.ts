// Just enough of the zip format (PKWARE's APPNOTE, section 4.3) to check and amend a workbook's parts.
// The workbook library inflates whatever it is given, and verifies no checksum.

export interface ZipEntry {
  readonly path: string;
  /** Once inflated. */
  readonly size: number;
  /** Throws unless the content has the stated size and checksum. */
  read(): Promise<Uint8Array>;
}

const [LOCAL, CENTRAL, END] = [0x04034b50, 0x02014b50, 0x06054b50];
/** Stands in for a number that is given in a 64-bit field elsewhere. */
const WIDE = 0xffffffff;

export function listZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const wide = (at: number): number => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  while (long(end) !== END) end--;

  const entries: ZipEntry[] = [];
  let at = long(end + 16) === WIDE ? wide(wide(end - 12) + 48) : long(end + 16);
  for (; long(at) === CENTRAL; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    let extra = at + 46 + short(at + 28);
    const path = new TextDecoder().decode(bytes.subarray(at + 46, extra));
    const numbers = [long(at + 24), long(at + 20), long(at + 42)];
    if (numbers.includes(WIDE)) while (short(extra) !== 1) extra += 4 + short(extra + 2);
    let field = 0;
    const [size, packed, local] = numbers.map((n) =>
      n === WIDE ? wide(extra + 4 + 8 * field++) : n,
    );
    const start = local + 30 + short(local + 26) + short(local + 28);
    const data = bytes.subarray(start, start + packed);
    const [isStored, checksum] = [short(at + 10) === 0, long(at + 16)];
    entries.push({
      path,
      size: isStored ? packed : size,
      read: async () => (isStored ? data : inflate(data, checksum, size)),
    });
  }
  return entries;
}

/** Wrapped as gzip, so that the platform verifies the checksum and the size. */
async function inflate(data: Uint8Array, checksum: number, size: number): Promise<Uint8Array> {
  const gzip = join([Uint8Array.of(31, 139, 8, 0, 0, 0, 0, 0, 0, 0), data, words(checksum, size)]);
  const reader = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const content = new Uint8Array(size);
  for (let filled = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return content;
    if (filled + value.length > size) {
      await reader.cancel();
      throw new RangeError("A part is larger than it claims.");
    }
    content.set(value, filled);
    filled += value.length;
  }
}

/** An uncompressed archive, without dates or checksums. */
export function packZip(files: readonly { path: string; content: Uint8Array }[]): Uint8Array {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const { path, content } of files) {
    const name = new TextEncoder().encode(path);
    const facts = join([new Uint8Array(14), words(content.length, content.length, name.length)]);
    body.push(words(LOCAL), facts, name, content);
    directory.push(
      words(CENTRAL),
      new Uint8Array(2),
      facts,
      new Uint8Array(10),
      words(offset),
      name,
    );
    offset += 30 + name.length + content.length;
  }
  const listing = join(directory);
  const end = words(END, 0, files.length * 0x10001, listing.length, offset);
  return join([...body, listing, end, new Uint8Array(2)]);
}

const words = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);

function join(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
