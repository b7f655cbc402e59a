/** A file that can be read from anywhere. A slice may reach past its end. */
export interface ByteSource {
  readonly byteLength: number;
  slice(start: number, end?: number): Promise<ArrayBuffer>;
}

/** Small enough for what is parsed from one to die young, which costs the collector least. */
const SLICE_BYTES = 2 ** 18;

export async function* slicesOf(file: ByteSource, size = SLICE_BYTES): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.byteLength; start += size)
    yield new Uint8Array(await file.slice(start, start + size));
}
